"""What the gradebook shows for a sheet, and what it showed when we last wrote to it.

The second is the stamp. It lies in a table of ours in the same file, so a restored copy brings its
own stamp along, and whatever differs from the stamp was typed by a person.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from shatterproof.course.decisions import Adjustment, Slot
from shatterproof.gradebook.rows import EPOCH, Rows, read_time

_STAMPS = "shatterproof_stamp"


@dataclass(frozen=True)
class Typed:
    """All that a person can type in formgrader. Scores are points, and a blank has no slot."""

    values: dict[Slot, Any] = field(default_factory=dict)
    reopened: frozenset[Slot] = frozenset()
    """Manual scores that formgrader shows as waiting to be marked."""


@dataclass(frozen=True)
class Stamp:
    typed: Typed
    entries: int
    """How much of the log it reflects."""
    last_entry: str
    read_at: datetime | None = None
    """As the sheet's milestone had it, so that an older copy can be told."""

    def belongs_to(self, log: Sequence[Adjustment]) -> bool:
        """False if the log was lost, or put back to an older state."""
        return len(log) >= self.entries and _last(log[: self.entries]) == self.last_entry


@dataclass(frozen=True)
class View:
    typed: Typed = Typed()
    stamp: Stamp | None = None
    full_marks: dict[str, float] = field(default_factory=dict)
    lateness: dict[str, tuple[datetime | None, float]] = field(default_factory=dict)
    """For everyone who has a row: the time of their submission, and its penalty."""


def read_view(rows: Rows) -> View:
    found = rows.db.execute(
        """SELECT student_id, timestamp, late_submission_penalty FROM submitted_assignment AS s
        LEFT JOIN submitted_notebook AS n ON n.assignment_id = s.id AND n.notebook_id = ?
        WHERE s.assignment_id = ?""",
        [rows.source, rows.assignment],
    )
    lateness = {student: (at and read_time(at), penalty or 0) for student, at, penalty in found}
    return View(read_typed(rows), _read_stamp(rows), rows.full_marks(), lateness)


def read_typed(rows: Rows) -> Typed:
    deadline = read_time(rows.duedate).isoformat() if rows.duedate else ""
    values: dict[Slot, Any] = {Slot("deadline"): deadline}
    query = "SELECT student_id, extension FROM submitted_assignment WHERE assignment_id = ?"
    for student, end in rows.db.execute(f"{query} AND extension NOTNULL", [rows.assignment]):
        values[Slot("extension", student)] = (read_time(end) - EPOCH).total_seconds() or None
    owner = """AS x JOIN submitted_notebook AS n ON n.id = x.notebook_id
        JOIN submitted_assignment AS s ON s.id = n.assignment_id WHERE cell_id = ?"""
    for name, cell in rows.editable.items():
        query = f"SELECT student_id, manual_comment FROM comment {owner} AND manual_comment != ''"
        for student, comment in rows.db.execute(query, [cell]):
            values[Slot("comment", student, name)] = comment
    reopened = set()
    query = f"SELECT student_id, manual_score, extra_credit, needs_manual_grade FROM grade {owner}"
    for name, cell in rows.graded.items():
        filled = rows.db.execute(f"{query} AND (manual_score NOTNULL OR extra_credit)", [cell])
        for student, score, extra, is_waiting in filled:
            values[Slot("score", student, name)] = score
            values[Slot("extra", student, name)] = extra or None
            if is_waiting and score is not None:
                reopened.add(Slot("score", student, name))
    return Typed({k: v for k, v in values.items() if v is not None}, frozenset(reopened))


def write_stamp(rows: Rows, log: Sequence[Adjustment], read_at: datetime) -> None:
    typed, at = read_typed(rows), read_at.isoformat()
    content = [sorted(typed.values.items()), sorted(typed.reopened), len(log), _last(log), at]
    rows.db.execute(f"CREATE TABLE IF NOT EXISTS {_STAMPS} (notebook_id PRIMARY KEY, content)")
    rows.db.execute(f"REPLACE INTO {_STAMPS} VALUES (?, ?)", [rows.source, json.dumps(content)])


def _read_stamp(rows: Rows) -> Stamp | None:
    if not rows.db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [_STAMPS]).fetchone():
        return None
    query = f"SELECT content FROM {_STAMPS} WHERE notebook_id = ?"
    if not (row := rows.db.execute(query, [rows.source]).fetchone()):
        return None
    values, reopened, entries, last_entry, read_at = json.loads(row[0])
    typed = Typed({Slot(*k): v for k, v in values}, frozenset(Slot(*k) for k in reopened))
    return Stamp(typed, entries, last_entry, datetime.fromisoformat(read_at))


def _last(log: Sequence[Adjustment]) -> str:
    return json.dumps([[one.when, one.action, one.students, one.question] for one in log[-1:]])
