"""Brings marks into the log, from a packet's file or from a table."""

import os
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args
from zipfile import is_zipfile

from shatterproof.course.decisions import Adjustment, Decisions, log_path, store_log
from shatterproof.course.folder import CourseFolder
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.storage import undone_on_error
from shatterproof.files.text import read_text
from shatterproof.grading import grade_sheet
from shatterproof.packets.marks_files import read_marks_file
from shatterproof.packets.marks_tables import read_marks_table
from shatterproof.register.batches import Incoming, OnConflict, weigh
from shatterproof.register.reading import Register, read_register
from shatterproof.register.terms import require_applied_terms
from shatterproof.submissions.runners import RunnerOnDemand

MAX_FILE_BYTES = 10 * 2**20
File = str | os.PathLike[str]


@dataclass(frozen=True)
class Imported:
    file: Path
    entries: list[Adjustment]
    """What was added to the log, or in a dry run would be."""
    unchanged: int
    conflicts: list[str]


def import_marks(
    course: CourseFolder,
    sheet: str,
    files: File | Iterable[File],
    *,
    by: str | None = None,
    on_conflict: OnConflict = "stop",
    dry_run: bool = False,
) -> list[Imported]:
    """A fault in any file raises, and nothing is applied. A conflict stops only its own file.

    `by` names the marker where the file does not. With `on_conflict`, the marks in conflict are
    left out (`skip`) or applied anyway (`replace`).
    """
    if on_conflict not in get_args(OnConflict):
        hint = suggestion(on_conflict, get_args(OnConflict))
        raise ShatterproofError(f"'{on_conflict}' is no way to settle a conflict. {hint}")
    paths = [Path(files)] if isinstance(files, str | os.PathLike) else list(map(Path, files))
    with nullcontext() if dry_run else course.lock():
        require_applied_terms(course, course.issued(sheet))
        register = read_register(course, sheet, adopting="never" if dry_run else "always")
        # An import that was killed has left marks in the log that nothing shows yet.
        stamp = register.view.stamp
        shown = min(stamp.entries if stamp else 0, len(register.decisions.log))
        imported = []
        for path in paths:
            marks = [replace(one, by=one.by or by or "") for one in _read(register, path)]
            batch = weigh(register, path.name, marks, on_conflict)
            imported.append(Imported(path, batch.entries, batch.unchanged, batch.conflicts))
            decisions = Decisions([*register.decisions.log, *batch.entries])
            register = replace(register, decisions=decisions)
        students = {entry.students[0] for entry in register.decisions.log[shown:] if entry.source}
        if students and not dry_run:
            _apply(register, sorted(students))
    return imported


def _read(register: Register, path: Path) -> list[Incoming]:
    if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
        is_packet = path.suffix.lower() in (".html", ".htm")
        raise ShatterproofError(
            _IS_A_PACKET.format(path) if is_packet else f"{path} is past the limit of 10 MB."
        )
    text = "" if is_zipfile(path) else read_text(path).lstrip()  # A workbook is no text.
    if text.lower().startswith("<!doctype html"):
        raise ShatterproofError(_IS_A_PACKET.format(path))
    if text.startswith("{") or path.suffix.lower() == ".json":
        return read_marks_file(register, path, text)
    return read_marks_table(register, path)


_IS_A_PACKET = "{} is a packet, which holds no marks. Its button 'Save marks' writes their file."


def _apply(register: Register, students: list[str]) -> None:
    course, sheet = register.course, register.issued.name
    with undone_on_error(log_path(course.root, sheet)):
        store_log(course.root, sheet, register.decisions.log)
        grade_sheet(course, sheet, RunnerOnDemand(course.root), students=students, running="none")
