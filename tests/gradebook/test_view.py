"""The gradebook is a view of the log: it can be lost, put back, and typed into."""

import re
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from shatterproof.errors import AuthorWarning, ShatterproofError
from shatterproof.times import parse_moment
from support.simulated_class import edit_sheet, files_in
from support.week import DAY_LATE, answer, command, course, nbgrader_api, type_in_formgrader

__all__ = ["course"]
pytestmark = pytest.mark.filterwarnings("ignore:The gradebook is new")


@pytest.fixture
def graded(course):
    """Both have q1 wrong and 5 points for the rest. Bob is a day late, which costs 0.9."""
    answer(course, "ada", "q1")
    answer(course, "bob", "q1", time=DAY_LATE)
    course.grade("week01")
    return course


def scores(course):
    return [course.mark("week01", student).score for student in ("ada", "bob")]


def shown(course):
    with nbgrader_api(course) as gradebook:
        submissions = [gradebook.find_submission("week01", one) for one in ("ada", "bob")]
        return [round(one.score - one.late_submission_penalty, 6) for one in submissions]


def backup(course):
    """Returns what puts it back."""
    content = (course.root / "gradebook.db").read_bytes()
    return lambda: (course.root / "gradebook.db").write_bytes(content)


def lose(course):
    (course.root / "gradebook.db").unlink()
    with pytest.raises(ShatterproofError, match="shatterproof assign"):
        course.marks("week01")
    course.assign("week01")


def type_everything(course):
    type_in_formgrader(course, "ada", "q1", 3)
    with nbgrader_api(course) as gradebook:
        gradebook.find_grade("q2-test", "week01", "week01", "ada").extra_credit = 0.5
        gradebook.find_comment("q1", "week01", "week01", "ada").manual_comment = "Close"
        gradebook.grant_extension("week01", "bob", days=1)


@pytest.mark.parametrize("is_lost", [True, False], ids=["lost", "older copy"])
def test_adjustments_outlive_the_gradebook(graded, is_lost):
    restore = backup(graded)
    graded.override("week01", "ada", "q1", 2, reason="a fair attempt")
    graded.extend("week01", "bob", days=1, reason="ill")
    lose(graded) if is_lost else restore()
    assert scores(graded) == [7, 5]
    assert graded.grade("week01").changes == []
    assert shown(graded) == [7, 5]
    assert [one.action for one in graded.adjustments("week01")] == ["override", "extension"]


@pytest.mark.parametrize("seen_by", ["marks", "grade", "assign"])
def test_formgraders_edits_outlive_it_once_a_command_has_seen_them(graded, seen_by):
    type_everything(graded)
    getattr(graded, seen_by)("week01")
    log = [(e.by, e.action, e.students, e.question, e.after) for e in graded.adjustments("week01")]
    assert log == [
        ("formgrader", "comment", ("ada",), "q1", "Close"),
        ("formgrader", "extension", ("bob",), "", 86400),
        ("formgrader", "extra-credit", ("ada",), "q2", 0.5),
        ("formgrader", "override", ("ada",), "q1", 3),
    ]
    lose(graded)
    graded.grade("week01")
    assert scores(graded) == shown(graded) == [8.5, 5]
    with nbgrader_api(graded) as gradebook:
        assert gradebook.find_comment("q1", "week01", "week01", "ada").comment == "Close"
        assert gradebook.find_submission("week01", "bob").extension == timedelta(days=1)
    assert len(graded.adjustments("week01")) == 4


def test_a_dry_run_counts_edits_without_adopting_them(graded):
    type_everything(graded)
    before = files_in(graded.root)
    assert graded.grade("week01", dry_run=True).marks["ada"].score == 8.5
    assert files_in(graded.root) == before


def test_each_edit_counts_whatever_came_before(graded):
    for points in (3, None, 3, 0, 3):
        type_in_formgrader(graded, "ada", "q1", points)
        assert scores(graded)[0] == 5 + (points or 0)
    changes = [(one.before, one.after) for one in graded.adjustments("week01")]
    assert changes == [(None, 3), (3, None), (None, 3), (3, 0), (0, 3)]


def test_a_copy_with_an_edit_that_was_overruled_since_changes_nothing(graded):
    type_in_formgrader(graded, "ada", "q1", 3)
    restore = backup(graded)
    graded.override("week01", "ada", "q1", 1, reason="too generous")
    restore()
    graded.grade("week01")
    assert scores(graded)[0] == shown(graded)[0] == 6


@pytest.mark.parametrize("settled_in", ["formgrader", "adjust"])
def test_an_edit_in_an_older_copy_is_put_to_a_person(graded, settled_in):
    restore = backup(graded)
    graded.override("week01", "ada", "q1", 1, reason="a fair attempt")
    restore()
    type_in_formgrader(graded, "ada", "q1", 3)
    assert "score-conflict" in command(graded, "grade", "week01")
    assert "q1 1 → 3" in command(graded, "report", "week01", "--student", "ada")
    assert scores(graded)[0] is None
    if settled_in == "formgrader":
        type_in_formgrader(graded, "ada", "q1", 1)
    else:
        graded.override("week01", "ada", "q1", 1, reason="the log is right")
    assert scores(graded)[0] == 6


def test_a_lost_log_is_filled_from_the_gradebook(graded):
    graded.override("week01", "ada", "q1", 2, reason="a fair attempt")
    graded.extend("week01", "bob", days=1, reason="ill")
    shutil.rmtree(graded.root / "adjustments")
    graded.grade("week01")
    assert scores(graded) == shown(graded) == [7, 5]


def test_a_score_typed_before_a_reweighting_is_out_of_the_old_points(graded):
    type_in_formgrader(graded, "ada", "q1", 1)
    edit_sheet(graded, "points: 4", "points: 8")
    graded.assign("week01")
    assert scores(graded)[0] == shown(graded)[0] == 7


def test_saving_a_reopened_score_again_confirms_it(graded):
    type_in_formgrader(graded, "ada", "q1", 1)
    answer(graded, "ada", q1={"w": [0, 0], "u": 1})
    assert graded.grade("week01").marks["ada"].score is None
    graded.assign("week01")
    assert scores(graded)[0] is None
    type_in_formgrader(graded, "ada", "q1", 1)
    assert scores(graded)[0] == 6


@pytest.mark.parametrize("due", [datetime(2020, 1, 17), None])
def test_a_deadline_from_formgrader_counts_until_the_sheet_is_assigned_again(graded, due):
    with nbgrader_api(graded) as gradebook:
        gradebook.find_assignment("week01").duedate = due
    assert "marked by the gradebook's deadline" in command(graded, "grade", "week01")
    assert scores(graded) == shown(graded) == [5, 5]
    graded.assign("week01")
    assert scores(graded) == [5, 4.1]
    with nbgrader_api(graded) as gradebook:
        assert gradebook.find_assignment("week01").duedate == datetime(2020, 1, 15, 22, 59)


@pytest.mark.parametrize("is_lost", [True, False], ids=["lost", "older copy"])
def test_it_is_said_once_when_formgraders_edits_were_last_read(graded, is_lost, recwarn):
    restore = backup(graded)
    graded.override("week01", "ada", "q1", 2, reason="a fair attempt")
    assert not recwarn.list
    lose(graded) if is_lost else restore()
    graded.grade("week01")
    graded.grade("week01")
    (said,) = (str(one.message) for one in recwarn if one.category is AuthorWarning)
    when = parse_moment(re.search(r"after (.*), when", said)[1], graded.timezone)
    assert timedelta() < datetime.now(UTC) - when < timedelta(minutes=5)


@pytest.mark.parametrize("length", [0, 10, 30_000, -1])
def test_a_truncated_gradebook_is_called_damaged_and_the_remedy_works(graded, length):
    graded.override("week01", "ada", "q1", 2, reason="a fair attempt")
    path = graded.root / "gradebook.db"
    path.write_bytes(path.read_bytes()[:length])
    for action in (graded.marks, graded.grade, graded.assign):
        with pytest.raises(ShatterproofError, match=r"damaged.*Move it away.*week01: 2\d\d\d-"):
            action("week01")
    path.unlink()
    with pytest.warns(AuthorWarning):
        graded.assign("week01")
    assert graded.grade("week01").marks["ada"].score == 7
