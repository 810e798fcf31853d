"""Work for which there is no file: every point comes from a person."""

import pytest

from shatterproof.feedback.folders import refresh_feedback
from support.courses import make_course
from support.simulated_class import enrol
from support.week import PROOFS, command, page_of, type_in_formgrader


def test_an_exam_stays_open_until_each_question_has_a_mark(tmp_path, saved):
    course = make_course(tmp_path / "course", f"exam: true\n{PROOFS}")
    enrol(course, "ada", "bob", "cem")
    table = saved("id;q1;Clauses;q3;q4;q5\nada;4;3;2;1;0\nbob;1;1;1;1;1\ncem\n")
    said = command(course, "import-marks", "week01", table)
    assert "without a mark for q2: 2. Their total stays open." in said
    command(course, "adjust", "week01", "ada", "--question=q2", "--points=2,5", "--reason=found")
    marks = course.marks("week01").values()
    assert [(one.status, one.score) for one in marks] == [
        ("partial", 9.5),
        ("needs-review", None),
        ("missing", None),
    ]
    assert "unmarked" in command(course, "grade", "week01")


def test_homework_keeps_its_score_and_is_listed(course, saved):
    said = command(course, "import-marks", "week01", saved("id,q1,q2,q4\ndan,4,3,1\n"))
    assert "without a mark for q3, q5: 1. That counts as 0." in said
    assert course.mark("week01", "dan").score == 8
    assert "dan   unmarked" in command(course, "grade", "week01")


def test_its_feedback_comes_and_goes_with_its_marks(course):
    course.apply_rubric("week01", "dan", "q4", ["set"], reason="on paper", comment="Go on.")
    page = page_of(course, "dan")
    assert all(text in page for text in ("1 of 13", "Names a fitting set", "Go on.", "diamond"))
    course.grade("week01")
    assert page_of(course, "dan") == page
    course.override("week01", "dan", "q4", None, reason="the wrong student")
    with pytest.raises(FileNotFoundError):
        page_of(course, "dan")


def test_no_page_goes_out_for_marks_that_were_cleared_in_formgrader(course):
    course.override("week01", "dan", "q1", 3, reason="on paper")
    type_in_formgrader(course, "dan", "q1", None)
    refresh_feedback(course, "week01")
    assert not (course.root / "feedback/dan/week01/week01.html").exists()
