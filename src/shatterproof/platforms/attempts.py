"""A student's attempts at a sheet: the newest in submitted/, all others in attempts/.

Each attempt is a folder that carries its own record and moves by a single rename, so whenever
the process dies, every attempt is whole and in one of the two places.
"""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Literal

from shatterproof.course.folder import CourseFolder
from shatterproof.files.sharing import make_folder
from shatterproof.files.storage import load_json, store_json, write_atomically
from shatterproof.files.text import read_text
from shatterproof.submissions.parties import LATE_FILE, TIMESTAMP_FILE
from shatterproof.times import parse_moment

RECORD_FILE = ".collected"
OUR_FILES = (TIMESTAMP_FILE, LATE_FILE, RECORD_FILE)
_RECORDED_TIMES = ("downloaded", "first_downloaded", "sent_again")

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
    sent_again: datetime | None = None
    """When the same files were last handed in, if that was more than once."""
    first_downloaded: datetime | None = None
    """Known once the same files have come in two downloads."""


def digest_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and (name := path.relative_to(folder).as_posix()) not in OUR_FILES:
            with path.open("rb") as stream:
                digest.update(f"{name!a}".encode() + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


class Attempts:
    def __init__(self, course: CourseFolder, student: str, sheet: str) -> None:
        self._current = course.root / "submitted" / student / sheet
        self._earlier = course.root / "attempts" / student / sheet
        self._zone = course.timezone

    def add(self, incoming: Attempt, *, may_correct: bool = False) -> tuple[Outcome, Attempt]:
        """File an unpacked attempt. Return what happened and the attempt that now counts.

        With `may_correct`, a person has typed its time, which may be meant to replace an earlier.
        """
        current = self._settled()
        if current is None:
            return "new", self._install(incoming)
        if incoming.digest == current.digest:
            return _refresh(current, incoming, may_correct)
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
        current = [_read(self._current, self._zone)] if self._current.is_dir() else []
        for attempt in [*self._all_earlier(), *current]:
            if entry in attempt.entries:
                self._shelve(attempt.folder, "withdrawn-")
        self._settled()

    def _settled(self) -> Attempt | None:
        if self._current.is_dir():
            return _read(self._current, self._zone)
        if earlier := self._all_earlier():
            newest = reduce(lambda best, other: best if _is_older(other, best) else other, earlier)
            return self._move_in(newest)
        return None

    def _all_earlier(self) -> list[Attempt]:
        folders = [path for path in self._earlier.glob("*") if path.name.isdecimal()]
        return [
            _read(folder, self._zone) for folder in sorted(folders, key=lambda path: int(path.name))
        ]

    def _install(self, attempt: Attempt) -> Attempt:
        _write(attempt)
        return self._move_in(attempt)

    def _move_in(self, attempt: Attempt) -> Attempt:
        make_folder(self._current.parent)
        attempt.folder.rename(self._current)
        return replace(attempt, folder=self._current)

    def _shelve(self, folder: Path, prefix: str = "") -> None:
        make_folder(self._earlier)
        places = (self._earlier / f"{prefix}{number}" for number in count(1))
        folder.rename(next(place for place in places if not place.exists()))


def _is_older(attempt: Attempt, other: Attempt) -> bool:
    """Ask the best clock that tells the two apart."""
    time, other_time = (one.sent_again or one.submitted for one in (attempt, other))
    if time and other_time and time != other_time:
        return time < other_time
    if attempt.upload and other.upload and attempt.upload != other.upload:
        return attempt.upload < other.upload
    return _downloaded_later(other, attempt)


def _downloaded_later(attempt: Attempt, other: Attempt) -> bool:
    return bool(attempt.downloaded and other.downloaded and attempt.downloaded > other.downloaded)


def _refresh(current: Attempt, incoming: Attempt, may_correct: bool) -> tuple[Outcome, Attempt]:
    """The same files again: keep them as they are, and learn their time or lateness."""
    first, last = (
        (incoming, current) if _downloaded_later(current, incoming) else (current, incoming)
    )
    is_same_download = not _downloaded_later(last, first)
    times = sorted(filter(None, {current.submitted, current.sent_again, incoming.submitted}))
    if may_correct and is_same_download and incoming.submitted not in (None, current.sent_again):
        times = list(filter(None, [incoming.submitted]))
    submitted = min(times, default=None)
    earlier = current.first_downloaded, None if is_same_download else first.downloaded
    first_downloaded = min(filter(None, earlier), default=None)
    if submitted and first_downloaded and first_downloaded < submitted:
        # We had the files before that time. Only the platform's late mark can speak against them.
        submitted = submitted if first.late else current.submitted
    fresh = replace(
        current,
        submitted=submitted,
        sent_again=times[-1] if times and times[-1] != submitted else None,
        late=_is_late(first, last),
        downloaded=last.downloaded or first.downloaded,
        first_downloaded=first_downloaded,
        upload=last.upload or first.upload,
    )
    if fresh != current:
        _write(fresh)
    same = (fresh.submitted, fresh.late) == (current.submitted, current.late)
    return "unchanged" if same else "updated", fresh


def _is_late(first: Attempt, last: Attempt) -> bool:
    """Files that a platform has once called on time stay so, and only it can take back a mark."""
    return first.late and last.late if first.entries == last.entries else first.late or last.late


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
        "upload": attempt.upload,
        "entries": attempt.entries,
        **{name: getattr(attempt, name) for name in _RECORDED_TIMES},
    }
    store_json(attempt.folder / RECORD_FILE, record, durable=False)


def _read(folder: Path, zone: tzinfo) -> Attempt:
    submitted = _timestamp(folder / TIMESTAMP_FILE, zone)
    late = (folder / LATE_FILE).is_file()
    if not (folder / RECORD_FILE).is_file():  # put there by nbgrader, or by hand
        return Attempt(folder, digest_of(folder), submitted, late, downloaded=submitted)
    record = load_json(folder / RECORD_FILE)
    times = {name: _recorded_time(record.get(name)) for name in _RECORDED_TIMES}
    upload, entries = record["upload"], tuple(record["entries"])
    return Attempt(
        folder, record["digest"], submitted, late, upload=upload, entries=entries, **times
    )


def _recorded_time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


def _timestamp(path: Path, zone: tzinfo) -> datetime | None:
    if path.is_file():
        with suppress(ValueError, OverflowError):
            return parse_moment(read_text(path), zone, default_zone=UTC)
    return None
