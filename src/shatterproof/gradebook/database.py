"""Opens nbgrader's gradebook.

We speak SQL to its SQLite tables: importing nbgrader takes longer than grading a class, and its
API commits once per grade. The tests read everything back through that API.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError

GRADEBOOK_FILE = "gradebook.db"


@contextmanager
def open_gradebook(root: Path, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction. While `writing`, formgrader waits, so no edit slips in between."""
    path = root / GRADEBOOK_FILE
    if not path.is_file():
        raise ShatterproofError(f"{path} is missing. 'shatterproof assign SHEET' makes it.")
    try:
        with closing(sqlite3.connect(path, timeout=120)) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
    except sqlite3.DatabaseError as error:
        raise ShatterproofError(
            f"Cannot use {path}: {error}. Its last complete state is kept; mend the cause and "
            "run the command again."
        ) from error


def has_sheet(root: Path, sheet: str) -> bool:
    if not (root / GRADEBOOK_FILE).exists():
        return False
    with open_gradebook(root) as gradebook:
        return bool(gradebook.execute("SELECT 1 FROM notebook WHERE name = ?", [sheet]).fetchone())


def known_students(gradebook: sqlite3.Connection) -> list[Student]:
    rows = gradebook.execute("SELECT id, first_name, last_name, email FROM student")
    return [Student(*(value or "" for value in row)) for row in rows]
