from pathlib import Path
from types import SimpleNamespace

import pytest

from shatterproof.course.course import Course
from shatterproof.platforms import import_roster
from support.platform_files import class_list


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A course in which every sheet counts as assigned, since no test here needs its pools."""
    monkeypatch.setattr(Course, "issued", lambda _, sheet: SimpleNamespace(name=Path(sheet).stem))
    (tmp_path / "course").mkdir()
    (tmp_path / "course/course.yaml").write_text("id: lt\nseed: s\ntimezone: Europe/Berlin\n")
    return Course(tmp_path / "course")


@pytest.fixture
def enrol(course, tmp_path):
    return lambda people: import_roster(course, class_list(tmp_path / "class.csv", people))


@pytest.fixture
def handed_in(course):
    """The files that count for a student, without the record of where they came from."""

    def files(student):
        folder = course.root / "submitted" / student / "week01"
        return {
            path.relative_to(folder).as_posix(): path.read_text(errors="replace")
            for path in folder.rglob("*")
            if path.is_file() and path.name != ".collected"
        }

    return files
