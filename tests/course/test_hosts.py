"""Course folders as servers have them."""

import os
import stat

import pytest

import shatterproof as sp
from shatterproof.course.roster import Student
from support.courses import SHEET, make_course, solutions
from support.simulated_class import enrol
from support.week import answer, course

__all__ = ["course"]


@pytest.fixture
def strict_umask():
    before = os.umask(0o027)
    yield
    os.umask(before)


@pytest.mark.parametrize("name", ["ML%202027", "why?", "a #1 [b]"])
def test_any_path_will_do(tmp_path, name):
    course = sp.Course.create(tmp_path / name, sheets=False)
    (course.root / "sheets/week01.yaml").write_text(SHEET)
    course.assign("week01")
    answer(course, "ada")
    assert course.grade("week01").marks["ada"].score == 9
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_students_can_read_feedback_under_a_strict_umask(course, strict_umask):
    answer(course, "ada")
    course.grade("week01")
    page, record = "feedback/ada/week01/week01.html", "results/week01/ada.json"
    assert [stat.S_IMODE((course.root / one).stat().st_mode) for one in (page, record)] == [
        0o644,
        0o640,
    ]


def test_under_groupshared_the_next_ta_can_write_everywhere(tmp_path, strict_umask):
    course = make_course(tmp_path / "course")
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write("get_config().CourseDirectory.groupshared = True\n")
    answer(course, "ada")
    course.grade("week01")
    course.extend("week01", "ada", days=1, reason="ill")
    (course.root / "gradebook.db").unlink()
    with pytest.warns(UserWarning):
        course.assign("week01")
    paths = [course.root, *course.root.rglob("*")]
    assert [path for path in paths if not path.stat().st_mode & stat.S_IWGRP] == []


def test_feedback_for_ngshare_lies_under_the_login(course):
    """Its `collect` leaves no secret, and its `release_feedback` posts to each folder's name."""
    enrol(course, Student("0429", login="ada"), Student("0430", login="bob"))
    answer(course, "ada", **solutions(course, "0429"))
    answer(course, "bob").with_name("submission_secret.txt").write_text("from the exchange")
    course.grade("week01")
    course.override("week01", "0429", "q1", 1, reason="a slip")
    pages = sorted(course.root.glob("feedback/*/week01/week01.html"))
    assert [page.parts[-3] for page in pages] == ["0430", "ada"]
    assert "6 of 9" in pages[1].read_text()
