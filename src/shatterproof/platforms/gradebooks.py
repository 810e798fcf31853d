"""Marks into the table that a platform has given out for them."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.api import Course
from shatterproof.course.roster import Roster, Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.wording import summary
from shatterproof.files.storage import write_atomically
from shatterproof.platforms.comments import is_summary
from shatterproof.platforms.forms import Form, Mark
from shatterproof.platforms.known import FORMS
from shatterproof.platforms.ledger import load_ledger, save_ledger
from shatterproof.platforms.listings import Listing, read_listing, students_of
from shatterproof.platforms.matching import Directory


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

    `column` names the assignment in a gradebook that has several.
    """
    sheet = course.issued(sheet).name
    listing = read_listing(Path(file))
    form = _form_for(listing)(listing, load_ledger(course.root, sheet), sheet, column)
    roster = load_roster(course.root, sheet)
    given = _marks(course, sheet) if marks is None else marks
    unlisted = [Student(student) for student in given if not roster.get(student)]
    rows = form.rows(Directory(Roster([*roster.students, *unlisted])))
    if marks is None and (notes := form.heed(course, students_of(rows))):
        form.notes += notes
        given = _marks(course, sheet)

    by_id = {canonical_id(student): mark for student, mark in given.items()}
    filled: dict[str, Mark] = {}
    blank = []
    for person, student in students_of(rows).items():
        if rows[person].by_name:
            form.notes.append(f"{student.id}: taken to be {person}, by name.")
        mark = by_id.get(canonical_id(student.id), Mark(None, 0))
        meant = roster.teammates(student.id) if form.stands_for_team(person) else [student]
        ids = [one.id for one in meant]
        if form.enter(person, student.id, mark):
            filled |= dict.fromkeys(ids, mark)
        else:
            blank += ids
    form.notes += form.closing_notes(course, filled)

    write_atomically(Path(output), form.content())
    if "comment" in listing.columns:
        _remember_comments(course, sheet, given.values())
    listed = set(map(canonical_id, [*filled, *blank]))
    return FillReport(
        platform=form.platform,
        column=listing.header.cells[form.target],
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


def _form_for(listing: Listing) -> type[Form]:
    form = next((form for form in FORMS if form.fits(listing)), None)
    if not listing.table.delimiter and not (form and form.takes_workbooks):
        raise ShatterproofError(
            f"{listing.path} is a workbook. Use the CSV file as it was downloaded."
        )
    if form is None:
        known = ", nor ".join(form.description for form in FORMS)
        raise ShatterproofError(
            f"{listing.path} is neither {known}. Use the file as it was downloaded."
        )
    return form
