import builtins
import io

import pytest

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from support.simulated_class import edit_sheet, enrol
from support.week import answer, command, course

__all__ = ["course"]


@pytest.fixture
def opened(monkeypatch):
    paths, original = [], io.open

    def opening(file, *rest, **options):
        paths.append(str(file))
        return original(file, *rest, **options)

    monkeypatch.setattr(io, "open", opening)
    monkeypatch.setattr(builtins, "open", opening)
    return paths


def test_one_student_is_graded_and_read_without_the_others_files(course, opened):
    for student in ("ada", "bob"):
        answer(course, student, "q1")
    course.grade("week01")
    course.override("week01", "bob", "q1", 1, reason="a fair attempt")
    for student in ("ada", "bob"):
        answer(course, student)
    opened.clear()
    report = course.grade("week01", students=["ADA"])
    assert {name: mark.score for name, mark in report.marks.items()} == {"ada": 9}
    assert course.mark("week01", "ada") == report.marks["ada"]
    assert any("/ada/" in path for path in opened)
    assert not [path for path in opened if "/bob" in path]
    assert course.mark("week01", "bob").status == "needs-review"


def test_a_team_is_graded_through_any_of_its_names(course):
    enrol(course, Student("ada", email="a@example.org", team="Red"), Student("bob", team="Red"))
    answer(course, "bob")
    assert list(course.grade("week01", students="a@example.org").marks) == ["ada", "bob"]
    assert [course.mark("week01", name).student.id for name in ("bob", "red")] == ["bob", "ada"]


def test_the_command_takes_several_students(course):
    for student in ("ada", "bob", "unlisted"):
        answer(course, student)
    assert "2 correct" in command(course, "grade", "week01", "--student=ada", "--student=unlisted")
    assert not (course.root / "feedback" / "bob").exists()


def test_an_unknown_student_is_refused_by_name(course):
    with pytest.raises(ShatterproofError, match="Did you mean 'ada'"):
        course.grade("week01", students=["adda"])
    with pytest.raises(ShatterproofError, match="Did you mean 'ada'"):
        course.mark("week01", "adda")


def test_an_edited_sheet_is_not_applied_to_the_class_on_the_side(course):
    edit_sheet(course, "points: 4", "points: 8")
    with pytest.raises(ShatterproofError, match="Apply them first"):
        course.grade("week01", students=["ada"])
