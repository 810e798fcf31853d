"""The rows of `nbgrader export`, for sheets and ordinary assignments alike."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from shatterproof.api import Course
from shatterproof.core.result import status_of
from shatterproof.files.tables import Cell
from shatterproof.marking.marks import SheetMark

_HEADER = (
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score", "status"),
)


def export_rows(
    course: Course, gradebook: Any, assignments: Sequence[object], students: Sequence[object]
) -> tuple[Sequence[str], list[list[Cell]]]:
    rows: list[list[Cell]] = []
    for assignment in gradebook.assignments:
        if assignments and assignment.name not in map(str, assignments):
            continue
        if assignment.name in course.assigned_sheets():
            entries = [_from_mark(mark) for mark in course.marks(assignment.name).values()]
        else:
            handed_in = {one.student_id: one for one in assignment.submissions}
            entries = [_ordinary(assignment, s, handed_in.get(s.id)) for s in gradebook.students]
        start = [assignment.name, _time(assignment.duedate)]
        rows += [
            [*start, *row] for row in entries if not students or str(row[1]) in map(str, students)
        ]
    return _HEADER, rows


def _time(moment: datetime | None) -> str:
    return str(moment.replace(tzinfo=None)) if moment else ""


def _person(student: Any) -> list[Cell]:
    return [student.id, student.last_name, student.first_name, student.email]


def _scores(score: float | None, penalty: float) -> list[Cell]:
    return (
        [None] * 3 if score is None else [round(score + penalty, 6), float(penalty), float(score)]
    )


def _from_mark(mark: SheetMark) -> list[Cell]:
    scores = _scores(mark.score, mark.penalty)
    return [_time(mark.submitted), *_person(mark.student), *scores, mark.max_score, mark.status]


def _ordinary(assignment: Any, student: Any, submission: Any) -> list[Cell]:
    """The numbers are the stock export's, and the status says how to read them."""
    if submission is None:
        return ["", *_person(student), 0.0, 0.0, 0.0, assignment.max_score, "missing"]
    raw, penalty = submission.score, submission.late_submission_penalty
    score = max(0.0, raw - penalty)
    status = (
        "needs-review" if submission.needs_manual_grade else status_of(score, assignment.max_score)
    )
    scores = [raw, penalty, score, assignment.max_score]
    return [_time(submission.timestamp), *_person(student), *scores, status]
