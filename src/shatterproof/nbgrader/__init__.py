"""The one call in a course's `nbgrader_config.py`."""

from pathlib import Path
from typing import Any

from shatterproof.course.folder import CourseFolder
from shatterproof.gradebook.database import GRADEBOOK_FILE
from shatterproof.gradebook.registering import gradebook_url
from shatterproof.nbgrader.releasing import check_before_releasing
from shatterproof.nbgrader.steps import install_steps

__all__ = ["configure"]


def configure(config: Any, config_file: str) -> None:
    """Make nbgrader's commands grade the sheets of the course in which `config_file` lies."""
    course = CourseFolder(Path(config_file).parent)
    course.warn_of_nbgrader_settings()
    config.CourseDirectory.setdefault("db_url", gradebook_url(course.root / GRADEBOOK_FILE))
    config.CourseDirectory.root = str(course.root)
    config.CourseDirectory.course_id = course.settings.id
    install_steps(config)
    check_before_releasing()
