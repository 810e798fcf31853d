from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.times import days_late, parse_moment
from support.courses import SETTINGS, make_course
from support.simulated_class import edit_sheet
from support.week import DAY_LATE, answer, command, course, nbgrader_api, page_of

__all__ = ["course"]
BERLIN = ZoneInfo("Europe/Berlin")
SOLUTION = "<summary>Worked solution"


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2027-01-15 23:59", "2027-01-15 22:59"),
        ("2027-07-15 23:59", "2027-07-15 21:59"),
        ("2027-01-15", "2027-01-15 22:59:59"),
        ("15.1.2027, 24:00 Uhr", "2027-01-15 23:00"),
        ("2027-07-15 23:59:00.5 CEST", "2027-07-15 21:59:00.500"),
        ("2027-07-15T23:59 +02:00", "2027-07-15 21:59"),
        ("2027-10-31 02:30", "2027-10-31 01:30"),
        ("2027-03-28 02:30", "2027-03-28 01:30"),
    ],
)
def test_times_are_read_in_the_course_zone(text, expected):
    assert parse_moment(text, BERLIN) == utc(expected)


@pytest.mark.parametrize(
    "text", ["01/02/2027", "2027-02-30", "2027-01-15 13:59 AM", "9999-12-31", "0001-01-01 0:00"]
)
def test_doubtful_times_are_refused(text):
    with pytest.raises(ValueError, match=r"\w"):
        parse_moment(text, BERLIN)


@pytest.mark.parametrize("grace", [timedelta(), timedelta(minutes=15), timedelta(days=2)])
@pytest.mark.parametrize(
    ("due", "ends_of_days"),
    [
        ("2027-03-27 23:59", ["2027-03-27 22:59", "2027-03-28 21:59", "2027-03-29 21:59"]),
        ("2027-10-30 23:59", ["2027-10-30 21:59", "2027-10-31 22:59", "2027-11-01 22:59"]),
    ],
)
def test_late_days_end_at_2359_across_clock_changes(due, ends_of_days, grace):
    for days, end in enumerate(ends_of_days):
        for past, expected in ((0, days), (30, days), (59.999999, days), (60, days + 1)):
            handed_in = utc(end) + grace + timedelta(seconds=past)
            assert days_late(handed_in, parse_moment(due, BERLIN), grace, BERLIN) == expected


def test_grace_and_penalty_reach_marks_and_gradebook(tmp_path):
    course = make_course(tmp_path, settings=SETTINGS.replace("minutes: 0", "minutes: 5"))
    times = {
        "in-grace": ("2020-01-15 23:04:00.000000 UTC", 9),
        "just-late": ("2020-01-16 00:05:00.000000 CET", 8.1),
        "two-days": ("2020-01-17 00:05:00.000000 +01:00", 7.2),
        "far-too-late": ("2020-03-01 00:00:00.000000 UTC", 0),
    }
    for student, (time, _) in times.items():
        answer(course, student, time=time)
    marks = course.grade("week01").marks
    with nbgrader_api(course) as gradebook:
        for student, (_, score) in times.items():
            stored = gradebook.find_submission("week01", student)
            assert marks[student].score == score
            assert stored.score - stored.late_submission_penalty == pytest.approx(score)


@pytest.mark.parametrize("time", ["yesterday", "9999-12-31 23:59:59.000000 UTC"])
def test_an_unreadable_time_is_reviewed_until_it_is_waived(course, time):
    answer(course, "ada", time=time)
    assert course.grade("week01").marks["ada"].status == "needs-review"
    assert course.extend("week01", "ada", days=1, reason="came by mail").score == 9


@pytest.mark.parametrize(
    ("due", "hours"), [("2020-03-28 23:59", 23), ("2020-10-24 23:59", 25), ("2020-01-15 23:59", 24)]
)
def test_an_extension_before_handing_in_keeps_the_wall_clock(course, due, hours):
    edit_sheet(course, "2020-01-15 23:59", due)
    course.grade("week01")
    mark = course.extend("week01", "ada", days=1, reason="ill")
    assert (mark.status, f"{mark.due.astimezone(BERLIN):%H:%M}") == ("missing", "23:59")
    for student in ("ada", "bob"):
        answer(course, student, time=f"{mark.due:%Y-%m-%d %H:%M:%S.%f} UTC")
    marks = course.grade("week01").marks
    assert (marks["ada"].score, marks["bob"].score) == (9, 8.1)
    with nbgrader_api(course) as gradebook:
        submission = gradebook.find_submission("week01", "ada")
        assert (submission.extension, submission.total_seconds_late) == (timedelta(hours=hours), 0)


def test_an_extension_after_grading_lifts_the_penalty_and_can_be_taken_back(course):
    answer(course, "ada", time=DAY_LATE)
    course.grade("week01")
    assert "1 day late" in page_of(course, "ada")
    printed = command(course, "adjust", "week01", "ada", "--until", "17.1.2020", "--reason", "ill")
    assert "2020-01-17 23:59 CET" in printed
    assert "9/9" in printed
    assert "day late" not in page_of(course, "ada")
    with nbgrader_api(course) as gradebook:
        assert gradebook.find_submission("week01", "ada").late_submission_penalty == 0
    assert course.extend("week01", "ada", days=0, reason="no note").score == 8.1


def test_an_extension_through_nbgrader_counts(course):
    answer(course, "ada", time=DAY_LATE)
    course.grade("week01")
    with nbgrader_api(course) as gradebook:
        gradebook.grant_extension("week01", "ada", days=1)
    assert course.marks("week01")["ada"].score == 9
    (change,) = course.grade("week01").changes
    assert (change.before.score, change.reasons) == (8.1, ("late penalty: 0.9 → 0",))


@pytest.mark.parametrize(
    "change",
    [{}, {"days": -1}, {"days": float("nan")}, {"days": 1e12}, {"days": 2.9e6}, {"until": "soon"}],
)
def test_a_faulty_extension_leaves_no_trace(course, change):
    with pytest.raises(ShatterproofError, match="extension"):
        course.extend("week01", "ada", reason="ill", **change)
    assert course.adjustments("week01") == []


def test_solutions_wait_for_the_last_extension(course):
    answer(course, "ada")
    assert course.grade("week01").solutions_shown
    assert SOLUTION in page_of(course, "ada")
    course.extend("week01", "bob", until=datetime.now(UTC) + timedelta(days=1), reason="ill")
    assert SOLUTION not in page_of(course, "ada")
    assert not course.grade("week01").solutions_shown
    assert SOLUTION not in page_of(course, "ada")
    course.extend("week01", "bob", days=1, reason="recovered")
    assert SOLUTION in page_of(course, "ada")


def test_solutions_wait_for_the_deadline(course):
    edit_sheet(course, "2020-01-15", "2120-01-15")
    answer(course, "ada")
    assert "no worked solutions yet" in command(course, "grade", "week01")
    assert SOLUTION not in page_of(course, "ada")
