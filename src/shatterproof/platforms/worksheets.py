"""A table of students and the times at which they handed in, which an archive does not tell."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.platforms.listings import Listing, Person, read_listing
from shatterproof.platforms.matching import Directory, Match
from shatterproof.times import parse_moment


@dataclass(frozen=True)
class Line:
    person: Person
    match: Match
    submitted: datetime | None
    draft: bool


class Worksheet:
    def __init__(self, path: Path, directory: Directory, timezone: tzinfo) -> None:
        self._directory = directory
        self.listing = listing = read_listing(path)
        if not listing.people:
            raise ShatterproofError(f"{path} has a header but no students under it.")
        if "participant" not in listing.columns and "submitted" not in listing.columns:
            raise ShatterproofError(
                f"{path} is neither a Moodle grading worksheet nor a table with the columns id "
                "and submitted. In Moodle, choose 'Download grading worksheet' in the assignment."
            )
        self.lines = [
            Line(person, match, _time(listing, person, timezone), _is_draft(listing, person))
            for person, match in listing.matched(directory).items()
        ]
        self._by_student = {line.match.student: line for line in self.lines}

    @property
    def is_typed(self) -> bool:
        """By a person, and not downloaded."""
        return not any(line.person.participant for line in self.lines)

    def line_of(self, student: Student) -> Line | None:
        return self._by_student.get(student)

    def unused(self, uploaders: Collection[Student]) -> Iterator[str]:
        """Rows with a time that is of no use. Moodle's own are matched by their numbers."""
        for line in self.lines:
            student, details = line.match.student, line.person.details
            if not line.submitted or line.person.participant or student in uploaders:
                continue
            reason = "has no entry in this archive" if student else line.match.reason
            named_team = self._directory.team(details.id or details.number).student
            if named_team or (student and student.team):
                reason = "for a team, give the id of the member who uploaded"
            yield f"{self.listing.path.name}, {line.person}: {reason}"


def _is_draft(listing: Listing, person: Person) -> bool:
    return folded(listing.cell(person, "status")).startswith(("draft", "entwurf"))


def _time(listing: Listing, person: Person, timezone: tzinfo) -> datetime | None:
    text = listing.cell(person, "submitted")
    try:
        return parse_moment(text, timezone, handed_in=True) if folded(text) else None
    except ValueError:
        raise ShatterproofError(
            f"{listing.path}, {person}: '{text}' is not a date and time with a single reading. "
            "Use the worksheet as Moodle wrote it in English or German, or write 2027-01-15 23:59."
        ) from None
