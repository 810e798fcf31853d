"""Enters a sheet's notebook into the gradebook by nbgrader's own steps. Slow to import."""

from pathlib import Path
from typing import Any
from unittest.mock import patch

from alembic.script import ScriptDirectory
from nbgrader import preprocessors as stock
from nbgrader.api import Gradebook, InvalidEntry
from nbgrader.dbutil import ALEMBIC_DIR
from sqlalchemy.engine import URL
from sqlalchemy.exc import SQLAlchemyError

from shatterproof.errors import ShatterproofError
from shatterproof.files.sharing import share_like_its_folder
from shatterproof.gradebook.database import GRADEBOOK_FILE

# generate_assignment's steps, without the one that would wipe the answer stubs.
_RELEASE_STEPS = (
    stock.LockCells,
    stock.CheckCellMetadata,
    stock.ComputeChecksums,
    stock.SaveCells,
    stock.ClearHiddenTests,
    stock.ComputeChecksums,
)


def gradebook_url(path: Path) -> str:
    """As a URI, since SQLAlchemy gives `?` and `%` in a plain path a meaning."""
    return URL.create("sqlite", database=path.as_uri(), query={"uri": "true"}).render_as_string()


# nbgrader logs a traceback for each error of the database, which we put into a sentence.
@patch("nbgrader.api.app_log.exception", lambda *_: None)
def register_notebook(root: Path, course_id: str, name: str, document: Any) -> Any:
    """Return the notebook as it is released."""
    path = root / GRADEBOOK_FILE
    url = gradebook_url(path)
    try:
        if not path.exists():
            _create_gradebook(path, course_id)
        with Gradebook(url, course_id) as gradebook:
            gradebook.update_or_create_assignment(name)
        resources = {"nbgrader": {"notebook": name, "assignment": name, "db_url": url}}
        for step in _RELEASE_STEPS:
            document, resources = step().preprocess(document, resources)
    except (SQLAlchemyError, RuntimeError, InvalidEntry, OSError) as error:
        cause = getattr(error, "orig", None) or str(error).partition("\n")[0]
        raise ShatterproofError(
            f"nbgrader cannot enter {name} into {path}: {cause}. Mend the cause, such as a full "
            "disk, and run the command again."
        ) from error
    return document


def _create_gradebook(path: Path, course_id: str) -> None:
    unfinished = path.with_name(f".{path.name}.new")
    unfinished.unlink(missing_ok=True)
    # nbgrader would ask the alembic command, which takes seconds and may not be on the PATH.
    with patch("nbgrader.api.get_alembic_version", ScriptDirectory(ALEMBIC_DIR).get_current_head):
        Gradebook(gradebook_url(unfinished), course_id).close()
    share_like_its_folder(unfinished)
    unfinished.replace(path)
