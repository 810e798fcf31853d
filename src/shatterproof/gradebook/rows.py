"""Finds, makes and updates the rows that nbgrader's tables hold for a sheet."""

import sqlite3
import uuid
from collections.abc import Iterable, Sequence
from typing import Any

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError


class Rows:
    """The caller holds the transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def assignment(self, sheet: str) -> tuple[str, str | None, str]:
        """Its id, its due date and the id of its one notebook."""
        row: tuple[str, str | None, str] | None = self._db.execute(
            """SELECT a.id, a.duedate, n.id FROM assignment AS a
            JOIN notebook AS n ON n.assignment_id = a.id WHERE a.name = ?1 AND n.name = ?1""",
            [sheet],
        ).fetchone()
        if row is None:
            raise ShatterproofError(
                f"The gradebook lacks {sheet}. Run 'shatterproof assign {sheet}'."
            )
        return row

    def cells(self, sheet: str, table: str) -> dict[str, str]:
        query = f"SELECT name, id FROM base_cell JOIN {table} USING (id) WHERE notebook_id = ?"
        return dict(self._db.execute(query, [self.assignment(sheet)[2]]))

    def graded(self, sheet: str) -> dict[str, tuple[str, float]]:
        points = dict(self._db.execute("SELECT id, max_score FROM grade_cells"))
        return {name: (c, points[c]) for name, c in self.cells(sheet, "grade_cells").items()}

    def graded_cell(self, sheet: str, question: str) -> tuple[str, float]:
        graded = self.graded(sheet)
        return graded.get(f"{question}-test") or graded[question]

    def update(self, table: str, row: str, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        self._db.execute(f"UPDATE {table} SET {columns} WHERE id = ?", [*values.values(), row])

    def update_cell(self, table: str, cell: str, notebook: str, **values: object) -> None:
        query = f"SELECT id FROM {table} WHERE cell_id = ? AND notebook_id = ?"
        self.update(table, self._db.execute(query, [cell, notebook]).fetchone()[0], **values)

    def _ensure(self, table: str, columns: str, rows: Iterable[Sequence[Any]]) -> None:
        """Add the rows that the table's unique constraint does not have yet."""
        marks = ", ".join("?" * (columns.count(",") + 2))
        query = f"INSERT OR IGNORE INTO {table} (id, {columns}) VALUES ({marks})"
        self._db.executemany(query, ((uuid.uuid4().hex, *row) for row in rows))

    def submissions(self, sheet: str, students: Sequence[Student]) -> dict[str, str]:
        self._db.executemany(
            """INSERT INTO student (id, first_name, last_name, email)
            VALUES (?1, nullif(?2, ''), nullif(?3, ''), nullif(?4, ''))
            ON CONFLICT (id) DO UPDATE SET first_name = coalesce(nullif(?2, ''), first_name),
            last_name = coalesce(nullif(?3, ''), last_name),
            email = coalesce(nullif(?4, ''), email)""",
            [(one.id, one.first_name, one.last_name, one.email) for one in students],
        )
        keys = [(self.assignment(sheet)[0], student.id) for student in students]
        self._ensure("submitted_assignment", "assignment_id, student_id", keys)
        query = "SELECT id FROM submitted_assignment WHERE assignment_id = ? AND student_id = ?"
        return {key[1]: self._db.execute(query, key).fetchone()[0] for key in keys}

    def notebooks(self, sheet: str, students: Sequence[Student]) -> dict[str, tuple[str, str]]:
        """By student, the ids of the submission and its notebook, made with all their rows."""
        source, submissions = self.assignment(sheet)[2], self.submissions(sheet, students)
        keys = [(source, submission, False) for submission in submissions.values()]
        self._ensure("submitted_notebook", "notebook_id, assignment_id, flagged", keys)
        query = "SELECT id FROM submitted_notebook WHERE notebook_id = ? AND assignment_id = ?"
        notebooks = [self._db.execute(query, key[:2]).fetchone()[0] for key in keys]
        graded = self.cells(sheet, "grade_cells").values()
        editable = self.cells(sheet, "solution_cells").values()
        grades = [(cell, notebook, True) for notebook in notebooks for cell in graded]
        self._ensure("grade", "cell_id, notebook_id, needs_manual_grade", grades)
        comments = [(cell, notebook) for notebook in notebooks for cell in editable]
        self._ensure("comment", "cell_id, notebook_id", comments)
        pairs = zip(submissions.values(), notebooks, strict=True)
        return dict(zip(submissions, pairs, strict=True))
