"""An instructor edits an own question after students have answered it."""

import pytest

import shatterproof as sp
from shatterproof.marking.review import cases_to_review
from support.courses import hand_in, make_course, notebook_for
from support.notebook_edits import ISOLATED
from support.simulated_class import edit_sheet

SHEET = """\
questions:
  - {id: q1, ask: Two and two?, number: 4, tolerance: 0}
  - id: q2
    tolerance: 0
    parts:
      - {ask: Three and three?, number: 6}
      - {ask: Four and four?, number: 8, points: 3}
"""
A, B = (f"{line}\n" for line in SHEET.splitlines()[-2:])


@pytest.fixture
def course(tmp_path):
    course = make_course(tmp_path, SHEET)
    hand_in(course, "ada", "q1: 4\nq2: {a: 6, b: 8}", "answers.yaml")
    hand_in(course, "bob", "q1: 5\nq2: {a: 6, b: 9}", "answers.yaml")
    assert scores(course) == [5, 1]
    return course


def scores(course):
    return [mark.score for mark in course.grade("week01").marks.values()]


def test_an_answer_that_an_edit_makes_unreadable_waits_until_it_is_undone(course):
    edit_sheet(course, "number: 4", "number: [4, 5]")
    assert scores(course) == scores(course) == [None, 1]
    assert "lower-than-settled" in cases_to_review(course.marks("week01"))["ada"]
    edit_sheet(course, "number: [4, 5]", "number: 4")
    assert scores(course) == [5, 1]


def test_a_mended_key_lowers_marks_by_itself(course):
    edit_sheet(course, "number: 4", "number: 5")
    assert scores(course) == [4, 2]


def test_full_credit_accepts_a_second_value(course):
    edit_sheet(course, "number: 4", "number: 4, mistakes: {number: 5, credit: 100%, feedback: Ok}")
    assert scores(course) == [5, 2]
    assert course.verify("week01")["q1"].passed


def test_a_part_can_be_dropped_but_not_all(course):
    edit_sheet(course, "points: 3", "points: 0")
    assert scores(course) == [2, 1]
    assert course.verify("week01")["q2"].passed
    edit_sheet(course, "number: 6", "number: 6, points: 0")
    with pytest.raises(sp.ShatterproofError, match="one part must have points"):
        course.grade("week01")


def test_parts_cannot_change_their_letters(course):
    edit_sheet(course, A + B, B + A)
    with pytest.raises(sp.ShatterproofError, match=r"line 3: q2 now asks.*another letter"):
        course.grade("week01")


def test_renamed_results_of_a_reference_do_not_zero_a_right_function(tmp_path):
    course = sp.Course.create(tmp_path, sheets=[])
    source = "def case(rng): return {'n': int(rng.integers(99))}\ndef f(n): return n, [n, 1]\n"
    (tmp_path / "sheets/f.py").write_text(source)
    (tmp_path / "sheets/week01.yaml").write_text("questions: [{id: q1, ask: Do., code: f.py}]")
    course.assign("week01")
    hand_in(course, "ada", notebook_for(course, "ada", {"q1": f"{source}q1.answer(f)"}))
    assert course.grade("week01", isolation=ISOLATED).marks["ada"].score == 1
    assert course.verify("week01")["q1"].variants > 1
    (tmp_path / "sheets/f.py").write_text(source.replace("n, [n, 1]", "{'a': n, 'b': [n, 1]}"))
    mark = sp.Course(tmp_path).grade("week01", isolation=ISOLATED).marks["ada"]
    assert (mark.status, mark.questions["q1"].codes[-1]) == ("needs-review", "lower-than-settled")
