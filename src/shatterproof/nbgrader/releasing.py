"""Keeps `nbgrader release_feedback` from handing out pages that are older than the marks."""

from pathlib import Path
from typing import Any

from nbgrader.exchange import abc

from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import issued_path
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import refresh_feedback


def refresh_before_releasing() -> None:
    """Every exchange inherits this step. A configured class would displace a site's own."""
    abc.ExchangeReleaseFeedback.start = _start


def _start(exchange: Any) -> None:
    root, sheet = Path(exchange.coursedir.root), exchange.coursedir.assignment_id
    if issued_path(root, sheet).exists():
        course = CourseFolder(root)
        try:
            refresh_feedback(course, sheet)
        except ShatterproofError as error:
            exchange.fail(f"The feedback cannot be brought up to date: {error}")
    abc.Exchange.start(exchange)
