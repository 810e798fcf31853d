"""The semester's points, over sheets and ordinary nbgrader assignments, and admission."""

from sqlite3 import Connection

from shatterproof.answers.identity import canonical_id
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import open_gradebook
from shatterproof.gradebook.ordinary import ordinary_assignments, ordinary_scores
from shatterproof.marking.totals import Total, semester_total
from shatterproof.register.reading import read_register

Scores = dict[str, float | str]


def semester_totals(course: CourseFolder) -> dict[str, Total]:
    sheets = course.assigned_sheets()
    if not sheets:
        raise ShatterproofError("No sheet is assigned yet, so there are no totals.")
    full = {sheet: sum(course.issued(sheet).points.values()) for sheet in sheets}
    students: dict[str, Student] = {}
    scores: dict[str, Scores] = {sheet: {} for sheet in sheets}
    for sheet in sheets:
        for name, mark in read_register(course, sheet).marks().items():
            key = canonical_id(name)
            students.setdefault(key, mark.student)
            scores[sheet][key] = mark.status if mark.score is None else mark.score
    with open_gradebook(course.root) as gradebook:
        others = ordinary_assignments(gradebook, sheets)
        full |= others
        scores |= {name: _by_student(course, gradebook, name) for name in others}
    totals = {}
    for key, student in sorted(students.items(), key=lambda item: item[1].id):
        own = {name: scores[name].get(key, "missing") for name in full}
        totals[student.id] = semester_total(student, own, full, course.settings.admission)
    return totals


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
