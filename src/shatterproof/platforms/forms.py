"""A platform's table while it is filled in. Every cell that gets no mark stays as it was."""

import io
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.files.spelling import folded
from shatterproof.files.tables import Row, with_cells
from shatterproof.files.text import decode, read_bytes
from shatterproof.platforms.comments import with_comment
from shatterproof.platforms.ledger import Ledger
from shatterproof.platforms.listings import Listing, Person
from shatterproof.platforms.matching import Directory, Match


@dataclass(frozen=True)
class Mark:
    """A score of None (nothing handed in, or needs review) is never written as a number."""

    score: float | None
    max_score: float
    comment: str = ""
    penalty: float = 0
    """What lateness has already taken off the score."""


class Form(ABC):
    platform: ClassVar[str]
    description: ClassVar[str]
    """As in "This file is not …"."""
    takes_workbooks: ClassVar[bool] = False
    takes_html: ClassVar[bool] = False

    def __init__(self, listing: Listing, ledger: Ledger, sheet: str, column: str | None) -> None:
        self.listing, self.ledger, self.sheet = listing, ledger, sheet
        self.target = self.marks_column(column)
        self.notes: list[str] = []
        self._cells: dict[tuple[int, int], str] = {}

    # What a platform is asked

    @staticmethod
    @abstractmethod
    def fits(listing: Listing) -> bool:
        """Whether the table is this platform's."""

    @abstractmethod
    def marks_column(self, wanted: str | None) -> int:
        """`wanted` is the user's `--column`."""

    def rows(self, directory: Directory) -> dict[Person, Match]:
        return self.listing.matched(directory)

    def stands_for_team(self, person: Person) -> bool:
        return False

    def heed(self, course: CourseFolder, students: Mapping[Person, Student]) -> list[str]:
        """Log what was decided on the platform, before the marks are read. Return notes on it."""
        return []

    def obstacle(self, person: Person, score: float, max_score: float) -> str:
        """Why the row cannot take this score."""
        return ""

    def maximum(self, person: Person) -> str:
        """What scores are scaled to, as the table writes it. Empty: they are not."""
        return ""

    def write_score(self, person: Person, student: str, score: float, max_score: float) -> None:
        maximum = self.maximum(person)
        if points := _number(maximum):
            if max_score <= 0:
                raise ShatterproofError(
                    "The sheet is worth no points, so its scores cannot be scaled to the "
                    f"{maximum} of {self.listing.path}."
                )
            if points != max_score:
                self.notes.append(
                    f"Scores out of {max_score:g} are scaled to the maximum of {maximum}."
                )
            score = score / max_score * points
        whole, decimals = f"{score:.4f}".split(".")
        separator = "," if re.search(r",\d+$", maximum) else "."
        self.write(person, self.target, whole + separator + decimals.rstrip("0").ljust(2, "0"))

    def takes_comment(self, mark: Mark) -> bool:
        """If the table has a column for it."""
        return True

    def closing_notes(self, course: CourseFolder, filled: Mapping[str, Mark]) -> Iterable[str]:
        return ()

    # The same for all

    def enter(self, person: Person, student: str, mark: Mark) -> bool:
        """Return whether the row has got a score."""
        if mark.score is None:
            present = person.row.cell(self.target)
            obstacle = f"there is no mark; the file's {present} stays" if folded(present) else ""
        else:
            obstacle = self.obstacle(person, mark.score, mark.max_score)
        if obstacle:
            self.notes.append(f"{student}: not filled in, because {obstacle}.")
            return False
        column = self.listing.columns.get("comment")
        if mark.comment and column is not None and self.takes_comment(mark):
            cell, earlier = person.row.cell(column), self.ledger.comments
            comment = with_comment(cell, mark.comment, earlier, is_html=self.takes_html)
            self.write(person, column, comment)
        if mark.score is not None:
            self.write_score(person, student, mark.score, mark.max_score)
        return mark.score is not None

    def write(self, person: Person, column: int, text: str) -> None:
        self._cells[person.row.line, column] = text

    def points_in(self, row: Row, column: int) -> str:
        if not re.fullmatch(r"\d+([.,]\d+)*", text := row.cell(column)):
            raise ShatterproofError(
                f"{self.listing.path}, line {row.line}: the maximum '{text}' is not a number of "
                "points. Give the assignment points, and download the file again."
            )
        return text

    def content(self) -> str | bytes:
        table, data = self.listing.table, read_bytes(self.listing.path)
        if table.delimiter:
            return with_cells(decode(data, keep_mark=True), table, self._cells)
        import openpyxl

        workbook, stream = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
        for (line, column), text in self._cells.items():
            workbook[table.tab].cell(line, table.margin + column + 1, text)
        workbook.save(stream)
        return stream.getvalue()


def _number(text: str) -> float:
    whole, separator, decimals = text.replace(",", ".").rpartition(".")
    return float(f"0{whole.replace('.', '')}{separator}{decimals}")
