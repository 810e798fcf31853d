"""Issues a sheet: freezes its pools and builds its notebook. An issued task never changes."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from shatterproof.assigning.ownership import require_room
from shatterproof.assigning.pools import Progress, checked_pools, verified_pools
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet, issued_path
from shatterproof.course.roster import kept_teams_path
from shatterproof.course.sheets import Sheet, read_sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import store_json
from shatterproof.notebooks.bundle import helper_name
from shatterproof.notebooks.cells import SheetCell, opening_cells
from shatterproof.questions.pools import Drawn
from shatterproof.register.syncing import sync_gradebook
from shatterproof.register.terms import put_in_force, require_same_questions
from shatterproof.times import shown
from shatterproof.verification.checks import Report


@dataclass(frozen=True)
class AssignReport:
    checks: dict[str, Report]
    """For each question that was drawn now. The others kept their variants."""
    notebook: Path
    archive: Path | None
    """The release as one zip, to upload for students. An exam has none."""


def assign_sheet(
    course: CourseFolder, name: str, *, redraw: bool = False, progress: Progress | None = None
) -> AssignReport:
    sheet, document = read_sheet(course.sheet_file(name))
    with course.lock():
        earlier = _issued_earlier(course, sheet)
        require_room(course.root, sheet.name, earlier)
        course.warn_of_nbgrader_settings()
        handed_in = any(course.root.glob(f"submitted/*/{sheet.name}"))
        if earlier and redraw and handed_in:
            raise ShatterproofError(f"{sheet.name} has submissions, so it cannot be drawn again.")
        kept = None if redraw else earlier
        if kept:
            require_same_questions(kept, sheet, document)
        new = [one for one in sheet.marked if not (kept and one.id in kept.pools)]
        drawn, checks = checked_pools(course, sheet, document, new, progress)
        issued = _frozen(course, sheet, kept, drawn)
        if earlier and handed_in and {c.id for c in earlier.cells} != {c.id for c in issued.cells}:
            raise ShatterproofError(
                f"{sheet.name} has submissions, so no question or text can be added or removed."
            )
        # Importing nbgrader takes seconds, which a typo in the sheet should not have to wait for.
        from shatterproof.assigning.releasing import write_release

        if not any(course.root.glob(f"results/{sheet.name}/*.json")):
            teams = kept_teams_path(course.root, sheet.name)
            if sheet.exam:
                store_json(teams, {"teams": {}})  # All sit it alone.
            elif earlier and earlier.sheet.exam:
                teams.unlink(missing_ok=True)
        put_in_force(course, earlier, issued, with_its_deadline=True)
        notebook, archive = write_release(course, issued)
        sync_gradebook(course, issued)
    return AssignReport(checks, notebook, archive)


def verify_sheet(course: CourseFolder, name: str) -> dict[str, Report]:
    """Check each question's issued variants, or those that `assign` would draw."""
    sheet, document = read_sheet(course.sheet_file(name))
    return verified_pools(course, sheet, document, _issued_earlier(course, sheet))


def _issued_earlier(course: CourseFolder, sheet: Sheet) -> IssuedSheet | None:
    return course.issued(sheet.name) if issued_path(course.root, sheet.name).exists() else None


def _frozen(
    course: CourseFolder, sheet: Sheet, kept: IssuedSheet | None, drawn: dict[str, Drawn]
) -> IssuedSheet:
    salt = hashlib.sha256(f"public salt {course.settings.seed}".encode()).hexdigest()[:32]
    pools = {q: [task.instance for task in one.tasks] for q, one in drawn.items() if one.tasks}
    hidden = {q: [task.instance for task in one.hidden] for q, one in drawn.items() if one.hidden}
    issued = IssuedSheet(
        course.root,
        sheet,
        kept.salt if kept else salt,
        sheet.language or course.settings.language,
        {**(kept.pools if kept else {}), **pools},
        {**(kept.hidden if kept else {}), **hidden},
        cells=(),
    )
    return replace(issued, cells=tuple(_notebook_cells(course, issued)))


def _notebook_cells(course: CourseFolder, issued: IssuedSheet) -> list[SheetCell]:
    sheet, language, zone = issued.sheet, issued.language, course.timezone
    cells = opening_cells(
        sheet.title_in(language),
        shown(sheet.deadline(zone), zone),
        course.settings.id_hint(language),
        helper_name(sheet.name),
        issued.with_variants,
        language,
    )
    for position, entry in enumerate(sheet.questions, 1):
        cells += entry.cells(issued.pool(entry.id).example(), language, position)
    return cells
