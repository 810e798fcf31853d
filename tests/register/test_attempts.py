"""Resubmissions: which attempt counts, and what may have been copied from a solution."""

import shutil
import time
from datetime import UTC, datetime

import pytest

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from support.courses import ON_TIME, SHEET, hand_in, make_course, solutions
from support.simulated_class import as_yaml, edit_sheet, enrol
from support.week import DAY_LATE, answer, command, course, nbgrader_api, page_of

__all__ = ["course"]
WEEKS_LATE = "2020-02-05 12:00:00.000000 UTC"
EARLIER = "2020-01-14 12:00:00.000000 UTC"
SOLUTION = "<summary>Worked solution"


def graded(course, student="ada"):
    mark = course.grade("week01").marks[student]
    assert course.marks("week01")[student] == mark
    time.sleep(0.02)  # A file's times are only as fine as the kernel's tick.
    return mark


def codes(mark):
    return [note.code for note in mark.notes]


def now():
    return f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} UTC"


@pytest.mark.parametrize("comment", ["", "# sent again\n"])
def test_identical_answers_are_no_new_attempt(course, comment):
    path = answer(course, "ada")
    first = graded(course)
    hand_in(course, "ada", comment + path.read_text(), path.name, WEEKS_LATE)
    assert codes(course.mark("week01", "ada")) == ["not-graded"]
    assert graded(course) == first == graded(course)
    with nbgrader_api(course) as gradebook:
        assert gradebook.find_submission("week01", "ada").total_seconds_late == 0


@pytest.mark.parametrize(
    ("first", "second", "when", "attempt", "score"),
    [
        (["q1"], [], DAY_LATE, 2, 8.1),
        (["q1"], [], WEEKS_LATE, 1, 5),
        (["q3"], ["q1"], DAY_LATE, 1, 7),  # Whole: not the best of each question.
        ([], ["q1"], ON_TIME, 2, 5),  # In time, a student may change their mind.
    ],
)
def test_the_better_of_an_on_time_and_a_late_attempt_counts(
    course, first, second, when, attempt, score
):
    answer(course, "ada", *first, time=EARLIER)
    graded(course)
    answer(course, "ada", *second, time=when)
    mark = graded(course)
    assert (mark.attempt, mark.score) == (attempt, score)
    assert ("An earlier attempt counts" in page_of(course, "ada")) == (attempt == 1)
    with nbgrader_api(course) as gradebook:
        stored = gradebook.find_submission("week01", "ada")
        assert stored.score - stored.late_submission_penalty == pytest.approx(score)
    assert not course.grade("week01").changes


def test_an_extension_can_make_the_late_attempt_count_but_never_lowers_a_mark(course):
    for student, first, second in (("ada", ["q1"], []), ("bob", [], ["q1"])):
        answer(course, student, *first)
        graded(course)
        answer(course, student, *second, time=WEEKS_LATE)
        graded(course)
        assert course.extend("week01", student, days=30, reason="ill").score == 9


def test_a_ta_can_choose_the_attempt_until_another_comes(course):
    answer(course, "ada")
    graded(course)
    answer(course, "ada", "q1", time=DAY_LATE)
    graded(course)
    assert "4.1/9" in command(
        course, "adjust", "week01", "ada", "--attempt", 2, "--reason", "asked"
    )
    text = command(course, "report", "week01", "--student", "ada")
    assert "q1 wrong, q2 correct, q3 correct (counts)" in text
    assert (course.root / text.split("kept in ")[1].split()[0] / "week01.ipynb").is_file()
    with pytest.raises(ShatterproofError, match="from 1 to 2"):
        course.choose_attempt("week01", "ada", 3, reason="typo")
    answer(course, "ada", "q3", time=WEEKS_LATE)
    assert graded(course).score == 9


def test_a_manual_score_stays_with_the_attempt_that_it_was_given_for(tmp_path):
    course = make_course(tmp_path, SHEET + "  - {id: q4, written: Why?, points: 11}\n")
    answer(course, "ada", q4="A first thought.")
    graded(course)
    assert course.override("week01", "ada", "q4", 5, reason="marked").score == 14
    answer(course, "ada", q4="A second thought.", time=DAY_LATE)
    assert codes(graded(course)) == ["marked-before-change"]
    assert course.override("week01", "ada", "q4", 6, reason="marked").score == 14
    assert "A first thought." in page_of(course, "ada")
    assert course.extend("week01", "ada", days=1, reason="ill").score == 15


def test_an_earlier_attempt_is_judged_by_a_mended_sheet_too(course):
    answer(course, "ada", "q3")
    graded(course)
    answer(course, "ada", "q1", time=DAY_LATE)
    assert graded(course).attempt == 1
    edit_sheet(course, "points: 2", "points: 13")
    assert (graded(course).attempt, graded(course).score) == (2, 14)


def test_a_late_team_mate_does_not_push_on_time_work_aside(course):
    enrol(course, Student("ada", team="red"), Student("bob", team="red"))
    right = solutions(course, "red")
    hand_in(course, "ada", as_yaml(right), "answers.yaml")
    hand_in(course, "bob", as_yaml({**right, "q3": {"n": 1}}), "answers.yaml", DAY_LATE)
    for _ in range(2):
        assert [graded(course, one).score for one in ("ada", "bob")] == [9, 9]
    assert course.mark("week01", "bob").notes[-1].detail == "1 / 2"


def test_what_collect_has_replaced_before_any_grade_is_an_attempt(course):
    answer(course, "ada")
    (course.root / "attempts/ada/week01").mkdir(parents=True)
    (course.root / "submitted/ada/week01").rename(course.root / "attempts/ada/week01/1")
    answer(course, "ada", "q1", time=DAY_LATE)
    assert graded(course).score == 9


def test_an_attempt_that_a_ta_takes_out_no_longer_counts(course):
    answer(course, "ada", "q1")
    graded(course)
    answer(course, "ada", time=DAY_LATE)
    graded(course)
    answer(course, "ada", "q1")
    assert graded(course).score == 5


def test_a_time_that_is_learnt_later_counts(course):
    answer(course, "ada", time=None)
    graded(course)
    answer(course, "ada", time=DAY_LATE)
    assert graded(course).score == 8.1


def test_work_without_a_time_is_not_made_late_by_sending_it_again(course):
    answer(course, "ada", time=None)
    graded(course)
    answer(course, "ada", time=now())
    assert graded(course).score == 9


@pytest.mark.parametrize(
    ("terms", "is_shown"),
    [
        ("", False),
        ("solutions: 2020-01-20", True),
        ("due: 2020-01-15\nsolutions: 2120-01-20", False),
        ("due: 2020-01-15\nsolutions: Never", False),
    ],
)
def test_no_solution_goes_out_before_the_instructor_has_said_when(course, terms, is_shown):
    edit_sheet(course, "due: 2020-01-15 23:59", terms)
    answer(course, "ada", "q1")
    said = command(course, "grade", "week01")
    assert ("no worked solutions" not in said) == is_shown
    assert ("say when" in said) == (not terms)
    assert (SOLUTION in page_of(course, "ada")) == is_shown


@pytest.fixture
def solutions_out(course):
    edit_sheet(course, "due: 2020-01-15 23:59", "solutions: 2020-01-20")
    answer(course, "ada", "q1", time=None)
    graded(course)
    return course


@pytest.mark.parametrize("stamp", [now, lambda: None])
def test_new_answers_after_anyones_solutions_need_review(solutions_out, stamp):
    course = solutions_out
    for student in ("ada", "bob"):
        answer(course, student, time=stamp())
    assert "after-solutions" in command(course, "grade", "week01")
    held = {
        student: [name for name, one in mark.questions.items() if one.status == "needs-review"]
        for student, mark in course.grade("week01").marks.items()
    }
    assert held == {"ada": ["q1"], "bob": ["q1", "q2", "q3"], "cem": []}
    assert course.choose_attempt("week01", "ada", 1, reason="copied").score == 5
    assert course.choose_attempt("week01", "ada", 2, reason="her own").score == 9
    assert course.override("week01", "bob", "q1", 0, reason="copied").status == "needs-review"
    assert course.choose_attempt("week01", "bob", 0, reason="too late").status == "missing"
    assert graded(course, "bob").status == "missing"


def test_work_that_was_in_before_the_solutions_needs_no_review(course):
    for student in ("ada", "bob"):
        answer(course, student, time=None)
    time.sleep(0.02)
    course.grade("week01", students="ada")
    answer(course, "cem")  # Collected afterwards.
    assert [graded(course, one).score for one in ("bob", "cem")] == [9, 9]


def test_a_copy_of_the_course_keeps_its_marks(solutions_out, tmp_path):
    copy = type(solutions_out)(shutil.copytree(solutions_out.root, tmp_path / "copy"))
    assert graded(copy).score == 5
