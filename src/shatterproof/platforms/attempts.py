"""A student's attempts at a sheet: the newest in submitted/, all others in attempts/.

Each attempt is a folder that carries its own record and moves by a single rename, so whenever
the process dies, every attempt is whole and in one of the two places.
"""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Literal

from shatterproof.files.storage import load_json, store_json, write_atomically
from shatterproof.files.text import read_text
from shatterproof.times import parse_moment

TIMESTAMP_FILE, LATE_FILE, RECORD_FILE = "timestamp.txt", "late.txt", ".collected"
OUR_FILES = (TIMESTAMP_FILE, LATE_FILE, RECORD_FILE)

Outcome = Literal["new", "replaced", "updated", "unchanged", "older"]


@dataclass(frozen=True)
class Attempt:
    folder: Path
    digest: str
    submitted: datetime | None
    late: bool
    downloaded: datetime | None
    """The date of the files in the archive. It orders attempts and is never a submission time."""
    upload: int | None = None
    entries: tuple[str, ...] = ()


def digest_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and (name := path.relative_to(folder).as_posix()) not in OUR_FILES:
            with path.open("rb") as stream:
                digest.update(f"{name!a}".encode() + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


class Attempts:
    def __init__(self, root: Path, student: str, sheet: str) -> None:
        self._current = root / "submitted" / student / sheet
        self._earlier = root / "attempts" / student / sheet

    def add(self, incoming: Attempt) -> tuple[Outcome, Attempt]:
        """File an unpacked attempt. Return what happened and the attempt that now counts."""
        current = self._settled()
        if current is None:
            return "new", self._install(incoming)
        if incoming.digest == current.digest:
            return _refresh(current, incoming)
        twins = [attempt for attempt in self._all_earlier() if attempt.digest == incoming.digest]
        if twins and not all(_downloaded_later(incoming, twin) for twin in twins):
            return "older", current
        if not _is_older(incoming, current):
            self._shelve(current.folder)
            return "replaced", self._install(incoming)
        if not twins:
            _write(incoming)
            self._shelve(incoming.folder)
        return "older", current

    def withdraw(self, entry: str) -> None:
        """Set aside what came from an entry that turned out to be someone else's."""
        current = [_read(self._current)] if self._current.is_dir() else []
        for attempt in [*self._all_earlier(), *current]:
            if entry in attempt.entries:
                self._shelve(attempt.folder, "withdrawn-")
        self._settled()

    def _settled(self) -> Attempt | None:
        if self._current.is_dir():
            return _read(self._current)
        if earlier := self._all_earlier():
            newest = reduce(lambda best, other: best if _is_older(other, best) else other, earlier)
            return self._move_in(newest)
        return None

    def _all_earlier(self) -> list[Attempt]:
        folders = [path for path in self._earlier.glob("*") if path.name.isdecimal()]
        return [_read(folder) for folder in sorted(folders, key=lambda path: int(path.name))]

    def _install(self, attempt: Attempt) -> Attempt:
        _write(attempt)
        return self._move_in(attempt)

    def _move_in(self, attempt: Attempt) -> Attempt:
        self._current.parent.mkdir(parents=True, exist_ok=True)
        attempt.folder.rename(self._current)
        return replace(attempt, folder=self._current)

    def _shelve(self, folder: Path, prefix: str = "") -> None:
        self._earlier.mkdir(parents=True, exist_ok=True)
        places = (self._earlier / f"{prefix}{number}" for number in count(1))
        folder.rename(next(place for place in places if not place.exists()))


def _is_older(attempt: Attempt, other: Attempt) -> bool:
    """Ask the best clock that tells the two apart."""
    if attempt.submitted and other.submitted and attempt.submitted != other.submitted:
        return attempt.submitted < other.submitted
    if attempt.upload and other.upload and attempt.upload != other.upload:
        return attempt.upload < other.upload
    return _downloaded_later(other, attempt)


def _downloaded_later(attempt: Attempt, other: Attempt) -> bool:
    return bool(attempt.downloaded and other.downloaded and attempt.downloaded > other.downloaded)


def _refresh(current: Attempt, incoming: Attempt) -> tuple[Outcome, Attempt]:
    """The same files again: keep them as they are, and learn their time or lateness."""
    if _downloaded_later(current, incoming):
        fresh = replace(current, submitted=current.submitted or incoming.submitted)
    else:
        fresh = replace(
            current,
            submitted=incoming.submitted or current.submitted,
            # Only the platform that marked the files as late can take that back.
            late=incoming.late
            if incoming.entries == current.entries
            else incoming.late or current.late,
            downloaded=incoming.downloaded,
            upload=incoming.upload or current.upload,
        )
    if fresh != current:
        _write(fresh)
    same = (fresh.submitted, fresh.late) == (current.submitted, current.late)
    return "unchanged" if same else "updated", fresh


def _write(attempt: Attempt) -> None:
    # A run that is cut short here is completed by the next, so nothing waits for the disk.
    if attempt.submitted:
        stamp = attempt.submitted.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S.%f UTC")
        write_atomically(attempt.folder / TIMESTAMP_FILE, stamp, durable=False)
    if attempt.late:
        notice = "The platform marked this submission as late.\n"
        write_atomically(attempt.folder / LATE_FILE, notice, durable=False)
    else:
        (attempt.folder / LATE_FILE).unlink(missing_ok=True)
    record = {
        "digest": attempt.digest,
        "downloaded": attempt.downloaded and attempt.downloaded.isoformat(),
        "upload": attempt.upload,
        "entries": attempt.entries,
    }
    store_json(attempt.folder / RECORD_FILE, record, durable=False)


def _read(folder: Path) -> Attempt:
    submitted = _timestamp(folder / TIMESTAMP_FILE)
    late = (folder / LATE_FILE).is_file()
    if not (folder / RECORD_FILE).is_file():  # put there by nbgrader, or by hand
        return Attempt(folder, digest_of(folder), submitted, late, downloaded=submitted)
    record = load_json(folder / RECORD_FILE)
    downloaded = datetime.fromisoformat(record["downloaded"]) if record["downloaded"] else None
    entries = tuple(record["entries"])
    return Attempt(folder, record["digest"], submitted, late, downloaded, record["upload"], entries)


def _timestamp(path: Path) -> datetime | None:
    if path.is_file():
        with suppress(ValueError):
            return parse_moment(read_text(path), UTC)
    return None
