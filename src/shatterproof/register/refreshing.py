"""Brings a sheet's feedback pages up to date without grading anything."""

from shatterproof.course.folder import CourseFolder
from shatterproof.feedback.folders import write_changed
from shatterproof.feedback.page import feedback_page
from shatterproof.gradebook.database import open_gradebook
from shatterproof.register.reading import Register


def refresh_feedback(course: CourseFolder, sheet: str) -> None:
    """Pages go stale with a mark typed in formgrader, and with anyone's extension."""
    with course.lock(), open_gradebook(course.root) as gradebook:
        register = Register(course, course.issued(sheet), gradebook)
        sheet = register.issued.name
        for student, mark in register.marks().items():
            path = course.root / "feedback" / student / sheet / f"{sheet}.html"
            if path.is_file() and (record := register.results.record(student)):
                page = feedback_page(course.settings.title, register, record, mark)
                write_changed({path: page.encode(errors="replace")})
