"""Rebuilds a handed-in notebook around the sheet's own cells, keeping all the student wrote.

Tags and other metadata are left behind. Outputs are passed on as they came, and are not trusted.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from shatterproof.errors import ShatterproofError
from shatterproof.files.text import decode
from shatterproof.notebooks.cells import SheetCell
from shatterproof.notebooks.one_file import FILES_CELL, without_files
from shatterproof.notebooks.outputs import text_of

MAX_CELLS = 2000
_PASTED_TYPE = re.compile(r"image/(png|jpeg|gif|webp|hei[cf]|tiff)|application/pdf")


@dataclass(frozen=True)
class StudentCell:
    cell_type: str
    source: str
    claims: str = ""
    """The id of the sheet's cell that this one is, or says it is."""
    copy_of: str = ""
    """For a cell of the student's own, the id that it came with."""
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)
    """Pictures pasted into a text cell, such as a photo of a proof."""
    outputs: tuple[dict[str, Any], ...] = ()
    count: int | None = None
    """The number of its last run."""


@dataclass(frozen=True)
class Repaired:
    cells: tuple[StudentCell, ...]
    """Each of the sheet's cells exactly once, among the student's own."""
    notes: tuple[tuple[str, str], ...]
    """What was mended, as pairs of a code and a cell's id."""


def read_cells(content: bytes, name: str) -> list[StudentCell]:
    try:
        document = json.loads(decode(content))
    except (ValueError, RecursionError):
        document = None
    if isinstance(document, dict) and "worksheets" in document:
        raise ShatterproofError(f"{name} is in nbformat 3. Open it in Jupyter and save it again.")
    cells = document.get("cells") if isinstance(document, dict) else None
    if not isinstance(cells, list):
        raise ShatterproofError(f"{name} is not a Jupyter notebook, or it is cut off.")
    if len(cells) > MAX_CELLS:
        raise ShatterproofError(f"{name} has more than {MAX_CELLS} cells.")
    read = (_student_cell(cell) for cell in cells if isinstance(cell, dict))
    return [cell for cell in read if cell.source or cell.claims != FILES_CELL]


def _student_cell(cell: dict[str, object]) -> StudentCell:
    claims: object = cell
    for key in ("metadata", "nbgrader", "grade_id"):
        claims = claims.get(key) if isinstance(claims, dict) else None
    outputs, count = cell.get("outputs"), cell.get("execution_count")
    return StudentCell(
        "code" if cell.get("cell_type") == "code" else "markdown",
        without_files(text_of(cell.get("source"))),
        claims if isinstance(claims, str) else text_of(cell.get("id")),
        attachments=_pictures(cell.get("attachments")),
        outputs=tuple(o for o in outputs if isinstance(o, dict)) if type(outputs) is list else (),
        count=count if isinstance(count, int) else None,
    )


def _pictures(attachments: object) -> dict[str, dict[str, str]]:
    return {
        text_of(name): {kind: re.sub(r"[^A-Za-z0-9+/=]+", "", text_of(data))}
        for name, forms in (attachments.items() if isinstance(attachments, dict) else ())
        for kind, data in (forms.items() if isinstance(forms, dict) else ())
        if _PASTED_TYPE.fullmatch(kind)
    }


def repair(submitted: Sequence[StudentCell], sheet: Sequence[SheetCell]) -> Repaired:
    cells = list(submitted)
    notes = []
    places: dict[int, SheetCell] = {}
    known = {own.id for own in sheet}
    for own in sheet:
        found = [at for at, cell in enumerate(cells) if cell.claims == own.id]
        if len(found) > 1:
            notes.append(("copied-cell", own.id))
        found = found or [
            at
            for at, cell in enumerate(cells)
            if cell.claims not in known and at not in places and _looks_like(cell, own)
        ]
        if found:
            place = min(found, key=lambda at: cells[at].cell_type != own.cell_type)
            places[place] = own
            if cells[place].cell_type != own.cell_type:
                notes.append(("changed-cell-type", own.id))
    rebuilt: list[StudentCell] = []
    for at, cell in enumerate(cells):
        added = replace(cell, claims="", copy_of=cell.claims if cell.claims in known else "")
        rebuilt += _as_sheet_cell(added, places[at]) if at in places else [added]
    present = {own.id for own in places.values()}
    position = len(rebuilt)
    for own in reversed(sheet):
        if own.id in present:
            position = next(at for at, cell in enumerate(rebuilt) if cell.claims == own.id)
            continue
        position = position if own.question or own.id.startswith("text") else 0
        rebuilt.insert(position, StudentCell(own.cell_type, own.source, own.id))
        if own.role != "text":
            notes.append(("deleted-cell", own.id))
    return Repaired(tuple(rebuilt), tuple(notes))


def _looks_like(cell: StudentCell, own: SheetCell) -> bool:
    """Recognise a cell that lost its metadata, as on Colab."""
    if own.role == "id":
        return bool(re.search(r"^STUDENT\s*=", cell.source, re.MULTILINE))
    if own.role == "answer":
        call = rf"\b{own.id}\.answer\b" if cell.cell_type == "code" else rf"^{own.id}\.answer\("
        return bool(re.search(call, cell.source, re.MULTILINE))
    if own.role == "written":
        return cell.source.startswith(own.source.partition(":")[0] + ":")
    return cell.source.strip() == own.source.strip()


def _as_sheet_cell(cell: StudentCell, own: SheetCell) -> list[StudentCell]:
    cell = replace(cell, cell_type=own.cell_type, copy_of="")
    if own.is_editable:
        return [replace(cell, claims=own.id)]
    restored = StudentCell(own.cell_type, own.source, own.id)
    # A locked cell can be edited outside Jupyter, and may then hold an answer.
    if own.cell_type == "code":
        return [restored] if cell.source.strip() == own.source.strip() else [cell, restored]
    # Text that only differs by its points or its date is from an earlier release of the sheet.
    if own.question:
        has_work = _below_title(cell.source) not in ("", _below_title(own.source))
    else:
        has_work = len(cell.source) > len(own.source) + 10
    return [restored, cell] if has_work else [restored]


def _below_title(source: str) -> str:
    return re.sub(r"\A## .*", "", source).strip()


def sections(cells: Sequence[StudentCell], sheet: Sequence[SheetCell]) -> list[str]:
    """For each cell, the question that it belongs to; "" before the first one."""
    questions = {own.id: own.question for own in sheet}
    names = "|".join({own.question for own in sheet if own.role == "answer"}) or "$^"
    found, current = [], ""
    for cell in cells:
        current = questions.get(cell.claims, current)
        answered = re.findall(rf"\b({names})\.answer\b", cell.source) if not cell.claims else []
        found.append(answered[0] if answered and cell.cell_type == "code" else current)
    return found


def work_in(cells: Sequence[StudentCell], sheet: Sequence[SheetCell]) -> tuple[str, ...]:
    """The sources that the student wrote, apart from their id. Empty for an untouched sheet."""
    roles = {own.id: own.role for own in sheet}
    return tuple(
        cell.source.strip()
        for cell in cells
        if not is_untouched(cell, sheet) and roles.get(cell.claims) not in ("id", "text")
    )


def is_untouched(cell: StudentCell, sheet: Sequence[SheetCell]) -> bool:
    source = cell.source.strip()
    return not source or any(source == own.source.strip() for own in sheet)


def typed_id(cells: Sequence[StudentCell]) -> str:
    """The id as it is written, which is known even if its cell then fails to run."""
    source = next(cell.source for cell in cells if cell.claims == "student")
    lines = re.findall(r"""^STUDENT *= *(?:(["'])([^"'\\\n]*)\1|(\d+)) *(?:#.*)?$""", source, re.M)
    return str(lines[-1][1] or lines[-1][2]).strip() if lines else ""
