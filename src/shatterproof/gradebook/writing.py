"""Makes the gradebook show a sheet's points, the decisions on it, and the results of grading."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from shatterproof.course.decisions import Slot
from shatterproof.course.roster import Roster, Student
from shatterproof.gradebook.reading import read_typed
from shatterproof.gradebook.rows import EPOCH, Rows, stored_time

# The flag follows as in formgrader's own handler.
_MANUAL_SCORE = "manual_score = ?1, needs_manual_grade = ?1 ISNULL AND auto_score ISNULL"
_COLUMNS = {
    "score": ("grade", _MANUAL_SCORE),
    "extra": ("grade", "extra_credit = ?1"),
    "comment": ("comment", "manual_comment = ?1"),
}


@dataclass(frozen=True)
class Outcome:
    """What grading has found for one student."""

    student: Student
    submitted: datetime | None
    penalty: float
    auto_points: Mapping[str, float | None]
    under_review: Collection[str]


def show_points(rows: Rows, points: Mapping[str, float]) -> None:
    for question, old in rows.full_marks().items():
        if (new := points.get(question, old)) != old:
            rows.update("grade_cells", rows.graded[question], max_score=new)
            rows.db.execute(
                "UPDATE grade SET auto_score = min(?, round(auto_score * ?, 6)) WHERE cell_id = ?",
                [new, new / old if old else 1, rows.graded[question]],
            )


def show_decisions(rows: Rows, values: Mapping[Slot, Any], roster: Roster) -> None:
    present = read_typed(rows).values
    for slot in sorted(present.keys() | values.keys()):
        if present.get(slot) != values.get(slot):
            listed = roster.get(slot.student) or Student(slot.student)
            _put(rows, slot, values.get(slot), replace(listed, id=slot.student))


def _put(rows: Rows, slot: Slot, value: Any, student: Student) -> None:
    if slot.fact == "deadline":
        rows.duedate = stored_time(datetime.fromisoformat(value)) if value else None
        rows.update("assignment", rows.assignment, duedate=rows.duedate)
    elif slot.fact == "extension":
        end = stored_time(EPOCH + timedelta(seconds=value)) if value else None
        rows.update("submitted_assignment", rows.submission(student), extension=end)
    else:
        table, columns = _COLUMNS[slot.fact]
        cell = (rows.graded if table == "grade" else rows.editable).get(slot.question)
        rows.db.execute(
            f"UPDATE {table} SET {columns} WHERE cell_id = ?2 AND notebook_id = ?3",
            [value, cell, rows.notebook(rows.submission(student))],
        )


def show_outcome(rows: Rows, outcome: Outcome) -> None:
    submission = rows.submission(outcome.student)
    notebook = rows.notebook(submission)
    rows.update("submitted_assignment", submission, timestamp=stored_time(outcome.submitted))
    rows.update("submitted_notebook", notebook, late_submission_penalty=outcome.penalty or None)
    rows.db.executemany(
        """UPDATE grade SET auto_score = ?1,
        needs_manual_grade = ?2 OR coalesce(manual_score, ?1) ISNULL
        WHERE cell_id = ?3 AND notebook_id = ?4""",
        [
            (points, question in outcome.under_review, rows.graded[question], notebook)
            for question, points in outcome.auto_points.items()
        ],
    )
