"""Feedback pages in a zip for a platform."""

import os
from dataclasses import dataclass
from pathlib import Path

from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Roster, Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import page_path, refresh_feedback
from shatterproof.files.storage import write_atomically
from shatterproof.files.text import read_bytes
from shatterproof.files.zips import zipped
from shatterproof.platforms.addressing import Addresses
from shatterproof.platforms.known import ADDRESSES, DEFAULT_ADDRESSES, FORMS
from shatterproof.platforms.ledger import Ledger, load_ledger
from shatterproof.platforms.listings import Listing, read_listing


@dataclass(frozen=True)
class PackReport:
    packed: tuple[str, ...]
    without_number: tuple[str, ...]
    """Students who have a page, but whose number on the platform is not known."""
    platform: str = "Moodle"
    notes: tuple[str, ...] = ()
    how_to_upload: str = ""


def pack_feedback(
    course: CourseFolder,
    sheet: str,
    output: str | os.PathLike[str],
    *,
    worksheet: str | os.PathLike[str] | None = None,
) -> PackReport:
    """Zip the sheet's feedback for the platform that it was collected from.

    `worksheet` adds the numbers that collecting did not see. A status file of ILIAS is packed too.
    """
    sheet = course.issued(sheet).name
    roster = load_roster(course.root, sheet)
    if not (pages := _pages(course.root, sheet, roster)):
        raise ShatterproofError(f"{sheet} has no feedback yet. Run `shatterproof grade {sheet}`.")
    listing = read_listing(Path(worksheet)) if worksheet else None
    ledger = load_ledger(course.root, sheet)
    addresses = _addresses_for(listing, ledger)(sheet, roster, ledger, listing)
    folders = [folder for folder in addresses.folders() if folder.student in pages]
    if not folders:
        raise ShatterproofError(" ".join([*addresses.notes, addresses.remedy]))
    refresh_feedback(course, sheet)
    pages = _pages(course.root, sheet, roster)  # One for marks that were taken back is gone now.
    folders = [folder for folder in folders if folder.student in pages]
    files = {f"{folder.name}/{sheet}.html": pages[folder.student] for folder in folders}
    files |= addresses.further_files()
    write_atomically(Path(output), zipped({name: read_bytes(path) for name, path in files.items()}))
    packed = dict.fromkeys(one for folder in folders for one in (folder.student, *folder.others))
    left_out = tuple(student for student in pages if student not in packed)
    notes = tuple(addresses.notes)
    return PackReport(tuple(packed), left_out, addresses.platform, notes, addresses.how_to_upload())


def _addresses_for(listing: Listing | None, ledger: Ledger) -> type[Addresses]:
    if listing:
        platforms = {form.platform for form in FORMS if form.fits(listing)}
    else:
        platforms = {layout for key, layout in ledger.layouts.items() if key in ledger.placed}
    fitting = [addresses for addresses in ADDRESSES if addresses.platform in platforms]
    return fitting[0] if len(fitting) == 1 else DEFAULT_ADDRESSES


def _pages(root: Path, sheet: str, roster: Roster) -> dict[str, Path]:
    names = (folder.name for folder in sorted((root / "feedback").glob("*")))
    students = (roster.owner(name) or Student(name) for name in names)
    return {one.id: page for one in students if (page := page_path(root, sheet, one)).is_file()}
