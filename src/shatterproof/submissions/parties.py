"""Who handed in what, and when. A team is one party, whose latest submission counts."""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from shatterproof.answers.identity import canonical_id
from shatterproof.course.roster import Roster, Student
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.archives import is_archive, original_name
from shatterproof.files.scans import is_scan
from shatterproof.files.spelling import folded
from shatterproof.files.text import decode
from shatterproof.questions.given import Note, note
from shatterproof.times import parse_moment

MAX_FILE_BYTES = 20 * 2**20
MAX_SUBMISSION_BYTES = 100 * 2**20
MAX_FILES = 1000
MAX_LARGE_BYTES = 200 * 2**20
"""Further room for notebooks, scans and archives, which may be past the limits above."""
TIMESTAMP_FILE, SECRET_FILE, LATE_FILE = "timestamp.txt", "submission_secret.txt", "late.txt"
BOOKKEEPING = (TIMESTAMP_FILE, SECRET_FILE, LATE_FILE)
_WORK = re.compile(r"\.ipynb$|(^|/)(answer|antwort)[^/]*$", re.IGNORECASE)
_SKIPPED_FOLDERS = ("__pycache__", "__MACOSX")


@dataclass(frozen=True)
class Folder:
    """One `submitted/<student>/<sheet>/`."""

    student: str
    path: Path
    zone: ZoneInfo

    def small_file(self, name: str) -> str | None:
        path = self.path / name
        try:
            if path.is_symlink() or not path.is_file():
                return None
            with path.open("rb") as stream:
                return decode(stream.read(1000))
        except OSError as error:
            return f"({error.strerror})"

    @cached_property
    def timing(self) -> tuple[datetime | None, Note | None]:
        """When it was handed in, or why that is in doubt."""
        text = (self.small_file(TIMESTAMP_FILE) or "").strip()
        if not text:
            return None, None if self.small_file(LATE_FILE) is None else note("late-without-time")
        try:
            return parse_moment(text, self.zone, default_zone=UTC), None
        except (ValueError, OverflowError):
            return None, note("unreadable-timestamp", text)

    def read_files(self) -> dict[str, bytes | None]:
        """The student's files by relative path; `None` for one that is past the limits.

        Links are left out: they could point at someone else's work.
        """
        files: dict[str, bytes | None] = {}
        room, large_room = MAX_SUBMISSION_BYTES, MAX_LARGE_BYTES
        for name, status in self.listing().items():
            if status.st_size <= min(MAX_FILE_BYTES, room):
                room -= status.st_size
            elif status.st_size <= large_room and _may_be_large(original_name(name)):
                large_room -= status.st_size
            else:
                files[name] = None
                continue
            files[name] = (self.path / name).read_bytes()
        return dict(sorted(files.items()))

    def listing(self) -> dict[str, os.stat_result]:
        # Bulky data or a whole environment must not crowd out the work itself.
        names = sorted(self._names(), key=lambda name: not _WORK.search(name))[:MAX_FILES]
        return {name: (self.path / name).stat() for name in names}

    def is_empty(self) -> bool:
        try:
            return not any(self._names())
        except OSError:
            return False

    def _names(self) -> Iterator[str]:
        """Shallow ones first. Unlike `os.walk`, this does not take a closed folder for empty."""
        folders = [""]
        for folder in folders:
            for entry in sorted(os.scandir(self.path / folder), key=lambda entry: entry.name):
                name = folder + entry.name
                if entry.name[0] == "." or entry.name in _SKIPPED_FOLDERS or name in BOOKKEEPING:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(f"{name}/")
                elif entry.is_file(follow_symlinks=False):
                    yield name


@dataclass(frozen=True)
class Party:
    """A student or a team, with the folders that they handed in."""

    members: tuple[Student, ...]
    folders: tuple[Folder, ...]

    @cached_property
    def latest(self) -> tuple[Folder, ...]:
        """More than one if their order cannot be told."""
        several = len(self.folders) > 1
        folders = [f for f in self.folders if several and not f.is_empty()] or self.folders
        last = max(filter(None, (folder.timing[0] for folder in folders)), default=None)
        return tuple(folder for folder in folders if folder.timing[0] in (last, None))

    @property
    def submitted(self) -> datetime | None:
        return max(filter(None, (folder.timing[0] for folder in self.latest)), default=None)

    @property
    def time_doubt(self) -> Note | None:
        return next(filter(None, (folder.timing[1] for folder in self.latest)), None)

    @property
    def default_id(self) -> str:
        return self.members[0].team or self.members[0].id

    @property
    def names(self) -> list[str]:
        """Under which nbgrader may know them: it makes a student of every folder."""
        names = [*(one.id for one in self.members), *(one.student for one in self.folders)]
        return list(dict.fromkeys(names))

    def read_files(self) -> dict[str, bytes | None]:
        if len(self.latest) == 1:
            return self.latest[0].read_files()
        return {
            f"{folder.student}/{name}": content
            for folder in self.latest
            for name, content in folder.read_files().items()
        }


def digest_of(files: Mapping[str, bytes | None]) -> str:
    digest = hashlib.sha256()
    for name, content in files.items():
        digest.update(f"{name!a} {len(content or b'')}\n".encode())
        digest.update(content or b"")
    return digest.hexdigest()


def _may_be_large(name: str) -> bool:
    return name.lower().endswith(".ipynb") or is_scan(name) or is_archive(name)


def _may_hold_work(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # A folder that we may not enter is a case for review, not a missing one.
        return True


def _storable(name: str) -> str:
    """A folder's name in another encoding, as text that files and the gradebook can hold."""
    return name.encode(errors="backslashreplace").decode().replace("\\udc", "%")


def find_student(root: Path, sheet: str, roster: Roster, name: str) -> str:
    """The id of the student meant by an id, e-mail address, number or team. Never a guess."""
    if listed := roster.called(name):
        return listed.id
    handed_in = [_storable(path.parent.name) for path in sorted(root.glob(f"submitted/*/{sheet}"))]
    for student in handed_in:
        if canonical_id(student) == canonical_id(name):
            return student
    if named := [one.id for one in roster.students if folded(one.name) == folded(name) != ""]:
        raise ShatterproofError(f"'{name}' is a name. Give the id: {' or '.join(named)}.")
    known = dict.fromkeys([*(one.id for one in roster.students), *handed_in])
    raise ShatterproofError(
        f"'{name}' has not handed in and is not in the roster, which 'shatterproof roster "
        f"FILE' adds to. {suggestion(name, known)}"
    )


def find_parties(
    root: Path, sheet: str, roster: Roster, zone: ZoneInfo, only: Sequence[str] | None = None
) -> list[Party]:
    """Everyone who is listed or has handed in, or just the parties of the students in `only`."""
    names = defaultdict(list)
    submitted = root / "submitted"
    for name in sorted(path.name for path in submitted.iterdir()) if submitted.is_dir() else ():
        names[canonical_id(_storable(name))].append(name)

    def folders_of(key: str) -> list[Folder]:
        paths = ((name, submitted / name / sheet) for name in names.get(canonical_id(key), ()))
        return [Folder(_storable(name), path, zone) for name, path in paths if _may_hold_work(path)]

    if only is None:
        only = [one.id for one in roster.students]
        only += [_storable(spellings[0]) for key, spellings in names.items() if folders_of(key)]
    parties = {}
    for student in only:
        members = roster.party_of(student)
        if canonical_id(members[0].id) not in parties:
            keys = {key for member in members for key in roster.names_of(member.id)}
            # The exchange names a folder by the login, which need not be the id.
            folders = tuple(folder for key in sorted(keys) for folder in folders_of(key))
            parties[canonical_id(members[0].id)] = Party(members, folders)
    return [parties[key] for key in sorted(parties)]
