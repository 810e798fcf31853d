"""Marks into a downloaded Moodle worksheet or Canvas gradebook, with every other cell as it was."""

import html
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.api import Course
from shatterproof.course.roster import Roster, Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.wording import summary
from shatterproof.files.storage import write_atomically
from shatterproof.files.tables import inert, with_cells
from shatterproof.files.text import decode, read_bytes
from shatterproof.platforms.ledger import load_ledger
from shatterproof.platforms.listings import Listing, Person, column_named, read_listing
from shatterproof.platforms.matching import Directory, Match, without_rivals
from shatterproof.platforms.names import folded

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \(\d+\)")


@dataclass(frozen=True)
class Mark:
    """A score of None (nothing handed in, or needs review) is never written as a number."""

    score: float | None
    max_score: float
    comment: str = ""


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
    if marks is None:
        language = course.issued(sheet).language
        marks = {
            student: Mark(mark.score, mark.max_score, summary(mark, language))
            for student, mark in course.marks(sheet).items()
        }
    listing = read_listing(Path(file))
    platform, target = _target(listing, sheet, column)
    roster = load_roster(course.root)
    unlisted = [Student(student) for student in marks if not roster.get(student)]
    directory = Directory(Roster([*roster.students, *unlisted]))
    matches = identify_rows(listing, directory, load_ledger(course.root, sheet).participants)

    waiting = {canonical_id(student): student for student in marks}
    cells: dict[tuple[int, int], str] = {}
    filled, blank, unmatched, notes = [], [], [], []
    for person, match in zip(listing.people, matches, strict=True):
        if match.student is None:
            unmatched.append(f"{person}: {match.reason}")
            continue
        student, present = match.student.id, person.row.cell(target)
        key = waiting.pop(canonical_id(student), None)
        mark = Mark(None, 0) if key is None else marks[key]
        if match.by_name:
            notes.append(f"{student}: taken to be {person}, by name.")
        if obstacle := _obstacle(listing, person, mark, present):
            notes.append(f"{student}: not filled in, because {obstacle}.")
            blank.append(student)
            continue
        if mark.comment and "comment" in listing.columns:
            cells[person.row.line, listing.columns["comment"]] = _as_html(mark.comment)
        if mark.score is None:
            blank.append(student)
            continue
        maximum = _maximum(listing, person, target)
        cells[person.row.line, target] = _grade(listing, mark.score, mark.max_score, maximum)
        filled.append(student)
        scaled = f"Scores out of {mark.max_score:g} are scaled to the maximum of {maximum}."
        if _number(maximum) not in (0, mark.max_score) and scaled not in notes:
            notes.append(scaled)

    text = decode(read_bytes(listing.path), keep_mark=True)
    write_atomically(Path(output), with_cells(text, listing.table, cells))
    return FillReport(
        platform=platform,
        column=listing.header.cells[target],
        filled=tuple(filled),
        blank=tuple(blank),
        unmatched_rows=tuple(unmatched),
        unmatched_students=tuple(waiting.values()),
        notes=tuple(notes),
    )


def identify_rows(
    listing: Listing, directory: Directory, participants: Mapping[str, str]
) -> list[Match]:
    """Go by a row's own ids, then by the participant numbers that collecting learnt."""
    people = listing.people
    matches = directory.identify_all([person.details for person in people])
    numbered = set(participants.values())
    if (
        "participant" in listing.columns
        and not any(person.participant in participants for person in people)
        and any(match.student and match.student.id in numbered for match in matches)
    ):
        raise ShatterproofError(
            f"{listing.path} has other participant numbers than the submissions collected for "
            "this sheet. Download the worksheet of the same assignment."
        )
    for index, (person, match) in enumerate(zip(people, matches, strict=True)):
        known = directory.roster.get(participants.get(person.participant, ""))
        if known and (match.by_name or not match.student):
            matches[index] = Match(known)
    return without_rivals(matches)


def _target(listing: Listing, sheet: str, column: str | None) -> tuple[str, int]:
    path, header = listing.path, listing.header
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
            f"{path} is neither a Moodle grading worksheet (English or German) nor a Canvas "
            "gradebook with its row 'Points Possible'. Use the file as it was downloaded."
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


def _obstacle(listing: Listing, person: Person, mark: Mark, present: str) -> str:
    if mark.score is None:
        return f"there is no mark; the file's {present} stays" if folded(present) else ""
    if present.upper() in ("EX", "N/A"):
        return f"Canvas has {present} there"
    if folded(listing.cell(person, "changeable")) in ("no", "nein"):
        return "Moodle has locked the grade"
    if "participant" in listing.columns and not 0 <= round(mark.score, 9) <= mark.max_score:
        return f"Moodle would ignore {mark.score:g} out of {mark.max_score:g}"
    return ""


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


def _as_html(comment: str) -> str:
    """Moodle shows comments as HTML, where an entity also keeps a formula from starting."""
    text = "<br>".join(html.escape(comment, quote=False).splitlines())
    return text if inert(text) == text else f"&#{ord(text[0])};{text[1:]}"
