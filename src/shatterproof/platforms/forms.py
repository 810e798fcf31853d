"""A platform's table while it is filled in. Every cell that gets no mark stays as it was."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass

from shatterproof.errors import ShatterproofError
from shatterproof.files.tables import with_cells
from shatterproof.files.text import decode, read_bytes
from shatterproof.platforms.comments import with_comment
from shatterproof.platforms.listings import Listing, Person
from shatterproof.platforms.names import folded


@dataclass(frozen=True)
class Mark:
    """A score of None (nothing handed in, or needs review) is never written as a number."""

    score: float | None
    max_score: float
    comment: str = ""
    penalty: float = 0
    """What lateness has already taken off the score."""


class Form:
    def __init__(self, listing: Listing, target: int, earlier_comments: Sequence[str]) -> None:
        self._listing, self._target, self._earlier_comments = listing, target, earlier_comments
        self._is_moodle = "participant" in listing.columns
        self._cells: dict[tuple[int, int], str] = {}
        self.notes: list[str] = []

    def enter(self, person: Person, student: str, mark: Mark) -> bool:
        """Return whether the row has got a score."""
        listing = self._listing
        obstacle = self._obstacle(person, mark)
        if obstacle:
            self.notes.append(f"{student}: not filled in, because {obstacle}.")
        if obstacle or (mark.score is None and listing.is_status_file):
            return False
        if mark.comment and "comment" in listing.columns and "canvas_id" not in listing.columns:
            cell, earlier = listing.cell(person, "comment"), self._earlier_comments
            comment = with_comment(cell, mark.comment, earlier, is_html=self._is_moodle)
            self._set(person, "comment", comment)
        if mark.score is None:
            return False
        if listing.is_status_file:
            self._set(person, "mark", f"{round(mark.score, 4):.10g}")
            self._set(person, "update", "1")
        else:
            grade = self._scaled(person, student, mark.score, mark.max_score)
            self._cells[person.row.line, self._target] = grade
        return True

    def content(self) -> str | bytes:
        table, data = self._listing.table, read_bytes(self._listing.path)
        if table.delimiter:
            return with_cells(decode(data, keep_mark=True), table, self._cells)
        import openpyxl

        workbook, stream = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
        for (line, column), text in self._cells.items():
            workbook[table.tab].cell(line, table.margin + column + 1, text)
        workbook.save(stream)
        return stream.getvalue()

    def _set(self, person: Person, kind: str, text: str) -> None:
        self._cells[person.row.line, self._listing.columns[kind]] = text

    def _obstacle(self, person: Person, mark: Mark) -> str:
        present = person.row.cell(self._target)
        if mark.score is None:
            return f"there is no mark; the file's {present} stays" if folded(present) else ""
        if present.upper() in ("EX", "N/A") and "canvas_id" in self._listing.columns:
            return f"Canvas has {present} there"
        if folded(self._listing.cell(person, "changeable")) in ("no", "nein"):
            return "Moodle has locked the grade"
        if self._is_moodle and round(mark.score, 9) < 0:
            return f"Moodle would ignore {mark.score:g} out of {mark.max_score:g}"
        return ""

    def _scaled(self, person: Person, student: str, score: float, max_score: float) -> str:
        maximum = _maximum(self._listing, person, self._target)
        if _number(maximum) not in (0, max_score):
            self.notes.append(
                f"Scores out of {max_score:g} are scaled to the maximum of {maximum}."
            )
        if self._is_moodle and round(score, 9) > max_score:
            self.notes.append(
                f"{student}: {score:g} out of {max_score:g} is capped, because Moodle takes no "
                "grade above its maximum. The bonus still counts in the totals here."
            )
            score = max_score
        return _grade(self._listing, score, max_score, maximum)


def _maximum(listing: Listing, person: Person, target: int) -> str:
    row, column = person.row, listing.columns.get("maximum")
    if listing.points_possible:
        row, column = listing.points_possible, target
    text = row.cell(column)
    # A Canvas assignment may be worth no stated points.
    if not re.fullmatch(r"\d+([.,]\d+)*", text) and (text or not listing.points_possible):
        raise ShatterproofError(
            f"{listing.path}, line {row.line}: the maximum '{text}' is not a number of points. "
            "Give the assignment points, and download the file again."
        )
    return text


def _number(text: str) -> float:
    whole, separator, decimals = text.replace(",", ".").rpartition(".")
    return float(f"0{whole.replace('.', '')}{separator}{decimals}")


def _grade(listing: Listing, score: float, max_score: float, maximum: str) -> str:
    if points := _number(maximum):
        if max_score <= 0:
            raise ShatterproofError(
                f"The sheet is worth no points, so its scores cannot be scaled to the {maximum} "
                f"of {listing.path}."
            )
        score = score / max_score * points
    whole, decimals = f"{score:.4f}".split(".")
    separator = "," if re.search(r",\d+$", maximum) else "."
    return whole + separator + decimals.rstrip("0").ljust(2, "0")
