import shutil
from datetime import UTC, datetime

import pytest

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from support.courses import hand_in, notebook_for, solutions
from support.simulated_class import as_yaml, edit_sheet, enrol, files_in
from support.week import (
    DAY_LATE,
    answer,
    command,
    course,
    nbgrader_api,
    page_of,
    type_in_formgrader,
)

__all__ = ["course"]


def as_nbgrader_sees(course, student):
    with nbgrader_api(course) as gradebook:
        submission = gradebook.find_submission("week01", student)
        grades = [grade.to_dict() for grade in submission.notebooks[0].grades]
        cells = {g["name"]: {**g, "id": None, "student": None} for g in grades}
        return submission.score, submission.needs_manual_grade, cells


def test_an_override_is_the_change_that_formgrader_makes(course):
    for student in ("ada", "bob"):
        answer(course, student, "q1")
    course.grade("week01")
    for points, score in ((2.5, 7.5), (0, 5), (None, 5)):
        course.override("week01", "ada", "q1", points, reason="a fair attempt")
        type_in_formgrader(course, "bob", "q1", points)
        for _ in ("at once", "after regrading"):
            marks = course.marks("week01")
            assert marks["ada"].score == marks["bob"].score == score
            assert as_nbgrader_sees(course, "ada") == as_nbgrader_sees(course, "bob")
            assert as_nbgrader_sees(course, "ada")[0] == score
            course.grade("week01", force=True)


def test_an_override_is_logged_and_only_its_comment_is_shown(course):
    answer(course, "ada", "q1")
    course.grade("week01")
    start = datetime.now(UTC).replace(microsecond=0)
    course.override("week01", "ADA", "q1", 2, reason="private", comment="Nice idea", by="ta")
    (entry,) = course.adjustments("week01")
    assert (entry.by, entry.reason, entry.students) == ("ta", "private", ("ada",))
    assert (entry.action, entry.question, entry.before, entry.after) == ("override", "q1", 0, 2)
    assert start <= datetime.fromisoformat(entry.when) <= datetime.now(UTC)
    assert "Nice idea" in page_of(course, "ada")
    assert "private" not in page_of(course, "ada")
    with nbgrader_api(course) as gradebook:
        assert gradebook.find_comment("q1", "week01", "week01", "ada").comment == "Nice idea"


def test_work_on_paper_can_be_marked(course):
    assert course.override("week01", "cem", "q2", 3, reason="on paper").score == 3
    assert course.grade("week01").marks["cem"].score == course.marks("week01")["cem"].score == 3


@pytest.mark.parametrize(
    ("student", "question", "points", "reason", "message"),
    [
        ("adda", "q1", 1, "x", "Did you mean 'ada'"),
        ("ada", "q11", 1, "x", "Did you mean 'q1'"),
        ("ada", "q1", 4.5, "x", "0 to 4 points"),
        ("ada", "q1", float("nan"), "x", "0 to 4 points"),
        ("ada", "q1", 1, " ", "Give a reason"),
    ],
)
def test_a_refused_override_changes_nothing(course, student, question, points, reason, message):
    before = files_in(course.root)
    with pytest.raises(ShatterproofError, match=message):
        course.override("week01", student, question, points, reason=reason)
    assert files_in(course.root) == before


@pytest.mark.parametrize("edit", ["points: 8", "pionts: 4"])
def test_adjusting_does_not_apply_an_edited_sheet_unasked(course, edit):
    answer(course, "ada", "q1")
    course.grade("week01")
    edit_sheet(course, "points: 4", edit)
    before = files_in(course.root)
    with pytest.raises(ShatterproofError, match=r"week01\.yaml"):
        course.override("week01", "ada", "q1", 4, reason="half of the new points")
    assert files_in(course.root) == before


def test_a_resubmission_reopens_only_manual_marks_on_changed_answers(course):
    answer(course, "ada", "q1", "q3")
    course.grade("week01")
    for question in ("q1", "q3"):
        course.override("week01", "ada", question, 1, reason="a fair attempt")
    answer(course, "ada", "q3")
    assert course.marks("week01")["ada"].score is None
    for _ in range(2):
        mark = course.grade("week01").marks["ada"]
        assert [one.score for one in mark.questions.values()] == [None, 3, 1]
        assert as_nbgrader_sees(course, "ada")[1]
    assert course.override("week01", "ada", "q1", None, reason="now right").score == 8


def test_a_mistyped_id_is_settled_either_way(course):
    hand_in(course, "ada", as_yaml({"student": "adda", **solutions(course, "adda")}), "answers.yml")
    answer(course, "bob")
    assert course.grade("week01").marks["ada"].status == "needs-review"
    own = sum(
        points * course.task("week01", q, "ada").grade(solutions(course, "adda")[q]).score
        for q, points in course.issued("week01").points.items()
    )
    assert own < 9
    for variant, score in (("typed", 9), ("own", own), ("typed", 9)):
        assert course.settle_id("week01", "ada", variant, reason="typo").score == score
        assert course.grade("week01", force=True).marks["ada"].score == score
    with pytest.raises(ShatterproofError, match="No other id"):
        course.settle_id("week01", "bob", "typed", reason="typo")


def test_a_chosen_file_counts_for_this_submission_only(course):
    answer(course, "ada", "q1")
    answer(course, "ada", name="answers (1).yaml")
    assert course.grade("week01").marks["ada"].status == "needs-review"
    with pytest.raises(ShatterproofError, match="Did you mean"):
        course.choose_file("week01", "ada", "answer.yaml", reason="asked")
    assert course.choose_file("week01", "ada", "answers (1).yaml", reason="asked").score == 9
    assert course.grade("week01").marks["ada"].score == 9
    answer(course, "ada", "q3")
    assert course.grade("week01").marks["ada"].status == "needs-review"


def test_the_old_mark_does_not_stand_for_a_chosen_notebook(course):
    hand_in(course, "ada", notebook_for(course, "ada", {"q1": "q1.answer(w=[0, 0], u=0)"}))
    hand_in(course, "ada", notebook_for(course, "ada"), "final.ipynb")
    assert course.grade("week01", isolation=False).marks["ada"].score == 5
    course.override("week01", "ada", "q1", 1, reason="a fair attempt")
    assert course.choose_file("week01", "ada", "final.ipynb", reason="asked").score is None
    mark = course.grade("week01", isolation=False).marks["ada"]
    assert "marked-before-change" in mark.questions["q1"].codes
    assert course.override("week01", "ada", "q1", None, reason="now right").score == 9


@pytest.fixture
def team(course):
    enrol(course, Student("ada", team="Red"), Student("bob", team="Red"), "cem")
    answer(course, "ada", "q1", "q3")
    answer(course, "bob", "q1", time=DAY_LATE, student="red")
    course.grade("week01")
    return lambda: [course.marks("week01")[student].score for student in ("ada", "bob", "cem")]


def test_a_team_shares_variant_mark_and_adjustments(course, team):
    assert solutions(course, "ada") == solutions(course, "bob") == solutions(course, "Red")
    assert team() == [4.1, 4.1, None]
    course.extend("week01", "ada", days=1, reason="ill")
    course.override("week01", "red", "q1", 2, reason="a fair attempt")
    assert team() == [7, 7, None]
    assert as_nbgrader_sees(course, "ada") == as_nbgrader_sees(course, "bob")
    assert {entry.students for entry in course.adjustments("week01")} == {("ada", "bob")}


def test_formgrader_marks_a_team_through_any_member(course, team):
    type_in_formgrader(course, "bob", "q1", 2)
    assert team() == [6.1, 6.1, None]
    type_in_formgrader(course, "ada", "q1", 3)
    assert team() == [None, None, None]


def test_a_removed_submission_is_missing_again(course):
    answer(course, "ada")
    course.grade("week01")
    shutil.rmtree(course.root / "submitted" / "ada")
    (change,) = course.grade("week01").changes
    assert (change.after.status, change.reasons) == ("missing", ("submission removed",))
    assert not (course.root / "feedback" / "ada" / "week01").exists()


def test_a_name_is_answered_with_its_id(course):
    enrol(course, Student("0429", "Ada", "Eze"))
    with pytest.raises(ShatterproofError, match=r"is a name\. Give the id: 0429"):
        course.mark("week01", "ada eze")


def test_work_of_unknown_lateness_is_no_change_when_first_graded(course):
    answer(course, "ada", time=None).with_name("late.txt").touch()
    said = command(course, "grade", "week01")
    assert "late-without-time" in said and "Marks that changed" not in said
