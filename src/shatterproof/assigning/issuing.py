"""Issues a sheet: freezes its pools and builds its notebook. An issued task never changes."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from shatterproof.assigning.pools import Pool, draw_pool
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet, issued_path
from shatterproof.course.sheets import in_language, read_sheet
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import GRADEBOOK_FILE, open_gradebook
from shatterproof.notebooks import cells
from shatterproof.notebooks.bundle import helper_name
from shatterproof.register.terms import apply_due, apply_points, require_same_questions
from shatterproof.times import parse_moment, shown
from shatterproof.verification.checks import Report


@dataclass(frozen=True)
class AssignReport:
    checks: dict[str, Report]
    """For each question that was drawn now. The others kept their variants."""
    notebook: Path
    archive: Path
    """The release as one zip, to upload for students."""


def assign_sheet(course: CourseFolder, name: str, *, redraw: bool = False) -> AssignReport:
    sheet, document = read_sheet(course.sheet_file(name))
    with course.lock():
        is_issued = issued_path(course.root, sheet.name).exists()
        earlier = course.issued(sheet.name) if is_issued else None
        handed_in = any(course.root.glob(f"submitted/*/{sheet.name}"))
        if earlier and redraw and handed_in:
            raise ShatterproofError(f"{sheet.name} has submissions, so it cannot be drawn again.")
        salt = hashlib.sha256(f"public salt {course.settings.seed}".encode()).hexdigest()[:32]
        language = sheet.language or course.settings.language
        issued = IssuedSheet(course.root, sheet, salt, language, {}, {}, ())
        if earlier and not redraw:
            require_same_questions(earlier, sheet, document)
            issued = replace(
                issued, salt=earlier.salt, pools={**earlier.pools}, hidden={**earlier.hidden}
            )
        new = [one for one in sheet.marked if one.exercise and one.id not in issued.pools]
        drawn = {question.id: draw_pool(course, sheet, document, question) for question in new}
        checks = {question: _freeze(issued, question, pool) for question, pool in drawn.items()}
        issued = replace(issued, cells=tuple(_notebook_cells(course, issued)))
        if earlier and handed_in and {c.id for c in earlier.cells} != {c.id for c in issued.cells}:
            raise ShatterproofError(
                f"{sheet.name} has submissions, so no question or text can be added or removed."
            )
        if earlier and (course.root / GRADEBOOK_FILE).exists():
            with open_gradebook(course.root) as gradebook:
                if gradebook.has_sheet(sheet.name):
                    apply_points(issued, gradebook)
        # Importing nbgrader takes seconds, which a typo in the sheet should not have to wait for.
        from shatterproof.assigning.releasing import write_release

        issued.store()
        notebook, archive = write_release(course, issued)
        with open_gradebook(course.root) as gradebook:
            apply_due(course, sheet, gradebook)
    return AssignReport(checks, notebook, archive)


def verify_sheet(course: CourseFolder, name: str) -> dict[str, Report]:
    """Check each question's issued variants, or those that `assign` would draw."""
    sheet, document = read_sheet(course.sheet_file(name))
    issued = course.issued(name) if issued_path(course.root, sheet.name).exists() else None
    return {
        question.id: (
            Pool(issued.pool(question.id), [])
            if issued and question.id in issued.pools
            else draw_pool(course, sheet, document, question)
        ).verify()
        for question in sheet.marked
        if question.exercise
    }


def _freeze(issued: IssuedSheet, question: str, pool: Pool) -> Report:
    report = pool.verify()
    if not report.passed:
        failures = "\n  ".join(report.failures)
        raise ShatterproofError(f"{question} fails its checks, so nothing is issued:\n  {failures}")
    issued.pools[question] = [task.instance for task in pool.tasks]
    if pool.hidden:
        issued.hidden[question] = [task.instance for task in pool.hidden]
    return report


def _notebook_cells(course: CourseFolder, issued: IssuedSheet) -> list[cells.SheetCell]:
    sheet, language, zone = issued.sheet, issued.language, course.timezone
    made = cells.opening_cells(
        sheet.title_in(language),
        shown(parse_moment(sheet.due, zone), zone) if sheet.due else "",
        course.settings.id_hint(language),
        helper_name(sheet.name),
        sheet.exercise_ids,
        language,
    )
    for number, question in enumerate(sheet.questions, 1):
        if question.text:
            made.append(
                cells.SheetCell(f"text-{number}", "text", in_language(question.text, language))
            )
        elif question.written:
            prompt = in_language(question.written, language)
            made += cells.written_cells(question.id, question.points, prompt, language)
        else:
            example, asks_function = issued.task(question.id, 0), question.mode == "function"
            made += cells.exercise_cells(
                question.id, question.points, example, asks_function, language
            )
    return made
