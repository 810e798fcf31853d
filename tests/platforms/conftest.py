import pytest

from shatterproof.platforms import import_roster
from support.courses import make_course
from support.platform_files import class_list


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path / "course")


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
