"""Never replace a file that we did not write."""

import hashlib
import json
import zipfile
from collections.abc import Iterable
from pathlib import Path

from shatterproof.course.issued import IssuedSheet
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import has_assignment
from shatterproof.notebooks.bundle import helper_name

SEAL = "shatterproof_seal"


def seal(sources: Iterable[str]) -> str:
    """Stands in a source notebook's metadata, and fits for as long as nobody edits its cells."""
    return hashlib.sha256(json.dumps([one.strip() for one in sources]).encode()).hexdigest()[:16]


def require_room(root: Path, sheet: str, earlier: IssuedSheet | None) -> None:
    """Raise if `assign` would overwrite someone's work."""
    notebook = root / "source" / sheet / f"{sheet}.ipynb"
    if notebook.exists() and _is_untouched(notebook, earlier):
        return
    if earlier and notebook.exists():
        raise ShatterproofError(
            f"{notebook} was edited by hand, and 'assign' would replace it. Put your changes into "
            "the sheet, move that notebook out of source/, and run the command again."
        )
    helper = notebook.with_name(f"{helper_name(sheet)}.py")
    others = notebook, helper, root / "release" / f"{sheet}.zip", *root.glob(f"release/{sheet}/*")
    taken = next((str(path) for path in others if path.exists()), None)
    if not earlier and (taken or has_assignment(root, sheet)):
        raise ShatterproofError(
            f"{sheet} is an nbgrader assignment of yours, as {taken or 'the gradebook'} shows. "
            f"Nothing was changed. Give sheets/{sheet}.yaml another name."
        )


def _is_untouched(notebook: Path, earlier: IssuedSheet | None) -> bool:
    try:
        content = json.loads(notebook.read_bytes())
        found = seal("".join(cell["source"]) for cell in content["cells"])
        # Format 1 has no seal.
        issued = earlier and seal(cell.as_cell(earlier.points)["source"] for cell in earlier.cells)
        return found in (content["metadata"].get(SEAL), issued)
    except (ValueError, KeyError, TypeError):
        return False


def released_earlier(archive: Path) -> set[str]:
    """The zip lists all that we have put into the release."""
    if not zipfile.is_zipfile(archive):
        return set()
    with zipfile.ZipFile(archive) as listing:
        return {name.partition("/")[2] for name in listing.namelist()}
