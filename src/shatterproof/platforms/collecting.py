"""From a platform's download to submitted/<student>/<sheet>/."""

import os
import re
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student, load_roster
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.sharing import make_folder
from shatterproof.platforms import archives
from shatterproof.platforms.archives import Archive, Unpacker, open_archive
from shatterproof.platforms.attempts import OUR_FILES, Attempt, Attempts, Outcome, digest_of
from shatterproof.platforms.downloads import Entry
from shatterproof.platforms.entries import EntryReader
from shatterproof.platforms.ledger import load_ledger, save_ledger
from shatterproof.platforms.matching import Directory, Match, one_of, without_rivals
from shatterproof.platforms.names import file_name
from shatterproof.platforms.worksheets import Worksheet
from shatterproof.submissions.parties import find_parties
from shatterproof.times import shown

_SCRATCH = ".collecting"


@dataclass(frozen=True)
class Collected:
    """`submitted` (in UTC, None if unknown) and `late` describe the attempt that now counts."""

    student: str
    outcome: Outcome
    submitted: datetime | None
    late: bool
    by_name: bool


@dataclass(frozen=True)
class Unmatched:
    entry: str
    reason: str
    kept_in: Path


@dataclass(frozen=True)
class CollectReport:
    collected: tuple[Collected, ...]
    unmatched: tuple[Unmatched, ...]
    missing: tuple[str, ...]
    """Students for whom neither this archive nor an earlier one held anything."""
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Unpacked:
    entry: Entry
    folder: Path
    digest: str

    @property
    def key(self) -> str:
        """What a choice is remembered by. The next loose week01.ipynb may be anybody's."""
        name = self.entry.name
        return f"{name} {self.digest[:12]}" if self.entry.layout == "file" else name


def collect(
    course: CourseFolder,
    sheet: str,
    archive: str | os.PathLike[str],
    *,
    worksheet: str | os.PathLike[str] | None = None,
    assign: Mapping[str, str] | None = None,
    moodle_version: str | None = None,
) -> CollectReport:
    """File the submissions in a zip or folder. `assign` maps entries to students by hand.

    `moodle_version` matters for the feedback of teams, up to `"4.1"`.
    """
    if moodle_version and not re.fullmatch(r"\d+(\.\d+)*\+?", moodle_version):
        raise ShatterproofError(f"'{moodle_version}' is no version of Moodle. Write it like 4.1.")
    sheet = course.issued(sheet).name
    root, source = course.root.resolve(), Path(archive).resolve()
    if root.is_relative_to(source) or any(
        source.is_relative_to(root / ours) for ours in ("submitted", _SCRATCH)
    ):
        raise ShatterproofError(f"{archive} holds the course's own files. Name the download.")
    with course.lock():
        collection = _Collection(course, sheet, Path(worksheet) if worksheet else None)
        collection.ledger.moodle_version = moodle_version or collection.ledger.moodle_version
        scratch = course.root / _SCRATCH
        try:
            shutil.rmtree(scratch, ignore_errors=True)
            make_folder(scratch)
            with open_archive(Path(archive), course.timezone, archives.ARCHIVE_LIMITS) as opened:
                if not opened.members and not opened.skipped:
                    raise ShatterproofError(f"{archive} holds no files.")
                return collection.run(opened, scratch, assign or {})
        except OSError as error:
            raise ShatterproofError(
                f"Collecting stopped at {error.filename or archive}: {error.strerror}. "
                "Nothing is lost; mend the cause and run the command again."
            ) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


class _Collection:
    def __init__(self, course: CourseFolder, sheet: str, worksheet: Path | None) -> None:
        self._course, self._root, self._sheet = course, course.root, sheet
        self._roster = load_roster(course.root, sheet)
        if not self._roster.students:
            raise ShatterproofError(
                "The course has no roster to match files against. Run `shatterproof roster FILE` "
                "first; a Moodle worksheet or a Canvas gradebook will do."
            )
        self._directory = Directory(self._roster)
        self._worksheet = (
            Worksheet(worksheet, self._directory, course.timezone) if worksheet else None
        )
        self.ledger = load_ledger(course.root, sheet)
        self._reader = EntryReader(sheet, self._directory, self.ledger, self._worksheet)
        self._notes: list[str] = []

    def run(self, archive: Archive, scratch: Path, assign: Mapping[str, str]) -> CollectReport:
        entries, downloads = self._reader.find(archive.members), self._reader.downloads
        for download in downloads:
            download.check([entry for entry in entries if entry.layout == download.platform])
        choices = {_entry_called(name, entries): self._chosen(who) for name, who in assign.items()}
        self._notes += [f"Not collected: {reason}." for reason in archive.skipped]

        # All is unpacked before anything is filed, so that a damaged archive changes nothing.
        unpacker = Unpacker(archive, scratch, OUR_FILES)
        unpacked = []
        for number, entry in enumerate(entries):
            folder = scratch / str(number)
            self._notes += [f"{entry.name}: {n}" for n in unpacker.unpack(entry.members, folder)]
            unpacked.append(item := _Unpacked(entry, folder, digest_of(folder)))
            if entry.name in choices:
                self.ledger.chosen[item.key] = choices[entry.name].id

        matches = self._match(unpacked)
        matched = list(zip(entries, matches, strict=True))
        for download in downloads:
            download.learn([pair for pair in matched if pair[0].layout == download.platform])
        self._remember(unpacked, matches)
        self._notes += [note for download in downloads for note in download.advice(matched)]
        owned: dict[Student, list[_Unpacked]] = defaultdict(list)
        unmatched = []
        for item, match in zip(unpacked, matches, strict=True):
            if match.student:
                owned[match.student].append(item)
            else:
                unmatched.append(Unmatched(item.entry.name, match.reason, self._keep(item)))
        self._notes += self._worksheet.unused(owned) if self._worksheet else ()
        by_name = {match.student for match in matches if match.by_name}
        collected = [
            self._file(student, items, unpacker, by_name=student in by_name)
            for student, items in owned.items()
        ]
        for download in downloads:
            self._notes += download.finish(self._course, self._sheet)
        return CollectReport(
            tuple(collected), tuple(unmatched), self._missing(), tuple(self._notes)
        )

    def _chosen(self, who: str) -> Student:
        student = (
            self._roster.get(who)
            or one_of(self._directory.holders(who)).student
            or self._directory.team(who).student
        )
        if student is None:
            known = (student.id for student in self._roster.students)
            raise ShatterproofError(
                f"--assign: '{who}' is not in the roster. {suggestion(who, known)}"
            )
        return student

    def _match(self, unpacked: Sequence[_Unpacked]) -> list[Match]:
        matches = [self._identify(item) for item in unpacked]
        # A platform has one entry for each person, while one person may send two plain files.
        exclusive = [
            index
            for index, item in enumerate(unpacked)
            if item.entry.number and item.key not in self.ledger.chosen
        ]
        for index, match in zip(
            exclusive, without_rivals([matches[index] for index in exclusive]), strict=True
        ):
            matches[index] = match
        owners = {student: key for key, student in self.ledger.placed.items()}
        for index in exclusive:
            student, item = matches[index].student, unpacked[index]
            if student and matches[index].by_name and _rivals(item, owners.get(student.id)):
                matches[index] = Match(doubt=f"has the name of {student.id}, but another number")
        return matches

    def _identify(self, item: _Unpacked) -> Match:
        chosen = self._roster.get(self.ledger.chosen.get(item.key, ""))
        return Match(chosen) if chosen else self._reader.identify(item.entry)

    def _remember(self, unpacked: Sequence[_Unpacked], matches: Sequence[Match]) -> None:
        ledger = self.ledger
        for item, match in zip(unpacked, matches, strict=True):
            student_id = match.student.id if match.student else None
            if (before := ledger.placed.get(item.key)) not in (None, student_id):
                Attempts(self._course, before, self._sheet).withdraw(item.key)
                self._notes.append(f"{item.entry.name} no longer counts for {before}.")
                del ledger.placed[item.key]
            if match.student:
                ledger.placed[item.key] = match.student.id
                ledger.layouts[item.key] = item.entry.layout
        save_ledger(self._root, self._sheet, ledger)

    def _file(
        self, student: Student, items: Sequence[_Unpacked], unpacker: Unpacker, *, by_name: bool
    ) -> Collected:
        first, entries = items[0], [item.entry for item in items]
        for item in items[1:]:
            unpacker.move(item.folder, first.folder)
        if len(items) > 1:
            self._notes.append(f"{student.id}: {' and '.join(e.name for e in entries)} together.")
        lines = [self._reader.line_for(entry, student) for entry in entries]
        if any(line and line.draft for line in lines):
            self._notes.append(f"{student.id}: Moodle holds this as a draft. It was collected.")
        dates = [member.modified for entry in entries for member in entry.members]
        attempt = Attempt(
            folder=first.folder,
            digest=first.digest if len(items) == 1 else digest_of(first.folder),
            submitted=max(
                (line.submitted for line in lines if line and line.submitted), default=None
            ),
            late=any(entry.late for entry in entries),
            downloaded=max(filter(None, dates), default=None),
            upload=first.entry.upload,
            entries=tuple(item.key for item in items),
        )
        is_typed = bool(self._worksheet and self._worksheet.is_typed)
        attempts = Attempts(self._course, student.id, self._sheet)
        outcome, counted = attempts.add(attempt, may_correct=is_typed)
        if attempt.submitted and attempt.submitted == counted.sent_again:
            time = shown(attempt.submitted, self._course.timezone)
            self._notes.append(
                f"{student.id}: the same files again at {time}. The first time counts."
            )
        for item in items:
            shutil.rmtree(self._kept_in(item), ignore_errors=True)
        return Collected(student.id, outcome, counted.submitted, counted.late, by_name)

    def _keep(self, item: _Unpacked) -> Path:
        if not (place := self._kept_in(item)).exists():
            make_folder(place.parent)
            item.folder.rename(place)
        return place

    def _kept_in(self, item: _Unpacked) -> Path:
        name = f"{file_name(item.entry.name)}-{item.digest[:8]}"
        return self._root / "unmatched" / self._sheet / name

    def _missing(self) -> tuple[str, ...]:
        parties = find_parties(self._root, self._sheet, self._roster, self._course.timezone)
        handed_in = {member for party in parties if party.folders for member in party.members}
        return tuple(student.id for student in self._roster.students if student not in handed_in)


def _rivals(item: _Unpacked, earlier_key: str | None) -> bool:
    """Whether an earlier archive had the same name under another of the platform's numbers."""
    who, _, number = (earlier_key or "").rpartition("_")
    return f"{who}_{item.entry.number}" == item.entry.name and number != item.entry.number


def _entry_called(name: str, entries: Sequence[Entry]) -> str:
    wanted = canonical_id(name).rstrip("/")
    named = [entry for entry in entries if entry.name == name] or [
        entry for entry in entries if wanted in map(canonical_id, {entry.name, *entry.labels})
    ]
    if len(named) != 1:
        known = (entry.name for entry in named or entries)
        raise ShatterproofError(
            f"--assign: the archive has no single entry '{name}'. {suggestion(name, known)}"
        )
    return named[0].name
