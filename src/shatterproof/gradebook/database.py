"""Opens nbgrader's gradebook.

We speak SQL to its SQLite tables: importing nbgrader takes longer than grading a class, and its
API commits once per grade. The tests read everything back through that API.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC
from pathlib import Path

from shatterproof.course.milestones import read_milestones
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.times import shown

GRADEBOOK_FILE = "gradebook.db"


@contextmanager
def open_gradebook(root: Path, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction. While `writing`, formgrader waits, so no edit slips in between."""
    path = root / GRADEBOOK_FILE
    if not path.is_file():
        raise ShatterproofError(f"{path} is missing. {_remedy(root)}")
    try:
        with closing(sqlite3.connect(path, timeout=120)) as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if not _is_whole(connection, path):
                raise _damaged(root, "it is cut short")
            yield connection
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise _damaged(root, error) from error
        raise ShatterproofError(
            f"Cannot use {path}: {error}. Its last complete state is kept; mend the cause and "
            "run the command again."
        ) from error


def _is_whole(connection: sqlite3.Connection, path: Path) -> bool:
    """SQLite takes an empty file for a new database, and fills up a last page that is cut."""
    has_tables = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    return bool(has_tables) and path.stat().st_size % page_size == 0


def _damaged(root: Path, cause: object) -> ShatterproofError:
    path = root / GRADEBOOK_FILE
    return ShatterproofError(f"{path} is damaged ({cause}). Move it away. {_remedy(root)}")


def _remedy(root: Path) -> str:
    sheets = sorted(path.stem for path in root.glob("issued/*.json"))
    last_read = "; ".join(f"{sheet}: {last_read_text(root, sheet)}" for sheet in sheets)
    return (
        "Put a backup in its place, or rebuild it with 'shatterproof assign SHEET' and "
        "'shatterproof grade SHEET' for each sheet. The log has every 'adjust', and what was typed "
        f"in formgrader until a command last read it ({last_read or 'never'}). "
        "Marks of ordinary nbgrader assignments are only in a backup."
    )


def last_read_text(root: Path, sheet: str) -> str:
    return shown(read_milestones(root, sheet).gradebook_read, UTC) or "never"


def has_sheet(root: Path, sheet: str) -> bool:
    query = """SELECT 1 FROM notebook AS n JOIN assignment AS a ON a.id = n.assignment_id
        WHERE a.name = ?1 AND n.name = ?1"""
    return _finds(root, query, sheet)


def has_assignment(root: Path, name: str) -> bool:
    """With a notebook. Formgrader also lists assignments that are only planned."""
    query = """SELECT 1 FROM notebook AS n JOIN assignment AS a ON a.id = n.assignment_id
        WHERE a.name = ?"""
    return _finds(root, query, name)


def _finds(root: Path, query: str, name: str) -> bool:
    if not (root / GRADEBOOK_FILE).exists():
        return False
    with open_gradebook(root) as gradebook:
        return bool(gradebook.execute(query, [name]).fetchone())


def known_students(gradebook: sqlite3.Connection) -> list[Student]:
    rows = gradebook.execute("SELECT id, first_name, last_name, email FROM student")
    return [Student(*(value or "" for value in row)) for row in rows]
