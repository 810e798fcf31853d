"""Finds and makes the rows that nbgrader's tables hold for a sheet."""

import uuid
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
"""SQLAlchemy stores a duration as a time after this."""


def stored_time(moment: datetime | None) -> str | None:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}" if moment else None


def read_time(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


class Rows:
    def __init__(self, gradebook: Connection, sheet: str) -> None:
        self.db, self.sheet = gradebook, sheet
        row = gradebook.execute(
            """SELECT a.id, a.duedate, n.id FROM assignment AS a
            JOIN notebook AS n ON n.assignment_id = a.id WHERE a.name = ?1 AND n.name = ?1""",
            [sheet],
        ).fetchone()
        if row is None:
            raise ShatterproofError(
                f"The gradebook lacks {sheet}. Run 'shatterproof assign {sheet}'."
            )
        self.assignment, self.duedate, self.source = row
        self.graded = self._cells("grade_cells")
        """By question, the cell that carries its points."""
        self.editable = self._cells("solution_cells")
        """By name, the cells that can carry a comment."""

    def _cells(self, table: str) -> dict[str, str]:
        query = f"SELECT name, id FROM base_cell JOIN {table} USING (id) WHERE notebook_id = ?"
        cells = self.db.execute(query, [self.source])
        return {name.removesuffix("-test"): cell for name, cell in cells}

    def full_marks(self) -> dict[str, float]:
        points = dict(self.db.execute("SELECT id, max_score FROM grade_cells"))
        return {question: points[cell] for question, cell in self.graded.items()}

    def update(self, table: str, row: str, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        self.db.execute(f"UPDATE {table} SET {columns} WHERE id = ?", [*values.values(), row])

    def submission(self, student: Student) -> str:
        """Its id. It is made if it is missing, as is the student."""
        self.db.execute(
            """INSERT INTO student (id, first_name, last_name, email)
            VALUES (?1, nullif(?2, ''), nullif(?3, ''), nullif(?4, ''))
            ON CONFLICT (id) DO UPDATE SET first_name = coalesce(nullif(?2, ''), first_name),
            last_name = coalesce(nullif(?3, ''), last_name),
            email = coalesce(nullif(?4, ''), email)""",
            [student.id, student.first_name, student.last_name, student.email],
        )
        key = self.assignment, student.id
        self._ensure("submitted_assignment", "assignment_id, student_id", [key])
        query = "SELECT id FROM submitted_assignment WHERE assignment_id = ? AND student_id = ?"
        return str(self.db.execute(query, key).fetchone()[0])

    def notebook(self, submission: str) -> str:
        """Its id. It is made if it is missing, with all its grades and comments."""
        key = self.source, submission
        self._ensure("submitted_notebook", "notebook_id, assignment_id, flagged", [(*key, False)])
        query = "SELECT id FROM submitted_notebook WHERE notebook_id = ? AND assignment_id = ?"
        notebook = str(self.db.execute(query, key).fetchone()[0])
        grades = [(cell, notebook, True) for cell in self.graded.values()]
        self._ensure("grade", "cell_id, notebook_id, needs_manual_grade", grades)
        comments = [(cell, notebook) for cell in self.editable.values()]
        self._ensure("comment", "cell_id, notebook_id", comments)
        return notebook

    def _ensure(self, table: str, columns: str, rows: Iterable[Sequence[Any]]) -> None:
        """Add the rows that the table's unique constraint does not have yet."""
        marks = ", ".join("?" * (columns.count(",") + 2))
        query = f"INSERT OR IGNORE INTO {table} (id, {columns}) VALUES ({marks})"
        self.db.executemany(query, ((uuid.uuid4().hex, *row) for row in rows))
