"""The semester's points, over sheets and ordinary nbgrader assignments, and admission."""

from dataclasses import dataclass

from shatterproof.answers.identity import canonical_id
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import Gradebook, open_gradebook
from shatterproof.register.reading import Register

Scores = dict[str, float | str]


@dataclass(frozen=True)
class Total:
    student: Student
    sheets: dict[str, float | str]
    """Points, or the status `missing` or `needs-review`."""
    score: float
    """The points that are settled."""
    max_score: float
    open_points: float
    """The full marks of the sheets that are under review."""
    admitted: bool | None
    """`None` if no threshold is set, or if it depends on a review."""


def semester_totals(course: CourseFolder) -> dict[str, Total]:
    sheets = course.assigned_sheets()
    if not sheets:
        raise ShatterproofError("No sheet is assigned yet, so there are no totals.")
    full = {sheet: sum(course.issued(sheet).points.values()) for sheet in sheets}
    students: dict[str, Student] = {}
    scores: dict[str, Scores] = {sheet: {} for sheet in sheets}
    with open_gradebook(course.root) as gradebook:
        for sheet in sheets:
            for name, mark in Register(course, course.issued(sheet), gradebook).marks().items():
                key = canonical_id(name)
                students.setdefault(key, mark.student)
                scores[sheet][key] = mark.status if mark.score is None else mark.score
        others = gradebook.other_assignments(sheets)
        full |= others
        scores |= {name: _ordinary_scores(course, gradebook, name) for name in others}
    totals = {}
    for key, student in sorted(students.items(), key=lambda item: item[1].id):
        own = {name: scores[name].get(key, "missing") for name in full}
        totals[student.id] = _total(student, own, full, course.settings.admission)
    return totals


def _ordinary_scores(course: CourseFolder, gradebook: Gradebook, assignment: str) -> Scores:
    """Work that is collected but not yet autograded has no row in the gradebook."""
    collected = (path for path in course.root.glob("submitted/*") if (path / assignment).is_dir())
    roster = load_roster(course.root)

    def key(name: str) -> str:
        return canonical_id((roster.owner(name) or Student(name)).id)

    scores: Scores = {key(path.name): "needs-review" for path in collected}
    for student, points in gradebook.other_scores(assignment).items():
        scores[key(student)] = "needs-review" if points is None else round(points, 6)
    return scores


def _total(
    student: Student, sheets: Scores, full: dict[str, float], threshold: float | None
) -> Total:
    score = round(sum(points for points in sheets.values() if not isinstance(points, str)), 6)
    still_open = sum(full[name] for name, points in sheets.items() if points == "needs-review")
    max_score, admitted = round(sum(full.values()), 6), None
    if threshold is not None:
        # Scores are rounded to six decimals, which must not cost anyone their admission.
        needed = threshold * max_score - 1e-4
        admitted = True if score >= needed else False if score + still_open < needed else None
    return Total(student, sheets, score, max_score, still_open, admitted)
