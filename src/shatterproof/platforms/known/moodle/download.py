"""Files and folders such as Ada Eze_7101_assignsubmission_file, and their rows in a worksheet."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.platforms.downloads import Download, Entry
from shatterproof.platforms.known.moodle.extensions import heed_extensions
from shatterproof.platforms.known.moodle.rows import BLIND, group_of, identify_rows, is_by_teams
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing, students_of
from shatterproof.platforms.matching import Directory, Match, agreed, first_member, one_of
from shatterproof.platforms.names import HIDDEN_NAME, unescaped
from shatterproof.platforms.worksheets import Line, Worksheet

_NAME = re.compile(r"(?P<who>.*?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_FOLDER_BEFORE_4_1 = re.compile(r".*_assignsubmission_[a-z]+_")


class MoodleDownload(Download):
    platform = "Moodle"

    def __init__(self, directory: Directory, ledger: Ledger, worksheet: Worksheet | None) -> None:
        super().__init__(directory, ledger, worksheet)
        self._participants: dict[str, Line] = {}
        self._groups: dict[str, list[Line]] = defaultdict(list)
        self._by_teams = bool(worksheet and is_by_teams(worksheet.listing))
        if worksheet:
            for line in worksheet.lines:
                if line.person.participant:
                    self._participants[line.person.participant] = line
                if folded(group := group_of(worksheet.listing, line.person)):
                    self._groups[group].append(line)

    def read_file(self, file: Entry) -> Entry | None:
        found = _NAME.fullmatch(file.who)
        return self.read_folder(file.called(found["file"] or file.who)) if found else None

    def read_folder(self, folder: Entry) -> Entry | None:
        if not (found := _NAME.fullmatch(folder.who)):
            return None
        entry = self.claim(folder, found["who"], found["number"] or "")
        return replace(entry, who=unescaped(entry.who, in_folder=True))

    def identify(self, entry: Entry) -> Match:
        if self.worksheet and (listed := self._as_listed(entry, self.worksheet.listing)):
            return listed
        roster, namesakes = self.directory.roster, self.directory.namesakes(entry.who)
        if known := roster.get(self.ledger.placed.get(entry.name, "")):
            return Match(known)
        known = roster.get(self.ledger.participants.get(entry.number, ""))
        if known and (_is_blind(entry) or known in namesakes):
            return Match(known)
        if _is_blind(entry):
            return BLIND
        return agreed([self.directory.team(entry.who), one_of(namesakes, by_name=True)])

    def line_for(self, entry: Entry, student: Student) -> Line | None:
        if self._participants:
            return next(iter(self._lines(entry)), None)
        return super().line_for(entry, student)

    def check(self, entries: Sequence[Entry]) -> None:
        if self.worksheet and self._participants and entries and not any(map(self._lines, entries)):
            raise ShatterproofError(
                f"{self.worksheet.listing.path} has none of the archive's participants, such as "
                f"{entries[0].name}. Download the worksheet of the same assignment."
            )

    def learn(self, matched: Sequence[tuple[Entry, Match]]) -> None:
        ledger, entries = self.ledger, [entry for entry, _ in matched]
        if self._are_teams(entries) and not ledger.by_teams:
            ledger.by_teams, ledger.participants = True, {}
        if any(_FOLDER_BEFORE_4_1.fullmatch(label) for entry in entries for label in entry.labels):
            ledger.moodle_version = ledger.moodle_version or "4.0"
        for entry, match in [] if ledger.by_teams else matched:
            if ledger.placed.get(entry.name) not in (None, match.student and match.student.id):
                ledger.participants.pop(entry.number, None)
            if match.student and entry.number:
                ledger.participants.setdefault(entry.number, match.student.id)
        for number, line in self._participants.items():
            if line.match.student:
                ledger.participants[number] = line.match.student.id

    def advice(self, matched: Sequence[tuple[Entry, Match]]) -> Iterator[str]:
        unmatched = (entry for entry, match in matched if not match.student)
        if any(entry.layout == self.platform and _is_blind(entry) for entry in unmatched):
            yield (
                "This assignment has blind marking. Reveal the identities in Moodle, download the "
                "worksheet again, and collect the same archive with it."
            )

    def finish(self, course: CourseFolder, sheet: str) -> list[str]:
        if not (self.worksheet and self._participants):
            return []
        rows = identify_rows(self.worksheet.listing, self.directory, self.ledger)
        return heed_extensions(course, sheet, self.worksheet.listing, students_of(rows))

    def _are_teams(self, entries: Sequence[Entry]) -> bool:
        if self._participants:
            return self._by_teams
        names = (entry.who for entry in entries if not self.directory.namesakes(entry.who))
        return any(self.directory.team(name).student for name in names)

    def _as_listed(self, entry: Entry, listing: Listing) -> Match | None:
        """None if the worksheet says nothing of this entry."""
        if not (lines := self._lines(entry)):
            other = self._participants.get(entry.number)
            if other and not self.directory.team(entry.who).student:
                return Match(doubt=f"the worksheet has that number on {other.person}")
            return None
        if all(line.person.is_anonymous for line in lines):
            return None
        if len(lines) == 1:
            return lines[0].match
        if not (members := {line.match.student for line in lines if line.match.student}):
            return Match(doubt="is a Moodle group none of whose members is in the roster")
        if members == set(self.directory.roster.teammates(first_member(members).id)):
            return Match(first_member(members))
        return Match(
            doubt="is a Moodle group whose members are not one team in the roster. Run "
            f"`shatterproof roster {listing.path.name} --team-column "
            f"{listing.heading('moodle_group')}`"
        )

    def _lines(self, entry: Entry) -> list[Line]:
        # A group's folder has the group's number, which may be some participant's too.
        if lines := self._group(entry.who):
            return lines
        if not (line := self._participants.get(entry.number)):
            return []
        if _is_blind(entry):
            return [line]
        if line.person.is_anonymous:
            return [] if self._by_teams else [line]
        # Sites put a login or a group before the name, and may show more of it in the folder.
        words = line.person.details.name.split()
        return [line] if all(folded(word) in folded(entry.who) for word in words) else []

    def _group(self, name: str) -> list[Line]:
        """By the name in a folder, which may lack some signs. 'Team 1.1' is not 'Team 11'."""
        alike = (lines for group, lines in self._groups.items() if folded(group) == folded(name))
        return self._groups.get(name) or [line for lines in alike for line in lines]


def _is_blind(entry: Entry) -> bool:
    return bool(HIDDEN_NAME.fullmatch(folded(entry.who)))
