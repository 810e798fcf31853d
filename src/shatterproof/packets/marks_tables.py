"""Tables of marks as people keep them: ids, and a column for each question."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.course.headings import is_total
from shatterproof.errors import ShatterproofError
from shatterproof.files.tables import Row, Table, read_tables
from shatterproof.packets.columns import Columns, columns_of, misfit
from shatterproof.register.batches import Exported, Incoming, listed
from shatterproof.register.reading import Register

_NO_MARK = re.compile(r"|[-\N{EN DASH}\N{EM DASH}/]+|n/?a|n\.a\.|missing|absent|fehlt", re.I)
_NUMBER = r"[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+"
_POINTS = re.compile(
    rf"(?=.)\+?(?P<whole>{_NUMBER})? ?(?P<part>[¼½¾])? ?"
    rf"(?:(?P<percent>%)|(?:(?:/|of|out of|von) ?(?P<full>{_NUMBER}))? ?"
    r"(?:p|pts?|points?|pkt|punkte?)?\.?)",
    re.I,
)
_PARTS = {None: 0, "¼": 0.25, "½": 0.5, "¾": 0.75}
# Only as a whole cell, since Max and Min are names too.
_LIMIT = re.compile(
    r"(?:(?:max(?:imum|imal\w*)?|min(?:imum|imal\w*)?|points|pts|marks?|scores?|possible|available|"
    r"attainable|pkt|punkt\w+|erreichbar\w*|möglich\w*)\b\W*)+",
    re.I,
)


def read_marks_table(register: Register, path: Path) -> list[Incoming]:
    table, columns = _table_of_marks(register, path)
    # The same marks are the same source, however the table was saved.
    source = (
        "table " + hashlib.sha256(repr([r.cells for r in table.rows]).encode()).hexdigest()[:16]
    )
    saved = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    names, marks, faults = _Names(register), [], []
    header = next(row for row in table.rows if row.line == columns.line)
    rows = [row for row in table.rows if row.line > header.line and row.cells != header.cells]
    id_columns = _id_columns(path, columns, rows, names)
    for row in rows:
        try:
            if not (student := names.in_row(row, id_columns, columns)):
                continue
            for question, points, comment in _marks_in(row, columns, register):
                mark = Incoming(f"line {row.line}", student, question, source, saved, points)
                by, exported = row.cell(columns.marker), _exported(header, row, question)
                marks.append(replace(mark, comment=comment, by=by, exported=exported))
        except ShatterproofError as error:
            faults.append(f"line {row.line}: {error}")
    if faults:
        raise ShatterproofError(listed(f"{path.name} was not applied.", faults))
    return marks


def _exported(header: Row, row: Row, question: str) -> Exported | None:
    cells = {heading: row.cell(at) for at, heading in enumerate(header.cells)}
    if not cells.get(f"{question}_status") or f"{question}_codes" not in cells:
        return None
    full = cells.get("max_score", "")
    maximum = _decimal(full) if re.fullmatch(_NUMBER, full) else None
    status, codes = (cells[f"{question}_{part}"] for part in ("status", "codes"))
    return Exported(status, codes, maximum, cells.get("submitted", ""))


def _table_of_marks(register: Register, path: Path) -> tuple[Table, Columns]:
    issued, tables = register.issued, read_tables(path)
    own = [table for table in tables if canonical_id(table.tab) == canonical_id(issued.name)]
    headed = (
        (table, next(filter(None, (columns_of(row, issued) for row in table.rows[:50])), None))
        for table in own or tables
    )
    found = [(table, columns) for table, columns in headed if columns]
    if not found:
        raise ShatterproofError(
            f"{path} has no column for a question. Head one with the students' ids, and others "
            f"with {', '.join(issued.points)}."
        )
    if len(found) > 1:
        tabs = ", ".join(table.tab for table, _ in found)
        raise ShatterproofError(
            f"{path} has marks on several tabs: {tabs}. Name the right one {issued.name}."
        )
    if found[0][1].faults:
        raise ShatterproofError(listed(f"{path}, line {found[0][1].line}:", found[0][1].faults))
    return found[0]


class _Names:
    """Who is meant by what stands in a cell."""

    def __init__(self, register: Register) -> None:
        self._register, self._roster = register, register.roster
        members = [member for party in register.parties for member in party.members]
        self._ids = {key: one.id for one in members for key in self._roster.names_of(one.id)}
        self._canvas_ids = {one.canvas_id: one.id for one in members if one.canvas_id}

    def get(self, cell: str, kind: str | None) -> str | None:
        """`kind` is what the column's heading says, since a team may be named like a student."""
        if kind == "canvas_id":
            return self._canvas_ids.get(cell)
        if kind == "team" and (team := self._roster.team(cell)):
            return team[0].id
        return self._ids.get(canonical_id(cell)) or self._ids.get(canonical_id(cell.lstrip("#")))

    def in_row(self, row: Row, id_columns: Sequence[int], columns: Columns) -> str | None:
        """`None` for a row without marks, and for one that sums the others up."""
        cells = [row.cell(at) for at in id_columns if row.cell(at)]
        found = [one for at in id_columns if (one := self.get(row.cell(at), columns.ids.get(at)))]
        if len({self._roster.party_of(student)[0].id for student in found}) > 1:
            raise ShatterproofError(f"{' and '.join(cells)} are not the same student.")
        if found and not columns.ids and self._roster.names_two(cells[0]):
            raise ShatterproofError(
                f"{cells[0]} is both a student and a team. Head the column 'id' or 'team'."
            )
        if found:
            return found[0]
        labels = row.cells[: min(columns.points.values())]
        is_summary = any(is_total(cell) or _LIMIT.fullmatch(cell) for cell in cells or labels)
        if is_summary or all(_NO_MARK.fullmatch(row.cell(at)) for at in columns.points.values()):
            return None
        if not cells:
            raise ShatterproofError("it has marks, but no id.")
        padded = [one for key, one in self._ids.items() if key.lstrip("0") == cells[0].lstrip("0")]
        if padded:
            raise ShatterproofError(
                f"there is no student '{cells[0]}', but there is {padded[0]}. Spreadsheets drop "
                "leading zeros unless the column is formatted as text."
            )
        self._register.student_called(cells[0])  # It refuses with a suggestion.
        raise ShatterproofError(f"nobody in the roster has the Canvas id {cells[0]}.")


def _id_columns(path: Path, columns: Columns, rows: Sequence[Row], names: _Names) -> list[int]:
    """Those that are headed as ids; or else the one in which most students are found."""
    found = {
        at: sum(bool(names.get(row.cell(at), columns.ids.get(at))) for row in rows)
        for at in columns.others
    }
    best = max(found, key=found.__getitem__, default=None)
    headed = [at for at in columns.ids if found[at]]
    if any(columns.ids[at] != "team" for at in headed):
        return headed
    if headed := headed + [at for at in columns.numbered if found[at]]:
        return headed
    if best is not None and found[best] and not columns.ids:
        return [best]
    if columns.ids or columns.numbered:
        return [*columns.ids, *columns.numbered]
    raise ShatterproofError(
        f"{path} has no column with the ids, e-mail addresses or numbers of this course's "
        "students. Names are not enough: two students may share one."
    )


def _marks_in(
    row: Row, columns: Columns, register: Register
) -> Iterator[tuple[str, float, str | None]]:
    if len(row.cells) > columns.width and re.fullmatch("[0-9]+", row.cells[-1]):
        raise ShatterproofError(
            "it has more cells than the header. Is a decimal comma taken for a separator?"
        )
    for question, column in columns.points.items():
        cell, comment = row.cell(column), row.cell(columns.comments.get(question))
        if not _NO_MARK.fullmatch(cell):
            yield (
                question,
                _points(cell, question, register.issued.points[question]),
                comment or None,
            )


def _points(cell: str, question: str, full: float) -> float:
    found = _POINTS.fullmatch(cell)
    if not found or not (found["whole"] or found["part"]):
        raise ShatterproofError(
            f"'{cell[:40]}' is no number of points for {question}. Write it like 2.5, or leave "
            "the cell empty."
        )
    if found["full"] and _decimal(found["full"]) != full:
        raise ShatterproofError(misfit(cell, question, full))
    points = _decimal(found["whole"] or "0") + _PARTS[found["part"]]
    return points / 100 * full if found["percent"] else points


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))
