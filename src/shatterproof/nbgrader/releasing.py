"""Keeps nbgrader from handing out an exam, or feedback that is older than the marks."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from nbgrader.exchange import abc

from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import issued_path
from shatterproof.course.sheets import read_sheet
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import refresh_feedback


def check_before_releasing() -> None:
    """Every exchange inherits these steps. A configured class would displace a site's own."""
    abc.ExchangeReleaseAssignment.start = _release_assignment
    abc.ExchangeReleaseFeedback.start = _release_feedback


def require_no_exam(course: CourseFolder, sheet: str) -> None:
    """The sheet's file counts, even if it has been edited since `assign`."""
    is_exam = course.issued(sheet).sheet.exam
    with suppress(ShatterproofError):  # A half-edited file does not stop what is issued.
        is_exam |= read_sheet(course.sheet_file(sheet))[0].exam
    if is_exam:
        raise ShatterproofError(
            f"{sheet} is an exam, so it is not released. Use 'shatterproof print {sheet}'."
        )


def _release_assignment(exchange: Any) -> None:
    root, sheet = Path(exchange.coursedir.root), exchange.coursedir.assignment_id
    if issued_path(root, sheet).exists():
        try:
            require_no_exam(CourseFolder(root), sheet)
        except ShatterproofError as error:
            exchange.fail(str(error))
    abc.Exchange.start(exchange)


def _release_feedback(exchange: Any) -> None:
    root, sheet = Path(exchange.coursedir.root), exchange.coursedir.assignment_id
    if issued_path(root, sheet).exists():
        course = CourseFolder(root)
        try:
            refresh_feedback(course, sheet)
        except ShatterproofError as error:
            exchange.fail(f"The feedback cannot be brought up to date: {error}")
    abc.Exchange.start(exchange)
