"""Tells whose verdicts and pages would come out as they are, so that `grade` can skip them.

It is a cache of fingerprints: of the code, the course, a party's files and decisions, and of what
was written for them. Losing it costs only time.
"""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from shatterproof import version
from shatterproof.course.issued import issued_path
from shatterproof.course.records import Record
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import page_path
from shatterproof.files.storage import load_cache, store_cache
from shatterproof.register.reading import Register
from shatterproof.submissions.digests import Digests
from shatterproof.submissions.parties import SECRET_FILE, Party

# The machine may have been mended since.
_TRIED_AGAIN = {"grader-error", "missing-package", "no-isolation", "not-run", "earlier-run-kept"}


class Unchanged:
    def __init__(self, register: Register, digests: Digests) -> None:
        self._register, self._digests = register, digests
        self._path = register.course.root / ".cache" / f"{register.issued.name}.graded.json"

    def holds_for(self, party: Party) -> bool:
        known = self._known.get(party.members[0].id)
        return known is not None and known == self._fingerprint(party)

    def note(self, party: Party, is_final: bool) -> None:
        """After its files are written."""
        self._known[party.members[0].id] = self._fingerprint(party) if is_final else None

    def store(self) -> None:
        store_cache(self._path, self._known)

    @cached_property
    def _known(self) -> dict[str, str | None]:
        return load_cache(self._path)

    def _fingerprint(self, party: Party) -> str | None:
        register, digest = self._register, None
        with suppress(OSError):
            digest = self._digests.known(party)
        if not digest:
            return None
        root, sheet = register.course.root, register.issued.name
        written = [
            path
            for one in party.members
            for path in (
                str(register.results.record_path(one.id)),
                *_files_in(page_path(root, sheet, one).parent),
                *_files_in(register.course.autograded(sheet, one.id)),
            )
        ]
        folders = [(one.student, one.timing, one.small_file(SECRET_FILE)) for one in party.folders]
        decided = [self._decided[name] for name in party.names]
        return _hashed(self._shared, digest, party.members, folders, decided, _outline(written))

    @cached_property
    def _decided(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for entry in self._register.decisions.log:
            for name in (*entry.students, *entry.aliases):
                by_name[name].append(entry.model_dump_json())
        return by_name

    @cached_property
    def _shared(self) -> str:
        register, root = self._register, self._register.course.root
        authored = ("exercises", "sheets", f"source/{register.issued.name}")
        files: list[Path | str] = [path for one in authored for path in _files_in(root / one)]
        for question in register.issued.sheet.marked:
            with suppress(ShatterproofError, ImportError):  # Judging reports what cannot be loaded.
                for path in question.code_files(root):
                    files += sorted(path.parent.glob("*.py"))
        return _hashed(
            _code(),
            _outline([*files, *sorted(root.glob("*.py")), issued_path(root, register.issued.name)]),
            (register.course.settings, register.issued.sheet, register.listed.students),
            (register.policy.due, register.shows_solutions),
        )


def is_final(record: Record | None) -> bool:
    """Whether grading the same files again would give the same."""
    if record is None or not record.digest:
        return False
    verdicts = (verdict for one in record.attempts for verdict in one.questions.values())
    notes = [*record.notes, *(note for verdict in verdicts for note in verdict.notes)]
    return not any(note.code in _TRIED_AGAIN for note in notes)


@cache
def _code() -> str:
    return _hashed(version.__version__, _outline(_files_in(Path(version.__file__).parent)))


def _files_in(folder: Path) -> list[str]:
    found = []
    for place, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name != "__pycache__"]
        found += [f"{place}/{name}" for name in names]
    return sorted(found)


def _outline(paths: Iterable[Path | str]) -> list[object]:
    facts: list[object] = []
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            facts.append((str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return facts


def _hashed(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
