"""Marks into a Moodle worksheet, a Canvas gradebook or an ILIAS status file."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.api import Course
from shatterproof.course.roster import Roster, Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.wording import summary
from shatterproof.files.storage import write_atomically
from shatterproof.platforms.comments import is_summary
from shatterproof.platforms.extensions import heed_extensions
from shatterproof.platforms.forms import Form, Mark
from shatterproof.platforms.ledger import load_ledger, save_ledger
from shatterproof.platforms.listings import Listing, column_named, read_listing
from shatterproof.platforms.matching import Directory
from shatterproof.platforms.names import folded
from shatterproof.platforms.rows import identify_rows, students_of

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


@dataclass(frozen=True)
class FillReport:
    platform: str
    column: str
    filled: tuple[str, ...]
    blank: tuple[str, ...]
    unmatched_rows: tuple[str, ...]
    unmatched_students: tuple[str, ...]
    notes: tuple[str, ...]


def fill_gradebook(
    course: Course,
    sheet: str,
    file: str | os.PathLike[str],
    output: str | os.PathLike[str],
    marks: Mapping[str, Mark] | None = None,
    *,
    column: str | None = None,
) -> FillReport:
    """Write `file` to `output` with the course's marks in it, or with your own `marks`.

    `column` names a Canvas assignment.
    """
    sheet = course.issued(sheet).name
    listing = read_listing(Path(file))
    platform, target = _target(listing, sheet, column)
    roster, ledger = load_roster(course.root, sheet), load_ledger(course.root, sheet)
    given = _marks(course, sheet) if marks is None else marks
    unlisted = [Student(student) for student in given if not roster.get(student)]
    rows = identify_rows(listing, Directory(Roster([*roster.students, *unlisted])), ledger)
    form = Form(listing, target, ledger.comments)
    if marks is None and (notes := heed_extensions(course, sheet, listing, students_of(rows))):
        form.notes += notes
        given = _marks(course, sheet)

    by_id = {canonical_id(student): mark for student, mark in given.items()}
    filled: dict[str, Mark] = {}
    blank = []
    for person, student in students_of(rows).items():
        if rows[person].by_name:
            form.notes.append(f"{student.id}: taken to be {person}, by name.")
        mark = by_id.get(canonical_id(student.id), Mark(None, 0))
        is_for_team = "logins" in listing.columns or (person.is_anonymous and listing.is_by_teams)
        ids = [one.id for one in (roster.teammates(student.id) if is_for_team else [student])]
        if form.enter(person, student.id, mark):
            filled |= dict.fromkeys(ids, mark)
        else:
            blank += ids
    if platform == "Canvas" and course.settings.late.penalty_per_day:
        form.notes.append(_canvas_warning([one for one, mark in filled.items() if mark.penalty]))
    if platform == "ILIAS":
        form.notes.append("The status (passed or failed) is left as it was.")

    write_atomically(Path(output), form.content())
    if "comment" in listing.columns:
        _remember_comments(course, sheet, given.values())
    listed = set(map(canonical_id, [*filled, *blank]))
    return FillReport(
        platform=platform,
        column=listing.header.cells[target],
        filled=tuple(filled),
        blank=tuple(dict.fromkeys(blank)),
        unmatched_rows=tuple(
            f"{p}: {match.reason}" for p, match in rows.items() if not match.student
        ),
        unmatched_students=tuple(one for one in given if canonical_id(one) not in listed),
        notes=tuple(dict.fromkeys(form.notes)),
    )


def _marks(course: Course, sheet: str) -> dict[str, Mark]:
    language = course.issued(sheet).language
    return {
        student: Mark(mark.score, mark.max_score, summary(mark, language), mark.penalty)
        for student, mark in course.marks(sheet).items()
    }


def _remember_comments(course: Course, sheet: str, marks: Iterable[Mark]) -> None:
    if own := {mark.comment for mark in marks if mark.comment and not is_summary(mark.comment)}:
        with course.lock():
            ledger = load_ledger(course.root, sheet)
            ledger.comments = sorted(own.union(ledger.comments))
            save_ledger(course.root, sheet, ledger)


def _canvas_warning(late: Sequence[str]) -> str:
    whose = f" of {', '.join(late)}" if late else ""
    return (
        f"Lateness is already deducted from the marks{whose}. Turn off Canvas's late policy, or "
        "Canvas deducts it again."
    )


def _target(listing: Listing, sheet: str, column: str | None) -> tuple[str, int]:
    path, header = listing.path, listing.header
    if listing.is_status_file:
        return "ILIAS", listing.columns["mark"]
    if not listing.table.delimiter:
        raise ShatterproofError(f"{path} is a workbook. Use the CSV file as it was downloaded.")
    if "participant" in listing.columns:
        if "grade" not in listing.columns or "maximum" not in listing.columns:
            raise ShatterproofError(
                f"{path} lacks the column Grade or Maximum grade. Set the assignment's grade "
                "type to Point in Moodle, and download the worksheet again."
            )
        return "Moodle", listing.columns["grade"]
    if "canvas_id" not in listing.columns or listing.points_possible is None:
        raise ShatterproofError(
            f"{path} is neither a Moodle grading worksheet (English or German), nor a Canvas "
            "gradebook with its row 'Points Possible', nor a status file of ILIAS. Use the file "
            "as it was downloaded."
        )
    titles = {
        index: found[1]
        for index, heading in enumerate(header.cells)
        if (found := _CANVAS_ASSIGNMENT.fullmatch(heading))
    }
    wanted = _title_key(column or sheet)
    named = [index for index, title in titles.items() if _title_key(title) == wanted]
    if len(named) == 1:
        return "Canvas", named[0]
    if column is None and folded(sheet) not in map(folded, header.cells):
        assignments = ", ".join(header.cells[index] for index in titles) or "none"
        raise ShatterproofError(
            f"{path} has no single assignment called {sheet}. Name one with --column. "
            f"It has: {assignments}."
        )
    target = column_named(path, header, column or sheet)
    read_only = listing.points_possible.cell(target).startswith("(")
    if read_only or target in listing.columns.values():
        raise ShatterproofError(f"{path}: '{header.cells[target]}' is no assignment's column.")
    return "Canvas", target


def _title_key(title: str) -> list[str]:
    """Make 'Week 1' the same as week01, but not 'Week 1.1' the same as week11."""
    return [folded(word).lstrip("0") for word in re.findall(r"\d+|[^\W\d_]+", title)]
