"""The instructor's ordinary nbgrader assignments, whose marks the gradebook alone holds."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from shatterproof.gradebook.rows import read_time


def ordinary_assignments(
    gradebook: Connection, ours: Sequence[str]
) -> dict[str, tuple[float, datetime | None]]:
    """Each with its full marks and its deadline."""
    rows = gradebook.execute(
        """SELECT a.name, total(g.max_score) + total(t.max_score), duedate FROM assignment AS a
        JOIN notebook AS n ON n.assignment_id = a.id JOIN base_cell AS b ON b.notebook_id = n.id
        LEFT JOIN grade_cells AS g ON g.id = b.id LEFT JOIN task_cells AS t ON t.id = b.id
        GROUP BY a.name ORDER BY a.name"""
    )
    return {name: (full, due and read_time(due)) for name, full, due in rows if name not in ours}


def ordinary_scores(gradebook: Connection, assignment: str) -> dict[str, float | None]:
    """By student, after penalties. `None` while a part waits to be marked."""
    rows = gradebook.execute(
        """SELECT student_id, max(waiting), max(0, total(score)) FROM (
            SELECT s.student_id, max(needs_manual_grade) AS waiting,
                total(coalesce(manual_score, auto_score) + coalesce(extra_credit, 0))
                - coalesce(n.late_submission_penalty, 0) AS score
            FROM submitted_assignment AS s JOIN assignment AS a ON a.id = s.assignment_id
            JOIN submitted_notebook AS n ON n.assignment_id = s.id
            JOIN grade ON grade.notebook_id = n.id
            WHERE a.name = ? GROUP BY n.id) GROUP BY student_id""",
        [assignment],
    )
    return {student: None if waiting else score for student, waiting, score in rows}


def other_notebooks(gradebook: Connection, sheet: str) -> list[str]:
    """Those with points that `nbgrader generate_assignment` has found beside a sheet's own."""
    rows = gradebook.execute(
        """SELECT DISTINCT n.name FROM notebook AS n JOIN assignment AS a ON a.id = n.assignment_id
        JOIN base_cell AS b ON b.notebook_id = n.id
        LEFT JOIN grade_cells AS g ON g.id = b.id LEFT JOIN task_cells AS t ON t.id = b.id
        WHERE a.name = ?1 AND n.name != ?1 AND coalesce(g.max_score, t.max_score) ORDER BY 1""",
        [sheet],
    )
    return [name for (name,) in rows]
