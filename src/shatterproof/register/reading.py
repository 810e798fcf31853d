"""One sheet's class at one moment: who handed in, what was judged, and the marks that follow."""

from collections.abc import Sequence
from datetime import UTC, datetime

from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.records import Record, Results
from shatterproof.course.roster import Student
from shatterproof.gradebook.database import Entry, Grade, Gradebook
from shatterproof.marking.marks import SheetMark, Terms, auto_points, sheet_mark
from shatterproof.submissions.parties import Party, digest_of, find_parties, full_roster


class Register:
    def __init__(
        self,
        course: CourseFolder,
        issued: IssuedSheet,
        gradebook: Gradebook,
        students: Sequence[str] | None = None,
    ) -> None:
        """With `students`, only they and their teams are looked at."""
        sheet, late = issued.name, course.settings.late
        self.issued = issued
        self.roster = full_roster(course.root, sheet, gradebook.students())
        self.parties = find_parties(course.root, sheet, self.roster, course.timezone, students)
        names = [name for party in self.parties for name in party.names]
        self.entries = gradebook.entries(sheet, None if students is None else names)
        self.results = Results(course.root, sheet)
        self.terms = Terms(issued.points, gradebook.due(sheet), late, course.timezone)
        due = self.terms.due
        self.solutions_from = due and due + gradebook.longest_extension(sheet) + late.grace

    @property
    def shows_solutions(self) -> bool:
        return self.solutions_from is None or datetime.now(UTC) > self.solutions_from

    def mark(
        self, party: Party, student: Student, record: Record | None, *, outdated: bool = False
    ) -> SheetMark:
        team = [self.entries[name] for name in party.names if name in self.entries]
        stored = self.entries.get(student.id, Entry()).submitted
        return sheet_mark(
            student,
            record,
            team,
            self.terms,
            submitted=party.submitted if party.folders else stored,
            time_doubt=party.time_doubt,
            outdated=outdated,
        )

    def marks(self) -> dict[str, SheetMark]:
        """What is stored. Work that `grade` has not finished with is `needs-review`."""
        marks = {}
        for party in self.parties:
            try:
                files = party.read_files()
            except OSError:
                files = {"unreadable": None}
            for student in party.members:
                record = self.results.record(student.id)
                is_new = bool(files) and (record is None or record.digest != digest_of(files))
                outdated = is_new or not self.is_in_gradebook(student, record)
                marks[student.id] = self.mark(party, student, record, outdated=outdated)
        return dict(sorted(marks.items()))

    def is_in_gradebook(self, student: Student, record: Record | None) -> bool:
        grades = self.entries.get(student.id, Entry()).grades
        for name, points in auto_points(record, self.terms.points).items():
            stored = grades.get(name, Grade()).auto
            if self.terms.points[name] and not _same(stored, points):
                return False
        return True


def _same(first: float | None, second: float | None) -> bool:
    # Reweighting scales scores that were already rounded.
    return first == second if first is None or second is None else abs(first - second) < 1e-4
