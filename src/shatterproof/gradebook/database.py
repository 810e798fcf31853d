"""nbgrader's gradebook, read and written in bulk.

This speaks SQL to nbgrader's own SQLite tables: importing nbgrader takes longer than grading a
class, and its API commits once per grade. The tests read everything back through that API.
"""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.rows import Rows

GRADEBOOK_FILE = "gradebook.db"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)  # SQLAlchemy stores a duration as a time after this.
_SUBMISSIONS = """submitted_assignment AS s JOIN assignment AS a ON a.id = s.assignment_id
    LEFT JOIN submitted_notebook AS n ON n.assignment_id = s.id"""


@dataclass(frozen=True)
class Grade:
    auto: float | None = None
    manual: float | None = None
    extra: float = 0
    flagged: bool = False
    """The answer changed after the manual score was given."""
    comment: str = ""


@dataclass(frozen=True)
class Entry:
    """One student's row for one sheet."""

    submitted: datetime | None = None
    extension: timedelta | None = None
    penalty: float = 0
    grades: dict[str, Grade] = field(default_factory=dict)


@dataclass(frozen=True)
class AutoScores:
    student: Student
    submitted: datetime | None
    penalty: float
    points: Mapping[str, float | None]


def _stored(moment: datetime | None) -> str | None:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}" if moment else None


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None


def _duration(text: str | None) -> timedelta | None:
    moment = _moment(text)
    return moment - _EPOCH if moment else None


def _cell_name(grade_id: str) -> str:
    return grade_id.removesuffix("-test")


@contextmanager
def open_gradebook(root: Path, *, scratch_copy: bool = False) -> Iterator["Gradebook"]:
    """With `scratch_copy`, changes go to a copy in memory."""
    path = root / GRADEBOOK_FILE
    if not path.is_file():
        raise ShatterproofError(f"{path} is missing. 'shatterproof assign SHEET' makes it.")
    connection = sqlite3.connect(":memory:" if scratch_copy else path, timeout=120)
    try:
        if scratch_copy:
            original = sqlite3.connect(path, timeout=120)
            original.backup(connection)
            original.close()
        yield Gradebook(connection)
    except sqlite3.DatabaseError as error:
        raise ShatterproofError(
            f"Cannot use {path}: {error}. Its last complete state is kept; mend the cause and "
            "run the command again."
        ) from error
    finally:
        connection.close()


class Gradebook:
    """Each method that writes is one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._rows = Rows(connection)

    def students(self) -> list[Student]:
        rows = self._db.execute("SELECT id, first_name, last_name, email FROM student")
        return [Student(*(value or "" for value in row)) for row in rows]

    def has_sheet(self, sheet: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM notebook WHERE name = ?", [sheet]).fetchone())

    def due(self, sheet: str) -> datetime | None:
        return _moment(self._rows.assignment(sheet)[1])

    def longest_extension(self, sheet: str) -> timedelta:
        query = f"SELECT max(s.extension) FROM {_SUBMISSIONS} WHERE a.name = ?"
        return _duration(self._db.execute(query, [sheet]).fetchone()[0]) or timedelta()

    def full_marks(self, sheet: str) -> dict[str, float]:
        return {_cell_name(name): points for name, (_, points) in self._rows.graded(sheet).items()}

    def entries(self, sheet: str, students: Sequence[str] | None = None) -> dict[str, Entry]:
        only = f" AND s.student_id IN ({','.join('?' * len(students))})" if students else ""
        where, values = f"WHERE a.name = ?{only}", [sheet, *(students or ())]
        entries, by_notebook = {}, {}
        for student, submitted, extension, notebook, penalty in self._db.execute(
            "SELECT s.student_id, s.timestamp, s.extension, n.id, n.late_submission_penalty "
            f"FROM {_SUBMISSIONS} {where}",
            values,
        ):
            entry = Entry(_moment(submitted), _duration(extension), penalty or 0)
            entries[student] = by_notebook[notebook] = entry
        # The unary plus keeps SQLite from building a temporary index over the whole table.
        cells = f"""JOIN base_cell AS b ON b.id = x.cell_id
            WHERE +x.notebook_id IN (SELECT n.id FROM {_SUBMISSIONS} {where})"""
        query = f"SELECT x.notebook_id, b.name, x.manual_comment FROM comment AS x {cells}"
        comments = {(row[0], row[1]): row[2] for row in self._db.execute(query, values) if row[2]}
        for notebook, name, auto, manual, extra, flagged in self._db.execute(
            "SELECT x.notebook_id, b.name, auto_score, manual_score, extra_credit, "
            f"needs_manual_grade FROM grade AS x {cells}",
            values,
        ):
            comment = comments.get((notebook, _cell_name(name)), "")
            grade = Grade(auto, manual, extra or 0, bool(flagged) and manual is not None, comment)
            by_notebook[notebook].grades[_cell_name(name)] = grade
        return entries

    def other_assignments(self, ours: Sequence[str]) -> dict[str, float]:
        """The instructor's ordinary nbgrader assignments, with their full marks."""
        rows = self._db.execute(
            """SELECT a.name, total(g.max_score) + total(t.max_score) FROM assignment AS a
            JOIN notebook AS n ON n.assignment_id = a.id JOIN base_cell AS b ON b.notebook_id = n.id
            LEFT JOIN grade_cells AS g ON g.id = b.id LEFT JOIN task_cells AS t ON t.id = b.id
            GROUP BY a.name ORDER BY a.name"""
        )
        return {name: points for name, points in rows if name not in ours}

    def other_scores(self, assignment: str) -> dict[str, float | None]:
        """By student, after penalties. `None` while a part waits to be marked."""
        scores: dict[str, float | None] = {}
        for student, waiting, score in self._db.execute(
            f"""SELECT student_id, max(waiting), max(0, total(score)) FROM (
                SELECT s.student_id, max(needs_manual_grade) AS waiting,
                    total(coalesce(manual_score, auto_score) + coalesce(extra_credit, 0))
                    - coalesce(n.late_submission_penalty, 0) AS score
                FROM {_SUBMISSIONS} JOIN grade ON grade.notebook_id = n.id
                WHERE a.name = ? GROUP BY n.id) GROUP BY student_id""",
            [assignment],
        ):
            scores[student] = None if waiting else score
        return scores

    def set_due(self, sheet: str, due: datetime | None) -> None:
        with self._db:
            self._rows.update("assignment", self._rows.assignment(sheet)[0], duedate=_stored(due))

    def reweight(
        self, sheet: str, question: str, points: float, restored: Mapping[str, float]
    ) -> None:
        """Scale all scores to the new full marks. `restored` holds shares from before a drop."""
        cell, old = self._rows.graded_cell(sheet, question)
        with self._db:
            self._rows.update("grade_cells", cell, max_score=points)
            self._db.execute(
                """UPDATE grade SET auto_score = min(:new, round(auto_score * :factor, 6)),
                manual_score = round(manual_score * :factor, 12) WHERE cell_id = :cell""",
                {"factor": points / old if old else 1, "new": points, "cell": cell},
            )
            for student, share in restored.items():
                notebook = self._rows.notebooks(sheet, [Student(student)])[student][1]
                self._rows.update_cell(
                    "grade", cell, notebook, manual_score=round(share * points, 12)
                )

    def store_auto_scores(self, sheet: str, scores: Sequence[AutoScores]) -> None:
        graded = self._rows.graded(sheet)
        with self._db:
            rows = self._rows.notebooks(sheet, [score.student for score in scores])
            for score in scores:
                submission, notebook = rows[score.student.id]
                self._rows.update(
                    "submitted_assignment", submission, timestamp=_stored(score.submitted)
                )
                penalty = score.penalty or None
                self._rows.update("submitted_notebook", notebook, late_submission_penalty=penalty)
                self._db.executemany(
                    """UPDATE grade SET auto_score = ?1, needs_manual_grade = CASE
                    WHEN manual_score IS NULL THEN ?1 IS NULL ELSE needs_manual_grade END
                    WHERE cell_id = ?2 AND notebook_id = ?3""",
                    [(score.points[_cell_name(n)], c, notebook) for n, (c, _) in graded.items()],
                )

    def flag_manual_score(self, sheet: str, student: Student, question: str) -> None:
        with self._db:
            notebook = self._rows.notebooks(sheet, [student])[student.id][1]
            cell = self._rows.graded_cell(sheet, question)[0]
            self._rows.update_cell("grade", cell, notebook, needs_manual_grade=True)

    def set_manual_score(
        self, sheet: str, team: Sequence[Student], question: str, points: float | None
    ) -> None:
        """What formgrader does when a score is typed, or cleared."""
        cell = self._rows.graded_cell(sheet, question)[0]
        with self._db:
            self._db.executemany(
                """UPDATE grade SET manual_score = ?1,
                needs_manual_grade = ?1 IS NULL AND auto_score IS NULL
                WHERE cell_id = ?2 AND notebook_id = ?3""",
                [
                    (points, cell, notebook)
                    for _, notebook in self._rows.notebooks(sheet, team).values()
                ],
            )

    def set_comment(self, sheet: str, team: Sequence[Student], question: str, text: str) -> None:
        cell = self._rows.cells(sheet, "solution_cells")[question]
        with self._db:
            for _, notebook in self._rows.notebooks(sheet, team).values():
                self._rows.update_cell("comment", cell, notebook, manual_comment=text or None)

    def set_extension(self, sheet: str, team: Sequence[Student], length: timedelta) -> None:
        stored = _stored(_EPOCH + length) if length else None
        with self._db:
            for submission in self._rows.submissions(sheet, team).values():
                self._rows.update("submitted_assignment", submission, extension=stored)
