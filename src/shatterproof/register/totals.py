"""The semester's points, over sheets and ordinary nbgrader assignments, and admission."""

from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection

from shatterproof.answers.identity import canonical_id
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import open_gradebook
from shatterproof.gradebook.ordinary import ordinary_assignments, ordinary_scores
from shatterproof.marking.totals import Standing, Total, semester_total
from shatterproof.register.reading import read_register
from shatterproof.times import end_of

Scores = dict[str, float | str]


def semester_totals(course: CourseFolder) -> dict[str, Total]:
    sheets = course.assigned_sheets()
    if not sheets:
        raise ShatterproofError("No sheet is assigned yet, so there are no totals.")
    students: dict[str, Student] = {}
    columns = {sheet: _sheet_column(course, sheet, students) for sheet in sheets}
    with open_gradebook(course.root) as gradebook:
        for name, (full, due) in ordinary_assignments(gradebook, sheets).items():
            scores = _by_student(course, gradebook, name)
            is_due = due < datetime.now(UTC) if due else bool(ordinary_scores(gradebook, name))
            blank = Standing("missing", full, is_due=is_due)
            columns[name] = {key: replace(blank, points=one) for key, one in scores.items()}, blank
    totals = {}
    for key, student in sorted(students.items(), key=lambda item: item[1].id):
        own = {name: known.get(key, blank) for name, (known, blank) in columns.items()}
        totals[student.id] = semester_total(student, own, course.settings.admission)
    return totals


def _sheet_column(
    course: CourseFolder, name: str, students: dict[str, Student]
) -> tuple[dict[str, Standing], Standing]:
    """Everyone's standing, and that of one whom the sheet does not know. Adds to `students`."""
    register = read_register(course, name)
    sheet, marks, now = register.issued.sheet, register.marks(), datetime.now(UTC)
    is_graded = any(mark.attempt or mark.score is not None for mark in marks.values())

    def standing(points: float | str, due: datetime | None) -> Standing:
        is_due = end_of(due) + register.policy.late.grace < now if due else is_graded
        bonus = sum(sheet.points.values()) - sheet.max_score
        return Standing(points, sheet.max_score, bonus, is_due, sheet.exam)

    known = {}
    for student, mark in marks.items():
        students.setdefault(key := canonical_id(student), mark.student)
        known[key] = standing(mark.status if mark.score is None else mark.score, mark.due)
    return known, standing("missing", register.policy.due)


def _by_student(course: CourseFolder, gradebook: Connection, assignment: str) -> Scores:
    """Work that is collected but not yet autograded has no row in the gradebook."""
    collected = (path for path in course.root.glob("submitted/*") if (path / assignment).is_dir())
    roster = load_roster(course.root)

    def key(name: str) -> str:
        return canonical_id((roster.owner(name) or Student(name)).id)

    scores: Scores = {key(path.name): "needs-review" for path in collected}
    for student, points in ordinary_scores(gradebook, assignment).items():
        scores[key(student)] = "needs-review" if points is None else round(points, 6)
    return scores
