"""Draws and checks the variants of a sheet's questions."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from shatterproof.core.exercise import AnyExercise
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.sheets import Sheet, read_sheet
from shatterproof.errors import ShatterproofError, suggestion, warn_author
from shatterproof.files.pictures import picture_faults, picture_folders
from shatterproof.files.yaml_files import Document
from shatterproof.own.places import Where
from shatterproof.questions.base import Question
from shatterproof.questions.pools import Drawing, Drawn
from shatterproof.verification.checks import Report, verify, verify_tasks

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


def verified_pools(
    course: CourseFolder, sheet: Sheet, document: Document, issued: IssuedSheet | None
) -> dict[str, Report]:
    """Check the issued variants with the keys as they now stand, or those that would be drawn."""
    warn_of_pictures(document)
    reports = {}
    for question in sheet.marked:
        try:
            if issued and question.id in issued.pools:
                chosen = question.located_exercise(course.root, _where(sheet, document, question))
                assert chosen
                stored = issued.pools[question.id], issued.hidden.get(question.id, ())
                pool = Drawn(*(list(map(chosen.restore, instances)) for instances in stored))
                chosen.check_drawn([*pool.tasks, *pool.hidden])
            else:
                pool = draw(course, sheet, document, question)
            if pool.tasks:
                reports[question.id] = check(pool)
        except ShatterproofError as error:
            reports[question.id] = Report(question.label, 0, 0, None, None, (str(error),))
    return reports


def verified_exercise(chosen: AnyExercise, seeds: int, settings: Mapping[str, object]) -> Report:
    """As `verify`, after the checks that can name a line of the exercise's own file."""
    chosen.read_settings(settings)
    try:
        chosen.check_alone(settings)
    except ShatterproofError as error:
        return Report(chosen.name, 0, 0, None, None, (str(error),))
    return verify(chosen, seeds=seeds, settings=settings)


def exercise_on_sheet(
    course: CourseFolder, name: str, question_id: str
) -> tuple[AnyExercise, Question]:
    """The sheet need not be assigned."""
    sheet, document = read_sheet(course.sheet_file(name))
    question = next((one for one in sheet.marked if one.id == question_id), None)
    if question is None:
        hint = suggestion(question_id, sheet.points)
        raise ShatterproofError(f"{sheet.name} has no question '{question_id}'. {hint}")
    chosen = question.located_exercise(course.root, _where(sheet, document, question))
    if chosen is None:
        raise ShatterproofError(f"{question_id} is a {question.label} question, without variants.")
    return chosen, question


def warn_of_pictures(document: Document) -> None:
    for place, fault in picture_faults(document.data, picture_folders(Path(document.name))):
        warn_author(f"{document.where(place)}: {fault}")


def draw(course: CourseFolder, sheet: Sheet, document: Document, question: Question) -> Drawn:
    seed = json.dumps([course.settings.seed, sheet.name, question.id])
    drawn = question.draw_pool(
        Drawing(course.root, seed, sheet.variants, _where(sheet, document, question))
    )
    if drawn.tasks:
        drawn.tasks[0].exercise.check_drawn([*drawn.tasks, *drawn.hidden])
    return drawn


def _where(sheet: Sheet, document: Document, question: Question) -> Where:
    place = "questions", sheet.questions.index(question)
    return lambda keys: document.where([*place, *keys])


def check(drawn: Drawn, progress: Progress | None = None) -> Report:
    return verify_tasks([*drawn.tasks, *drawn.hidden], progress)


def require_passed(question: str, report: Report) -> Report:
    if not report.passed:
        failures = "\n  ".join(report.failures)
        raise ShatterproofError(f"{question} fails its checks, so nothing is issued:\n  {failures}")
    return report
