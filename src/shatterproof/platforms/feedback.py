"""Feedback pages in the zip that Moodle takes under 'Upload multiple feedback files in a zip'."""

import io
import os
import zipfile
from dataclasses import dataclass
from pathlib import Path

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import refresh_feedback
from shatterproof.files.storage import write_atomically
from shatterproof.files.text import read_bytes
from shatterproof.platforms.gradebooks import identify_rows
from shatterproof.platforms.ledger import load_ledger
from shatterproof.platforms.listings import read_listing
from shatterproof.platforms.matching import Directory
from shatterproof.platforms.names import file_name


@dataclass(frozen=True)
class PackReport:
    packed: tuple[str, ...]
    without_number: tuple[str, ...]
    """Students who have a page, but whose participant number is not known."""


def pack_feedback(
    course: CourseFolder,
    sheet: str,
    output: str | os.PathLike[str],
    *,
    worksheet: str | os.PathLike[str] | None = None,
) -> PackReport:
    """Zip the sheet's feedback. A worksheet adds the numbers that collecting did not see."""
    sheet = course.issued(sheet).name
    roster = load_roster(course.root)
    participants = load_ledger(course.root, sheet).participants
    if worksheet:
        listing = read_listing(Path(worksheet))
        matches = identify_rows(listing, Directory(roster), participants)
        for person, match in zip(listing.people, matches, strict=True):
            if person.participant and match.student:
                participants[person.participant] = match.student.id
    pages = {
        folder.name: page
        for folder in sorted((course.root / "feedback").glob("*"))
        if (page := folder / sheet / f"{sheet}.html").is_file()
    }
    if not pages:
        raise ShatterproofError(f"{sheet} has no feedback yet. Run `shatterproof grade {sheet}`.")
    numbers = {student: number for number, student in participants.items() if student in pages}
    if not numbers:
        raise ShatterproofError(
            f"Moodle's participant numbers for {sheet} are not known. Give the assignment's "
            "grading worksheet, or collect its zip."
        )
    refresh_feedback(course, sheet)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for student_id, number in numbers.items():
            student = roster.get(student_id)
            # Moodle splits at underscores, and before 4.1 it needs the last one.
            name = file_name((student and student.name) or student_id).replace("_", " ")
            folder = f"{name}_{number}_assignsubmission_file_"
            archive.writestr(f"{folder}/{sheet}.html", read_bytes(pages[student_id]))
    write_atomically(Path(output), stream.getvalue())
    return PackReport(tuple(numbers), tuple(student for student in pages if student not in numbers))
