"""Marks into the grading worksheet."""

from collections.abc import Mapping

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.platforms.forms import Form
from shatterproof.platforms.known.moodle.extensions import heed_extensions
from shatterproof.platforms.known.moodle.rows import identify_rows, is_by_teams
from shatterproof.platforms.listings import Listing, Person
from shatterproof.platforms.matching import Directory, Match


class MoodleForm(Form):
    platform = "Moodle"
    description = "a Moodle grading worksheet (English or German)"
    takes_html = True

    @staticmethod
    def fits(listing: Listing) -> bool:
        return "participant" in listing.columns

    def marks_column(self, wanted: str | None) -> int:
        if not self.listing.columns.keys() >= {"grade", "maximum"}:
            raise ShatterproofError(
                f"{self.listing.path} lacks the column Grade or Maximum grade. Set the "
                "assignment's grade type to Point in Moodle, and download the worksheet again."
            )
        return self.listing.columns["grade"]

    def rows(self, directory: Directory) -> dict[Person, Match]:
        return identify_rows(self.listing, directory, self.ledger)

    def stands_for_team(self, person: Person) -> bool:
        return person.is_anonymous and is_by_teams(self.listing)

    def heed(self, course: CourseFolder, students: Mapping[Person, Student]) -> list[str]:
        return heed_extensions(course, self.sheet, self.listing, students)

    def obstacle(self, person: Person, score: float, max_score: float) -> str:
        if folded(self.listing.cell(person, "changeable")) in ("no", "nein"):
            return "Moodle has locked the grade"
        return f"Moodle would ignore {score:g} out of {max_score:g}" if round(score, 9) < 0 else ""

    def maximum(self, person: Person) -> str:
        return self.points_in(person.row, self.listing.columns["maximum"])

    def write_score(self, person: Person, student: str, score: float, max_score: float) -> None:
        is_capped = round(score, 9) > max_score
        super().write_score(person, student, max_score if is_capped else score, max_score)
        if is_capped:
            self.notes.append(
                f"{student}: {score:g} out of {max_score:g} is capped, because Moodle takes no "
                "grade above its maximum. The bonus still counts in the totals here."
            )
