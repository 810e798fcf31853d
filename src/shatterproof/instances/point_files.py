"""Labelled points from a CSV file or a workbook, as people save them."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.answers.numbers import read_number
from shatterproof.answers.plain import plain_number
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.typography import tidy
from shatterproof.errors import ShatterproofError
from shatterproof.files.tables import Row, read_table

_LABEL_NAME = r"labels?|class|klasse|target|beschriftung|sign|vorzeichen"
_INDEX_NAME = r"i|id|idx|index|nr|no|number|nummer|name|point|punkt|row|zeile|unnamed: 0"
_AXIS_NAME = r"x_?[0-9]*|y|z"
_NUMBER = r"[+-]?[.,]?[0-9][0-9.,]*(?:e[+-]?[0-9]+|/[0-9]+)?"
_LAYOUT = "Give one point per line, with its coordinates and then its label."


def read_points(path: Path) -> dict[str, Any]:
    """An instance with `points` and `labels`. The labels stand last, or in a column named so."""
    header, rows = _header_and_data(path, _rows(path))
    width = max(len(header), Counter(len(row.cells) for row in rows).most_common(1)[0][0])
    for row in rows:
        if len(row.cells) > width or (len(row.cells) < width and not header):
            raise ShatterproofError(
                f"{path}, line {row.line}: the number of cells is {len(row.cells)}, but other "
                f"lines have {width}. {_LAYOUT}"
            )
    if header and len(header) < width:
        raise ShatterproofError(
            f"{path}, line {rows[0].line}: there are {width} cells, but the header has "
            f"{len(header)}. Name every column; with decimal commas, separate cells by semicolons."
        )
    label = _label_column(path, header, width)
    axes = [column for column in range(width) if column != label]
    axes = _named_axes(header, rows, axes) if header else _unnamed_axes(path, rows, axes)
    if not axes:
        raise ShatterproofError(f"{path}, line {rows[0].line}: there is no coordinate. {_LAYOUT}")
    points = [[plain_number(_coordinate(path, row, axis)) for axis in axes] for row in rows]
    _require_one_decimal_mark(path, rows, axes)
    return {"points": points, "labels": _labels(path, rows, label)}


def _rows(path: Path) -> list[Row]:
    rows = [row for row in read_table(path).rows if not _is_comment(row)]
    if all(len(row.cells) == 1 for row in rows):  # As numpy.savetxt writes them.
        return [Row(row.line, tuple(row.cells[0].split())) for row in rows]
    return rows


def _is_comment(row: Row) -> bool:
    return len(row.cells) == 1 and row.cells[0].startswith(("# ", "```"))


def _number(cell: str) -> Fraction | None:
    # No expressions: in a spreadsheet, (3) means −3 and 1-2 may be a date.
    text = tidy(cell)
    try:
        return read_number(text) if re.fullmatch(_NUMBER, text) else None
    except UnreadableError:
        return None


def _names(row: Row) -> tuple[str, ...]:
    """A header's cells without units in brackets."""
    return tuple(re.sub(r"[(\[].*", "", cell).strip("#. ").casefold() for cell in row.cells)


def _names_labels(row: Row) -> bool:
    return len(row.cells) > 1 and any(re.fullmatch(_LABEL_NAME, name) for name in _names(row))


def _header_and_data(path: Path, rows: list[Row]) -> tuple[tuple[str, ...], list[Row]]:
    """The header's names, if there is one, and the rows after it. Titles are left out."""

    def holds_data(row: Row) -> bool:
        numbers = [_number(cell) for cell in row.cells]
        mostly_numbers = numbers.count(None) <= (len(numbers) + 1) // 2
        is_numeric = mostly_numbers or numbers[-1] in (-1, 0, 1)
        return len(numbers) > 1 and is_numeric and not _names_labels(row)

    start = next((i for i, row in enumerate(rows) if holds_data(row)), None)
    if start is None:
        raise ShatterproofError(f"{path} holds no points. {_LAYOUT}")
    # A title such as "Week, 3" is narrower than the lines under it, and starts with a word.
    while rows[start + 1 :] and _is_title(rows[start], rows[start + 1]):
        start = next((i for i in range(start + 1, len(rows)) if holds_data(rows[i])), start + 1)
    # A line of units may stand between the names and the data.
    above = [row for row in rows[max(0, start - 2) : start] if not holds_data(row)]
    named = [row for row in above if _names_labels(row) and len(row.cells) >= len(above[-1].cells)]
    header = _names((named or above)[-1]) if above else ()
    return header if len(header) > 1 else (), rows[start:]


def _is_title(row: Row, following: Row) -> bool:
    is_named = _number(row.cells[0]) is None and _number(row.cells[-1]) not in (-1, 0, 1)
    return is_named and len(row.cells) < len(following.cells)


def _label_column(path: Path, header: Sequence[str], width: int) -> int:
    named = [i for i, name in enumerate(header) if re.fullmatch(_LABEL_NAME, name)]
    if len(named) > 1:
        raise ShatterproofError(
            f"{path}: both '{header[named[0]]}' and '{header[named[1]]}' may be the labels. "
            "Delete or rename one of these columns."
        )
    # Beside x1 and x2, y is the label. Beside x, it may well be a coordinate.
    if not named and "y" in header and "x" not in header:
        return header.index("y")
    return named[0] if named else width - 1


def _named_axes(header: Sequence[str], rows: list[Row], columns: list[int]) -> list[int]:
    """The coordinates without indices and remarks, in the order that names such as x2 give."""

    def is_coordinate(column: int) -> bool:
        if re.fullmatch(_AXIS_NAME, header[column]):
            return True
        if re.fullmatch(_INDEX_NAME, header[column]) or (column == 0 and not header[0]):
            return False
        return any(_number(row.cell(column)) is not None for row in rows)

    axes = list(filter(is_coordinate, columns))
    if all(re.fullmatch(_AXIS_NAME, header[axis]) for axis in axes):
        axes.sort(key=lambda axis: (len(header[axis]), header[axis]))
    return axes


def _unnamed_axes(path: Path, rows: list[Row], columns: list[int]) -> list[int]:
    first = [_number(row.cell(0)) for row in rows]
    if len(rows) > 1 and all(number is None for number in first):
        return columns[1:]
    counts_up = first in (list(range(len(rows))), list(range(1, len(rows) + 1)))
    if counts_up and len(columns) > 1 and len(rows) > 3:
        raise ShatterproofError(
            f"{path}, line {rows[0].line}: the first column counts the lines, so it may be an "
            "index or a coordinate. Add a header line that calls it 'index' or 'x1'."
        )
    return columns


def _coordinate(path: Path, row: Row, column: int) -> Fraction:
    cell = row.cell(column)
    number = _number(cell)
    if number is None:
        fault = f"'{cell[:40]}' is not a number" if cell else "the cell is empty"
        raise ShatterproofError(
            f"{path}, line {row.line}, column {column + 1}: {fault}. Mend or delete the line."
        )
    return number


def _require_one_decimal_mark(path: Path, rows: list[Row], axes: list[int]) -> None:
    """1,250 is read as a decimal, which is doubtful if other cells have a decimal point."""
    cells = [(row.line, row.cell(axis)) for row in rows for axis in axes]
    for mark, other in (",", "."), (".", ","):
        grouped = rf"\W?[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}"
        doubtful = next(((line, cell) for line, cell in cells if re.fullmatch(grouped, cell)), None)
        if doubtful and any(other in cell for _, cell in cells):
            raise ShatterproofError(
                f"{path}, line {doubtful[0]}: in '{doubtful[1]}', the '{mark}' may mark decimals "
                "or thousands. Use one decimal mark throughout, and none for thousands."
            )


def _labels(path: Path, rows: list[Row], column: int) -> list[int]:
    """±1, or 0 and 1 with 0 for −1."""
    labels = []
    first_line: dict[int, int] = {}
    for row in rows:
        cell = row.cell(column)
        try:
            label = 0 if _number(cell) == 0 else kind_of(Field("label", "label")).read(cell)
        except UnreadableError:
            fault = f"'{cell[:40]}' is not a label" if cell else "the label is missing"
            raise ShatterproofError(
                f"{path}, line {row.line}, column {column + 1}: {fault}. Write 1 or -1, in the "
                "last column or in one headed 'label'."
            ) from None
        labels.append(label or -1)
        first_line.setdefault(label, row.line)
    if 0 in first_line and -1 in first_line:
        raise ShatterproofError(
            f"{path}, line {first_line[0]}: the label is 0, but line {first_line[-1]} has -1. "
            "Use either 1 and -1, or 1 and 0."
        )
    return labels
