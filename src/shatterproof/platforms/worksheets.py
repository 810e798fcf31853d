"""What a Moodle worksheet, or any table of students and times, adds to an archive."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.platforms.entries import Entry
from shatterproof.platforms.listings import Listing, Person, read_listing
from shatterproof.platforms.matching import Directory, Match, first_member
from shatterproof.platforms.names import folded, unescaped
from shatterproof.times import parse_moment


@dataclass(frozen=True)
class Line:
    person: Person
    match: Match
    submitted: datetime | None
    draft: bool


class Worksheet:
    def __init__(self, path: Path, directory: Directory, timezone: tzinfo) -> None:
        self.path, self._directory = path, directory
        self.listing = listing = read_listing(path)
        if not listing.people:
            raise ShatterproofError(f"{path} has a header but no students under it.")
        if "participant" not in listing.columns and "submitted" not in listing.columns:
            raise ShatterproofError(
                f"{path} is neither a Moodle grading worksheet nor a table with the columns id "
                "and submitted. In Moodle, choose 'Download grading worksheet' in the assignment."
            )
        matches = directory.identify_all([person.details for person in listing.people])
        self.participants: dict[str, Line] = {}
        self._groups: dict[str, list[Line]] = defaultdict(list)
        self._by_student: dict[Student, Line] = {}
        self.strangers: list[str] = []
        """Rows with a time that is of no use, because the row has no student and no number."""
        for person, match in zip(listing.people, matches, strict=True):
            draft = folded(listing.cell(person, "status")).startswith(("draft", "entwurf"))
            line = Line(person, match, _time(listing, person, timezone), draft)
            if person.participant:
                self.participants[person.participant] = line
            elif line.submitted and not match.student:
                self.strangers.append(f"{path.name}, {person}: {match.reason}")
            if folded(group := unescaped(listing.cell(person, "moodle_group"))):
                self._groups[group].append(line)
            if match.student:
                self._by_student[match.student] = line

    def require_same_assignment(self, entries: Sequence[Entry]) -> None:
        from_moodle = [entry for entry in entries if entry.layout == "Moodle"]
        if self.participants and from_moodle and not any(map(self._lines, from_moodle)):
            raise ShatterproofError(
                f"{self.path} has none of the archive's participants, such as "
                f"{from_moodle[0].name}. Download the worksheet of the same assignment."
            )

    def identify(self, entry: Entry) -> Match | None:
        """None if the worksheet says nothing of this entry."""
        if not (lines := self._lines(entry)):
            other = self.participants.get(entry.number) if entry.layout == "Moodle" else None
            if other and not self._directory.team(entry.who).student:
                return Match(doubt=f"the worksheet has that number on {other.person}")
            return None
        if all(line.person.is_anonymous for line in lines):
            return None
        if len(lines) == 1:
            return lines[0].match
        members = {line.match.student for line in lines if line.match.student}
        if members and members == set(self._directory.roster.teammates(first_member(members).id)):
            return Match(first_member(members))
        if not members:
            return Match(doubt="is a Moodle group none of whose members is in the roster")
        return Match(
            doubt="is a Moodle group whose members are not one team in the roster. Run "
            f"`shatterproof roster {self.path.name} --team-column "
            f"{self.listing.heading('moodle_group')}`"
        )

    def line_for(self, entry: Entry, student: Student) -> Line | None:
        if self.participants and entry.layout == "Moodle":
            return next(iter(self._lines(entry)), None)
        return self._by_student.get(student)

    def group(self, name: str) -> list[Line]:
        """By the name in a folder, which may lack some signs. 'Team 1.1' is not 'Team 11'."""
        alike = (lines for group, lines in self._groups.items() if folded(group) == folded(name))
        return self._groups.get(name) or [line for lines in alike for line in lines]

    def _lines(self, entry: Entry) -> list[Line]:
        if entry.layout != "Moodle":
            return []
        # A group's folder has the group's number, which may be some participant's too.
        if lines := self.group(entry.who):
            return lines
        line = self.participants.get(entry.number)
        if line and entry.is_blind:
            return [line]
        if line and line.person.is_anonymous:
            return [] if self.listing.is_by_teams else [line]
        return [line] if line and _same_name(line.person.details, folded(entry.who)) else []


def _same_name(details: Student, who: str) -> bool:
    """Sites put a login or a group before the name, and may show more of it in the folder."""
    return all(folded(word) in who for word in details.name.split())


def _time(listing: Listing, person: Person, timezone: tzinfo) -> datetime | None:
    text = listing.cell(person, "submitted")
    try:
        return parse_moment(text, timezone, handed_in=True) if folded(text) else None
    except ValueError:
        raise ShatterproofError(
            f"{listing.path}, {person}: '{text}' is not a date and time with a single reading. "
            "Use the worksheet as Moodle wrote it in English or German, or write 2027-01-15 23:59."
        ) from None
