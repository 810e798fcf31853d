"""What the header of a table of marks says about its columns."""

import re
from dataclasses import dataclass, field

from shatterproof.core.points import points_text
from shatterproof.course.headings import ID_KINDS, is_from_canvas, kind_of_column
from shatterproof.course.issued import IssuedSheet
from shatterproof.files.tables import Row

_NUMBERING = ("nr", "no", "number", "nummer")
_MARKER = re.compile(r"tutor(_?in)?|ta|by|marker|marked_by|grader|korrektor(_?in)?|korrigiert_von")
_COMMENT = r"comments?|feedback|kommentare?|anmerkung(?:en)?|bemerkung(?:en)?"
_POINTS = r"points|pts|score|marks?|punkte|pkt"
_BY_NUMBER = re.compile(
    r"(?P<word>q|question|problem|exercise|ex|task|a|aufgabe|aufg|frage|nr)?_?0*(?P<number>\d+[a-z]?)"
)
# As in `q4 (4 points)`, `q4 [max. 4]` or `q4 /4`.
_OUT_OF = re.compile(r"(?:[(\[/]|\bmax\b)[^\d()\[\]]*(\d+(?:[.,]\d+)?)?[^\d]*$")


@dataclass(frozen=True)
class Columns:
    line: int
    width: int
    points: dict[str, int] = field(default_factory=dict)
    comments: dict[str, int] = field(default_factory=dict)
    ids: dict[int, str] = field(default_factory=dict)
    """Those that are headed as ids, each with its kind."""
    numbered: list[int] = field(default_factory=list)
    """Those headed `No.` or the like, which hold ids or just count the rows."""
    others: list[int] = field(default_factory=list)
    """All that may hold ids, whatever their heading."""
    markers: list[int] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def marker(self) -> int | None:
        return self.markers[0] if self.markers else None


def columns_of(row: Row, issued: IssuedSheet) -> Columns | None:
    """`None` if this row is no header, but a title, say."""
    columns, general = Columns(row.line, len(row.cells)), []
    keys = [_key(_OUT_OF.sub("", cell.casefold())) for cell in row.cells]
    kinds = [kind_of_column(key) for key in keys]
    if is_from_canvas(keys) and "id" in keys:
        kinds[keys.index("id")] = "canvas_id"
    ids = {at: kind for at, kind in enumerate(kinds) if kind and kind in (*ID_KINDS, "team")}
    has_ids = bool(ids) or any(key in _NUMBERING for key in keys)
    for position, (cell, key) in enumerate(zip(row.cells, keys, strict=True)):
        subject, is_comment = re.subn(rf"^({_COMMENT})(_|$)|_({_COMMENT})$", "", key)
        subject = re.sub(rf"^({_POINTS})_|_({_POINTS})$", "", subject)
        question = _question(key, issued, has_ids) or _question(subject, issued, has_ids)
        if question:
            taken = columns.comments if is_comment and key != question else columns.points
            if taken.setdefault(question, position) != position:
                columns.faults.append(f"two columns are for {question}.")
            columns.faults.extend(_other_maximum(cell, question, issued.points[question]))
        elif is_comment and not subject:
            general.append(position)
        elif (numbered := _BY_NUMBER.fullmatch(subject)) and (numbered["word"] or has_ids):
            known = ", ".join(issued.points)
            parts = " Add up a question's parts in one column." * numbered["number"][-1].isalpha()
            columns.faults.append(f"{issued.name} has no question '{cell}', only {known}.{parts}")
        elif _MARKER.fullmatch(key):
            columns.markers.append(position)
        else:
            columns.others.append(position)
            columns.numbered.extend([position] if key in _NUMBERING else [])
            if position in ids:
                columns.ids[position] = ids[position]
    for position in general:  # A comment with no question in its heading is on the one before it.
        before = [name for name, at in columns.points.items() if at < position]
        if before and (len(general) > 1 or len(columns.points) == 1):
            columns.comments.setdefault(before[-1], position)
        else:
            example = next(iter(columns.points), "q1")
            columns.faults.append(
                f"'{row.cells[position]}' does not say which question it is on. "
                f"Head it '{example} comment', or 'notes' to leave it out."
            )
    is_header = len(row.cells) > 1 and (columns.points or (has_ids and columns.faults))
    return columns if is_header else None


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "_", text).strip("_")


def _question(key: str, issued: IssuedSheet, beside_ids: bool) -> str | None:
    """By its id; or by the number in its id, as `Aufgabe 4` for q4."""
    ids = {_key(name.casefold()): name for name in issued.points}
    numbered = _BY_NUMBER.fullmatch(key)
    if key in ids or not (numbered and (numbered["word"] or beside_ids)):
        return ids.get(key)
    fitting = [ids[one] for one in ids if re.sub(r"^\D*0*", "", one) == numbered["number"]]
    return fitting[0] if len(fitting) == 1 else None


def _other_maximum(cell: str, question: str, full: float) -> list[str]:
    stated = _OUT_OF.search(cell.casefold())
    if stated and stated[1] and float(stated[1].replace(",", ".")) != full:
        return [misfit(cell, question, full)]
    return []


def misfit(cell: str, question: str, full: float) -> str:
    return f"'{cell}' does not fit {question}, which is out of {points_text(full)}."
