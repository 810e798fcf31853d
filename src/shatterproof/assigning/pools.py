"""Draws and checks the variants of a sheet's questions."""

import json

from shatterproof.course.folder import CourseFolder
from shatterproof.course.sheets import Sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.yaml_files import Document
from shatterproof.questions.base import Question
from shatterproof.questions.pools import Drawing, Drawn
from shatterproof.verification.checks import Report, verify_tasks


def draw(course: CourseFolder, sheet: Sheet, document: Document, question: Question) -> Drawn:
    seed = json.dumps([course.settings.seed, sheet.name, question.id])
    place = "questions", sheet.questions.index(question)
    return question.draw(
        Drawing(course.root, seed, sheet.variants, lambda keys: document.where([*place, *keys]))
    )


def check(drawn: Drawn) -> Report:
    return verify_tasks([*drawn.tasks, *drawn.hidden])


def require_passed(question: str, report: Report) -> Report:
    if not report.passed:
        failures = "\n  ".join(report.failures)
        raise ShatterproofError(f"{question} fails its checks, so nothing is issued:\n  {failures}")
    return report
