import pytest

from shatterproof.errors import ShatterproofError
from support.simulated_class import edit_sheet, files_in
from support.week import DAY_LATE, answer, command, course, nbgrader_api

__all__ = ["course"]


@pytest.fixture
def graded(course):
    """Ada has 1 of q1's 4 points by hand. Bob has all, a day late."""
    answer(course, "ada", "q1")
    answer(course, "bob", time=DAY_LATE)
    course.grade("week01")
    course.override("week01", "ada", "q1", 1, reason="a fair attempt")
    return course


def reweighted(course, old, new, apply="grade"):
    edit_sheet(course, f"points: {old}, settings", f"points: {new}, settings")
    if apply == "assign":
        course.assign("week01")
    graded, stored = course.grade("week01").marks, course.marks("week01")
    assert graded == stored
    with nbgrader_api(course) as gradebook:
        for student in ("ada", "bob"):
            submission = gradebook.find_submission("week01", student)
            score = submission.score - submission.late_submission_penalty
            assert score == pytest.approx(stored[student].score)
            assert submission.max_score == pytest.approx(stored[student].max_score)
    return stored["ada"].score, stored["bob"].score, stored["bob"].max_score


def test_a_dry_run_says_why_and_writes_nothing(graded):
    edit_sheet(graded, "points: 4", "points: 8")
    edit_sheet(graded, "2020-01-15", "2020-01-16")
    answer(graded, "cem")
    before = files_in(graded.root)
    printed = command(graded, "grade", "week01", "--dry-run")
    assert files_in(graded.root) == before
    for expected in ("would change: 3", "q1 is reweighted: 1/4 → 2/8", "late penalty: 0.9 → 0"):
        assert expected in printed
    announced = graded.grade("week01", dry_run=True).changes
    assert announced[2].reasons == ("first graded",)
    assert graded.grade("week01").changes == announced
    assert graded.grade("week01", dry_run=True).changes == []


@pytest.mark.parametrize("apply", ["grade", "assign"])
def test_reweighting_rescales_and_a_drop_can_be_undone(graded, apply):
    assert reweighted(graded, 4, 8, apply) == (7, 11.7, 13)
    assert reweighted(graded, 8, 0, apply) == (5, 4.5, 5)
    dropped = graded.marks("week01")["ada"].questions["q1"]
    assert (dropped.score, dropped.max_score) == (0, 0)
    assert reweighted(graded, 0, 4, apply) == (6, 8.1, 9)
    assert [entry.after for entry in graded.adjustments("week01")] == [1, 8, 0, 4]


def test_reweighting_back_and_forth_loses_no_digit(graded):
    reweighted(graded, 4, 3)
    graded.override("week01", "ada", "q1", 1, reason="a third")
    reweighted(graded, 3, 1)
    assert reweighted(graded, 1, 3)[0] == 6


def test_changes_during_a_drop_do_not_distort_its_undoing(graded):
    reweighted(graded, 4, 0)
    with pytest.raises(ShatterproofError, match="dropped"):
        graded.override("week01", "bob", "q1", 0, reason="why not")
    graded.override("week01", "ada", "q1", None, reason="a mistake")
    assert reweighted(graded, 0, 4) == (5, 8.1, 9)


def test_a_dropped_question_needs_no_review(course):
    answer(course, "ada", q1={}, Q_1={"w": [1, 1], "u": 0})
    assert course.grade("week01").marks["ada"].status == "needs-review"
    edit_sheet(course, "points: 4", "points: 0")
    assert course.grade("week01").marks["ada"].score == 5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  - {id: q3, exercise: sample-size, points: 2}\n", "", "set its points to 0"),
        ("dimension: 2", "dimension: 3", "line 5: q1 is issued"),
        ("variants: 12", "variants: 13", "line 3: the pools are issued"),
    ],
)
def test_issued_questions_cannot_change(graded, old, new, message):
    edit_sheet(graded, old, new)
    with pytest.raises(ShatterproofError, match=message):
        graded.grade("week01")


def test_export_warns_of_an_edit_that_is_not_applied(graded):
    assert "Warning" not in command(graded, "export", "week01")
    edit_sheet(graded, "points: 4", "points: 8")
    assert "shatterproof grade week01" in command(graded, "export", "week01")
