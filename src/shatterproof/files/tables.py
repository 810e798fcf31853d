"""Tables as spreadsheets save them, and tables that spreadsheets open without running anything."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from pathlib import Path

from shatterproof.answers.typography import JOINERS, visible
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import write_atomically
from shatterproof.files.text import decode, read_bytes

Cell = str | int | float | None

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """Rows that hold something, with trimmed cells and without empty cells at their end.

    A workbook has the delimiter "" and names its `tab`; its numbers have a decimal point.
    """

    rows: tuple[Row, ...]
    delimiter: str
    tab: str = ""
    margin: int = 0
    """How many empty columns stand before the first cell."""


def read_table(path: Path) -> Table:
    """Read a CSV, TSV or xlsx file. Of several tabs, the fullest is the data and not the notes."""
    return max(read_tables(path), key=lambda table: sum(len(row.cells) for row in table.rows))


def read_tables(path: Path) -> list[Table]:
    """One table for a text file, and one for each visible tab of a workbook."""
    data = read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        return _workbook_tables(path, data)
    text = decode(data)
    if "\0" in text:
        raise _not_a_table(path)
    return [_text_table(path, text)]


def _text_table(path: Path, text: str) -> Table:
    stated = _SEPARATOR_LINE.match(text)
    delimiter = stated[1] if stated else _likeliest_delimiter(text)
    records = list(_records(path, text, delimiter))
    return _table(records[1:] if stated else records, delimiter)


def _likeliest_delimiter(text: str) -> str:
    # csv.Sniffer fails on title rows and takes decimal commas for delimiters.
    lines = re.sub(r'"[^"]*"', "", text[:200_000]).splitlines()

    def lines_that_agree(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return max(counts.values(), default=0)

    best = max("\t;,|", key=lines_that_agree)
    return best if lines_that_agree(best) else ","


def _records(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text, newline="")
        ended = True

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for record in reader:
            if ended:
                raise csv.Error("a quotation mark is never closed")
            yield line, [_unguarded(cell) for cell in record]
            line = reader.line_num + 1
    except csv.Error as error:
        raise ShatterproofError(
            f"{path}, line {line}: {error}. Mend the line or save the table again."
        ) from error


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _table(records: Iterable[tuple[int, Sequence[str]]], delimiter: str, tab: str = "") -> Table:
    rows = []
    for line, record in records:
        cells = [visible(cell, keep=JOINERS).replace("\u00a0", " ").strip() for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((line, cells))
    margin = min((next(i for i, cell in enumerate(cells) if cell) for _, cells in rows), default=0)
    kept = tuple(Row(line, tuple(cells[margin:])) for line, cells in rows)
    return Table(kept, delimiter, tab, margin)


def _workbook_tables(path: Path, data: bytes) -> list[Table]:
    import openpyxl

    tables = []
    try:
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(data), data_only=True, read_only=True)
            for tab in workbook.worksheets:
                if tab.sheet_state == "visible":
                    # Some programs state a wrong size, which would cut rows off.
                    tab.reset_dimensions()
                    records = (
                        [_shown(cell.value, cell.number_format) for cell in row] for row in tab.rows
                    )
                    tables.append(_table(enumerate(records, 1), "", tab.title))
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise _not_a_table(path) from error
    return tables or [Table((), "")]


def _shown(value: object, number_format: str | None) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        padded = re.fullmatch("0+", number_format or "")
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return "" if value is None else str(value)


def _not_a_table(path: Path) -> ShatterproofError:
    return ShatterproofError(
        f"{path} is neither CSV nor a readable .xlsx workbook. Save it as one of these."
    )


def inert(text: str) -> str:
    """Put the apostrophe before CSV text that a spreadsheet would run as a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def csv_text(header: Sequence[str], rows: Iterable[Sequence[Cell]], delimiter: str = ",") -> str:
    """Numbers are written as numbers, None as an empty cell, and text so that it stays text."""

    def field(cell: Cell) -> str:
        if isinstance(cell, str):
            return _quoted(inert(cell))
        return "" if cell is None else str(cell)

    return "".join(delimiter.join(map(field, row)) + "\n" for row in [header, *rows])


def _quoted(text: str) -> str:
    # A spreadsheet may split at any of these, and so start a formula within a name.
    return '"' + text.replace('"', '""') + '"' if re.search(r'[",;|\t\r\n]', text) else text


def with_cells(text: str, table: Table, cells: Mapping[tuple[int, int], str]) -> str:
    """The CSV `text` of `table` with new cells at (line, column), and not a character more."""
    starts = [0, *accumulate(map(len, io.StringIO(text, newline="")))]
    field = re.compile(rf'(?: *"(?:[^"]|"")*+")?[^{re.escape(table.delimiter)}\r\n]*')
    pieces, done = [], 0
    for line, changes in groupby(sorted(cells), key=lambda place: place[0]):
        fields = [next(field.finditer(text, starts[line - 1]))]
        while text.startswith(table.delimiter, fields[-1].end()):
            fields.append(next(field.finditer(text, fields[-1].end() + 1)))
        record = [found[0] for found in fields]
        for _, column in changes:
            record += [""] * (table.margin + column + 1 - len(record))
            record[table.margin + column] = _quoted(cells[line, column])
        pieces += [text[done : starts[line - 1]], table.delimiter.join(record)]
        done = fields[-1].end()
    return "".join(pieces) + text[done:]


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Write .csv, .tsv or .xlsx, as the suffix says."""
    match path.suffix.lower():
        case ".csv":
            write_atomically(path, csv_text(header, rows))
        case ".tsv":
            write_atomically(path, csv_text(header, rows, "\t"))
        case ".xlsx":
            write_atomically(path, _workbook_bytes(header, rows))
        case _:
            raise ShatterproofError(f"Cannot write {path}: end its name in .csv, .tsv or .xlsx.")


def _workbook_bytes(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = openpyxl.Workbook()
    tab = workbook.worksheets[0]
    widths: dict[int, int] = {}
    for line, row in enumerate([header, *rows], 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = tab.cell(line, column, ILLEGAL_CHARACTERS_RE.sub(" ", value))
                cell.data_type, cell.number_format = "s", "@"
            else:
                tab.cell(line, column, value)
            widths[column] = max(widths.get(column, 0), len(str(value)))
    for column, width in widths.items():
        tab.cell(1, column).font = Font(bold=True)
        tab.column_dimensions[get_column_letter(column)].width = min(width + 3, 50)
    tab.freeze_panes = "B2"
    stream = io.BytesIO()
    workbook.save(stream)
    return stream.getvalue()
