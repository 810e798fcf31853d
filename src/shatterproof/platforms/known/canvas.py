"""Canvas: loose files such as ezeada_LATE_51_9000_a.ipynb, and the gradebook of a whole course."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.platforms.downloads import Certainty, Download, Entry
from shatterproof.platforms.forms import Form, Mark
from shatterproof.platforms.listings import Listing, Person, column_named
from shatterproof.platforms.matching import Match, spellings
from shatterproof.platforms.plain_names import bears_name, named_within

_FILE = re.compile(
    r"(?:(?P<who>\w*?)_)??(?P<late>LATE_)?(?P<number>\d+|anon_[^_]+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


class CanvasDownload(Download):
    platform = "Canvas"
    certainty = Certainty.POSSIBLE

    def read_file(self, file: Entry) -> Entry | None:
        if not (found := _FILE.fullmatch(file.who)):
            return None
        entry = self.claim(file.called(found["file"]), found["who"] or "", found["number"])
        if self.identify(entry) == Match() and self._is_named_by_hand(found):
            return None
        return replace(entry, late=bool(found["late"]), upload=int(found["upload"] or 0) or None)

    def _is_named_by_hand(self, found: re.Match[str]) -> bool:
        """People put numbers into names too, as in sheet_1_7001_Eze.ipynb."""
        name = found.string
        if not (student := named_within(name, self.directory).student):
            return False
        numbers = re.findall(r"\d+", name.removesuffix(found["file"]))
        has_both = bears_name(name, student) and not student.identifiers.isdisjoint(numbers)
        return found["who"] is None or has_both

    def identify(self, entry: Entry) -> Match:
        match = self.directory.identify(Student("", last_name=entry.who, canvas_id=entry.number))
        # In a name such as team_1_55_901_a.ipynb, the user may as well be the second number.
        unclear = any(re.match(r"\d+_", member.parts[0]) for member in entry.members)
        if match.student and unclear and folded(entry.who) not in spellings(match.student):
            return Match(doubt=f"has the Canvas id of {match.student.id}, but another name")
        return match


class CanvasForm(Form):
    platform = "Canvas"
    description = "a Canvas gradebook with its row 'Points Possible'"

    @staticmethod
    def fits(listing: Listing) -> bool:
        return "canvas_id" in listing.columns and listing.points_possible is not None

    def marks_column(self, wanted: str | None) -> int:
        listing, sheet = self.listing, self.sheet
        path, headings = listing.path, listing.header.cells
        titles = {
            index: found[1]
            for index, heading in enumerate(headings)
            if (found := _ASSIGNMENT.fullmatch(heading))
        }
        key = _title_key(wanted or sheet)
        named = [index for index, title in titles.items() if _title_key(title) == key]
        if len(named) == 1:
            return named[0]
        if wanted is None and folded(sheet) not in map(folded, headings):
            assignments = ", ".join(headings[index] for index in titles) or "none"
            raise ShatterproofError(
                f"{path} has no single assignment called {sheet}. Name one with --column. "
                f"It has: {assignments}."
            )
        target = column_named(path, listing.header, wanted or sheet)
        read_only = listing.points_possible and listing.points_possible.cell(target).startswith("(")
        if read_only or target in listing.columns.values():
            raise ShatterproofError(f"{path}: '{headings[target]}' is no assignment's column.")
        return target

    def obstacle(self, person: Person, score: float, max_score: float) -> str:
        present = person.row.cell(self.target)
        return f"Canvas has {present} there" if present.upper() in ("EX", "N/A") else ""

    def maximum(self, person: Person) -> str:
        """An assignment may be worth no stated points."""
        row = self.listing.points_possible
        return self.points_in(row, self.target) if row and row.cell(self.target) else ""

    def takes_comment(self, mark: Mark) -> bool:
        return False

    def closing_notes(self, course: CourseFolder, filled: Mapping[str, Mark]) -> Iterator[str]:
        if course.settings.late.penalty_per_day:
            late = [student for student, mark in filled.items() if mark.penalty]
            whose = f" of {', '.join(late)}" if late else ""
            yield (
                f"Lateness is already deducted from the marks{whose}. Turn off Canvas's late "
                "policy, or Canvas deducts it again."
            )


def _title_key(title: str) -> list[str]:
    """Make 'Week 1' the same as week01, but not 'Week 1.1' the same as week11."""
    return [folded(word).lstrip("0") for word in re.findall(r"\d+|[^\W\d_]+", title)]
