"""Draws and checks the variants of a sheet's questions."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from shatterproof.course.folder import CourseFolder
from shatterproof.course.sheets import Sheet
from shatterproof.errors import ShatterproofError, warn_author
from shatterproof.files.pictures import picture_faults, picture_folders
from shatterproof.files.yaml_files import Document
from shatterproof.questions.base import Question
from shatterproof.questions.pools import Drawing, Drawn
from shatterproof.verification.checks import Report, verify_tasks

Progress = Callable[[int, int], None]


def checked_pools(
    course: CourseFolder,
    sheet: Sheet,
    document: Document,
    questions: Sequence[Question],
    progress: Progress | None = None,
) -> tuple[dict[str, Drawn], dict[str, Report]]:
    """Draw and check these questions of the sheet, or raise with the faults of all of them."""
    warn_of_pictures(document)
    drawn, checks, faults = {}, {}, []

    def advance(position: int, done: int, total: int) -> None:
        if progress:
            passed = position * sheet.variants + done * sheet.variants // total
            progress(passed, len(questions) * sheet.variants)

    for position, question in enumerate(questions):
        advance(position, 0, 1)
        try:
            pool = drawn[question.id] = draw(course, sheet, document, question)
            if pool.tasks:
                report = check(pool, partial(advance, position))
                checks[question.id] = require_passed(question.id, report)
        except ShatterproofError as error:
            faults.append(str(error))
        advance(position, 1, 1)
    if faults:
        raise ShatterproofError("\n".join(faults))
    return drawn, checks


def warn_of_pictures(document: Document) -> None:
    for place, fault in picture_faults(document.data, picture_folders(Path(document.name))):
        warn_author(f"{document.where(place)}: {fault}")


def draw(course: CourseFolder, sheet: Sheet, document: Document, question: Question) -> Drawn:
    seed = json.dumps([course.settings.seed, sheet.name, question.id])
    place = "questions", sheet.questions.index(question)
    return question.draw_pool(
        Drawing(course.root, seed, sheet.variants, lambda keys: document.where([*place, *keys]))
    )


def check(drawn: Drawn, progress: Progress | None = None) -> Report:
    return verify_tasks([*drawn.tasks, *drawn.hidden], progress)


def require_passed(question: str, report: Report) -> Report:
    if not report.passed:
        failures = "\n  ".join(report.failures)
        raise ShatterproofError(f"{question} fails its checks, so nothing is issued:\n  {failures}")
    return report
