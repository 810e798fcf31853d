import pytest

from shatterproof.errors import AuthorWarning, ShatterproofError
from support.courses import make_course
from support.simulated_class import edit_sheet
from support.week import (
    DAY_LATE,
    PROOFS,
    answer,
    command,
    nbgrader_api,
    page_of,
    type_in_formgrader,
)


@pytest.fixture
def course(tmp_path):
    made = make_course(tmp_path, PROOFS)
    answer(made, "ada", q4="A diamond.")
    made.grade("week01")
    return made


def ticked(course, question, *items, **more):
    mark = course.apply_rubric("week01", "ada", question, items, reason="marked", **more)
    return mark.questions[question].score


@pytest.mark.parametrize(
    ("question", "items", "adjustment", "points"),
    [
        ("q4", ["set", "all", "gap"], 0, 3.5),
        ("q4", ["set", "set"], 0.25, 1.25),
        ("q4", ["gap"], 0, 0),
        ("q4", ["all"], 5, 4),
        ("q5", ["slip"], 0, 1.5),
    ],
)
def test_items_add_up_within_the_questions_points(course, question, items, adjustment, points):
    assert ticked(course, question, *items, adjustment=adjustment) == points


def test_feedback_shows_the_items_that_applied_and_the_solution_once_it_is_due(course):
    line = ["--question", "q4", "--item", "set", "--item", "gap", "--points", 1, "--reason", "ok"]
    assert "10.5/13" in command(course, "adjust", "week01", "ada", *line)
    page = page_of(course, "ada")
    for text in ("Names a fitting set", "\N{MINUS SIGN}0.5", "Further adjustment", "the corners"):
        assert text in page
    assert "Covers every" not in page
    edit_sheet(course, "2020-01-15", "2120-01-15")
    course.grade("week01")
    assert "the corners" not in page_of(course, "ada")
    released = (course.root / "release/week01/week01.ipynb").read_text()
    assert "Bonus: Written" in released
    assert not any(text in released for text in ("the corners", "fitting set"))


def test_changing_an_items_points_changes_the_marks_already_given(course):
    ticked(course, "q4", "set", "all", "gap")
    edit_sheet(course, "empty set, points: -0.5", "empty set, points: -2")
    assert "q4: 3.5/4 → 2/4" in command(course, "grade", "week01", "--dry-run")
    assert course.mark("week01", "ada").score == 12.5
    assert course.grade("week01").marks["ada"].score == 11
    with nbgrader_api(course) as gradebook:
        assert gradebook.find_grade("q4", "week01", "week01", "ada").manual_score == 2
    assert course.grade("week01").marks["ada"].questions["q4"].items == ("all", "gap", "set")


def test_a_mark_with_an_item_that_is_gone_is_reviewed(course):
    ticked(course, "q4", "all")
    edit_sheet(course, "id: all", "id: every")
    assert [one.code for one in course.grade("week01").marks["ada"].notes] == [
        "rubric-item-removed"
    ]
    with pytest.raises(ShatterproofError, match="has no item 'all'"):
        ticked(course, "q4", "all")


def test_bonus_points_count_beyond_the_maximum_and_not_towards_the_penalty(course):
    answer(course, "bob", q4="Yes.", q5="Yes.", time=DAY_LATE)
    course.grade("week01")
    course.override("week01", "bob", "q4", 4, reason="marked")
    mark = course.override("week01", "bob", "q5", 2, reason="marked")
    assert (mark.score, mark.max_score, mark.penalty, mark.status) == (13.7, 13, 1.3, "correct")
    assert (course.totals()["bob"].score, course.totals()["bob"].max_score) == (13.7, 13)


def test_formgrader_can_still_overrule(course):
    ticked(course, "q4", "all")
    type_in_formgrader(course, "ada", "q1", 1)
    with nbgrader_api(course) as gradebook:
        gradebook.find_grade("q4", "week01", "week01", "ada").manual_score = 2
    mark = course.grade("week01").marks["ada"]
    assert (mark.score, mark.questions["q4"].items) == (8, ())


def test_adjust_shows_what_the_items_replace(course):
    ticked(course, "q4", "set", "all")
    said = command(course, "adjust", "week01", "ada", "--question=q4", "--item=set", "--reason=x")
    assert "q4: 4/4 → 1/4" in said


def test_a_changed_item_names_the_marks_that_cannot_follow(course):
    course.override("week01", "ada", "q4", 2, reason="from a table")
    edit_sheet(course, "fitting set, points: 1", "fitting set, points: 2")
    with pytest.warns(AuthorWarning, match="q4: marks that name no item.*: 1"):
        course.grade("week01", dry_run=True)


def test_each_attempt_keeps_the_mark_that_was_given_for_it(course):
    course.override("week01", "ada", "q4", 4, reason="marked")
    answer(course, "ada", q4="A square.", q5="A cube.", time=DAY_LATE)
    course.grade("week01")
    course.choose_attempt("week01", "ada", 2, reason="to mark it")
    for question in ("q4", "q5"):
        course.override("week01", "ada", question, 0, reason="marked")
    course.choose_attempt("week01", "ada", 1, reason="it is better")
    assert course.override("week01", "ada", "q4", 3, reason="a complaint").score == 12
    assert course.choose_attempt("week01", "ada", 2, reason="after all").questions["q4"].score == 0
