"""Marks from plain data. No test here touches a file."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from shatterproof.course.decisions import Adjustment, Decisions, Seen
from shatterproof.course.records import Record
from shatterproof.course.roster import Student
from shatterproof.course.settings import LateRules
from shatterproof.marking.changes import change_between
from shatterproof.marking.marks import auto_points, sheet_mark
from shatterproof.marking.review import cases_to_review
from shatterproof.marking.totals import Standing, semester_total
from shatterproof.marking.work import Policy, Work
from shatterproof.questions.given import QuestionRecord, note

DUE = datetime(2027, 1, 15, 12, tzinfo=UTC)
DAY = timedelta(days=1)
POLICY = Policy({"q1": 4, "q2": 6}, DUE, LateRules(penalty_per_day="10%"), ZoneInfo("UTC"))
STATUSES = {None: "needs-review", 0: "wrong", 1: "correct"}


def record(q1=1, q2=1, digest="first", answer="a", codes=("code",), **more):
    verdicts = {
        name: QuestionRecord(
            status=STATUSES.get(share, "partial"), score=share, answer_digest=answer, codes=codes
        )
        for name, share in (("q1", q1), ("q2", q2))
    }
    return Record(submitter="ada", digest=digest, questions=verdicts, **more)


def decided(student="ada", question="", action="override", seen=None, **sets):
    return Adjustment(
        when=DUE.isoformat(),
        by="ta",
        action=action,
        reason="why",
        students=[student],
        question=question,
        sets=sets,
        seen=seen or record().seen("q1"),
    )


def mark(verdicts, *log, policy=POLICY, penalty=None, **work):
    work = Work(Student("ada"), ["ada", "bob"], verdicts, **{"submitted": DUE, **work})
    return sheet_mark(work, Decisions(log), policy, penalty=penalty)


def codes(of):
    return [one.code for one in of.notes]


@pytest.mark.parametrize(
    ("shares", "status", "score"),
    [
        ((1, 1), "correct", 10),
        ((0.5, 0), "partial", 2),
        ((1 / 3, 0), "partial", 1.333333),
        ((0, 0), "wrong", 0),
        ((1, None), "needs-review", None),
    ],
)
def test_points_are_shares_of_each_questions_weight(shares, status, score):
    found = mark(record(*shares))
    assert (found.status, found.score, found.max_score) == (status, score, 10)
    assert (found.due, found.submitted, found.days_late, found.penalty) == (DUE, DUE, 0, 0)
    first = found.questions["q1"]
    assert (first.max_score, first.codes, first.manual, first.comment) == (4, ("code",), False, "")


def test_the_penalty_is_a_share_of_the_full_points_not_of_those_earned():
    late = mark(record(1, 0), submitted=DUE + 2 * DAY)
    assert (late.days_late, late.penalty, late.score) == (2, 2, 2)


def test_the_penalty_takes_no_more_than_was_earned():
    late = mark(record(1, 0), submitted=DUE + 9 * DAY)
    assert (late.penalty, late.score, late.status) == (4, 0, "wrong")


def test_the_grace_is_on_time():
    lenient = replace(POLICY, late=LateRules(grace_minutes=5, penalty_per_day="10%"))
    ends = (DUE + timedelta(minutes=minutes) for minutes in (5, 6))
    assert [mark(record(), policy=lenient, submitted=end).score for end in ends] == [10, 9]


@pytest.mark.parametrize("days", [(1, 3), (3, 1)])
def test_a_team_gets_its_longest_extension(days):
    log = [decided(who, extension=n * 86400) for who, n in zip(("ada", "bob"), days, strict=True)]
    extended = mark(record(), *log, decided("cem", extension=9 * 86400), submitted=DUE + 4 * DAY)
    assert (extended.due, extended.score) == (DUE + 3 * DAY, 9)


def test_the_last_decision_counts_and_none_takes_it_back():
    log = [decided(question="q1", score=share, comment="Hm") for share in (0.25, 0.5, None)]
    assert [mark(record(), *log[:count]).score for count in range(4)] == [10, 7, 8, 10]
    manual = mark(record(), *log[:2]).questions["q1"]
    assert (manual.status, manual.manual, manual.comment) == ("partial", True, "Hm")


def test_a_comment_shows_on_a_question_that_waits():
    waiting = mark(record(None), decided("bob", "q1", comment="Hm")).questions["q1"]
    assert (waiting.status, waiting.comment, waiting.codes) == ("needs-review", "Hm", ("code",))


def test_extra_credit_comes_on_top():
    log = [decided("ada", "q1", extra=1), decided("bob", "q1", extra=-2)]
    assert mark(record(0), log[0]).questions["q1"].status == "partial"
    assert [mark(record(), *log[:count]).score for count in (1, 2)] == [11, 8]


def test_a_dropped_question_earns_nothing_and_waits_for_nobody():
    dropped = replace(POLICY, points={"q1": 0, "q2": 6})
    log = [decided("ada", "q1", score=1), decided("bob", "q1", score=0.5)]
    found = mark(record(None), *log, policy=dropped)
    assert (found.score, found.questions["q1"].score, found.questions["q1"].manual) == (6, 0, False)
    assert (auto_points(None, "q1", 0), auto_points(None, "q1", 4)) == (0, None)


def test_nothing_handed_in_is_missing_until_a_person_marks_it():
    missing = mark(None, submitted=None)
    assert (missing.status, missing.score) == ("missing", None)
    assert (missing.questions["q1"].status, missing.questions["q1"].max_score) == ("missing", 4)
    assert mark(None, decided(question="q2", score=0.5), submitted=None).score == 3


def test_an_unreadable_file_is_invalid_until_a_person_marks_it():
    unreadable = record(0, 0, fault="invalid", notes=[note("no-file")])
    assert (mark(unreadable).status, mark(unreadable).score) == ("invalid", 0)
    assert cases_to_review({"ada": mark(unreadable), "bob": mark(record())}) == {"ada": "no-file"}
    assert mark(unreadable, decided(question="q1", score=1)).status == "partial"


def test_a_verdicts_own_status_stays():
    verdicts = record(0)
    verdicts.questions["q1"] = QuestionRecord(status="invalid", score=0, codes=["empty"])
    assert mark(verdicts).questions["q1"].status == "invalid"
    assert cases_to_review({"ada": mark(verdicts)}) == {"ada": "empty (q1)"}


@pytest.mark.parametrize(
    ("log", "code"),
    [
        ([decided("ada", "q1", score=0.5), decided("bob", "q1", score=1)], "team-scores-differ"),
        ([decided("bob", "q1", "conflict", score=None)], "score-conflict"),
        ([decided("bob", "q1", "conflict", extra=1)], "score-conflict"),
    ],
)
def test_decisions_that_disagree_wait_for_a_person(log, code):
    held = mark(record(), *log)
    assert (held.score, held.notes) == (None, (note(code, "q1"),))
    assert (held.questions["q1"].codes, held.questions["q1"].max_score) == (("code", code), 4)
    assert cases_to_review({"ada": held}) == {"ada": code}


@pytest.mark.parametrize(
    ("seen", "now", "submitted", "stands"),
    [
        (record().seen("q1"), record(answer="found by a later run"), DUE, True),
        (record().seen("q1"), record(digest="second"), DUE, True),
        (record().seen("q1"), record(digest="second", answer="b"), DUE, False),
        (record().seen("q1"), record(rulings=1, answer="b"), DUE, False),
        (Seen(work=record().version), record(), DUE, True),
        (Seen(work=record().version), record(digest="second"), DUE, False),
        (Seen(), record(), DUE, True),
        (Seen(), record(), DUE + timedelta(seconds=1), False),
        (Seen(), record(), None, False),
    ],
)
def test_a_manual_score_stands_for_the_answer_it_was_given_for(seen, now, submitted, stands):
    found = mark(now, decided(question="q1", seen=seen, score=0.5), submitted=submitted)
    assert found.questions["q1"].score == (2 if stands else None)
    assert found.notes == (() if stands else (note("marked-before-change", "q1"),))


def test_a_score_from_paper_stands_if_the_file_leaves_the_question_blank():
    verdicts = record()
    verdicts.questions["q1"] = QuestionRecord(status="missing", score=0)
    assert mark(verdicts, decided(question="q1", seen=Seen(), score=1), submitted=None).score == 10


def test_a_doubt_about_the_time_matters_only_if_a_penalty_hangs_on_it():
    doubt = {"submitted": None, "time_doubt": note("late-without-time")}
    assert (mark(record(), **doubt).score, codes(mark(record(), **doubt))) == (
        None,
        ["late-without-time"],
    )
    assert mark(record(), decided(extension=60), **doubt).score == 10
    assert mark(record(), policy=replace(POLICY, due=None), **doubt).score == 10
    assert mark(record(), policy=replace(POLICY, late=LateRules()), **doubt).score == 10


def test_a_disputed_extension_holds_only_late_work():
    disputed = decided(action="conflict", extension=86400)
    assert mark(record(), disputed).score == 10
    assert codes(mark(record(), disputed, submitted=DUE + DAY)) == ["extension-conflict"]


def test_work_that_is_not_graded_has_no_score():
    found = mark(record(), is_graded=False)
    assert (found.status, found.score, codes(found)) == ("needs-review", None, ["not-graded"])


@pytest.mark.parametrize(
    ("before", "after", "is_new", "reasons"),
    [
        (mark(record()), mark(record()), True, None),
        (mark(None), mark(None, policy=replace(POLICY, points={"q1": 1, "q2": 1})), False, None),
        (mark(None), mark(record()), True, ("first graded",)),
        (mark(record()), mark(None), True, ("submission removed",)),
        (mark(record()), mark(record(0.5)), True, ("new submission", "q1: 4/4 → 2/4 (code)")),
        (mark(record(None)), mark(record(codes=())), False, ("q1: needs-review → 4/4",)),
        (mark(record(), penalty=1.5), mark(record()), False, ("late penalty: 1.5 → 0",)),
        (mark(record(), is_graded=False), mark(record()), False, ()),
        (
            mark(record(1 / 3)),
            mark(record(1 / 3), policy=replace(POLICY, points={"q1": 3, "q2": 6})),
            False,
            ("q1 is reweighted: 1.33/4 → 1/3",),
        ),
    ],
)
def test_a_change_says_why(before, after, is_new, reasons):
    change = change_between(before, after, new_work=is_new)
    assert (change and change.reasons) == reasons
    assert not change or (change.student, change.before, change.after) == ("ada", before, after)


@pytest.mark.parametrize(
    ("sheets", "threshold", "expected"),
    [
        ({"a": 10, "b": 5}, 0.5, (15, 0, True)),
        ({"a": 9.999999, "b": 5}, 0.5, (14.999999, 0, True)),
        ({"a": 9.99, "b": 5}, 0.5, (14.99, 0, False)),
        ({"a": 10, "b": "missing"}, 0.5, (10, 0, False)),
        ({"a": "needs-review", "b": 5}, 0.5, (5, 10, None)),
        ({"a": "needs-review", "b": 4}, 0.5, (4, 10, False)),
        ({"a": 10, "b": 20}, None, (30, 0, None)),
    ],
)
def test_admission_is_decided_once_no_review_can_tip_it(sheets, threshold, expected):
    standings = {"a": Standing(sheets["a"], 10), "b": Standing(sheets["b"], 20)}
    total = semester_total(Student("ada"), standings, threshold)
    assert (total.score, total.open_points, total.admitted) == expected
    assert (total.student.id, total.sheets, total.max_score) == ("ada", sheets, 30)


def test_fractions_of_a_point_survive_in_the_maximum_and_the_penalty():
    policy = replace(POLICY, points={"q1": 1.1, "q2": 2.2})
    late = mark(record(), policy=policy, submitted=DUE + DAY)
    assert (late.student.id, late.max_score, late.penalty, late.score) == ("ada", 3.3, 0.33, 2.97)
    standings = {name: Standing("missing", full) for name, full in policy.points.items()}
    assert semester_total(late.student, standings, None).max_score == 3.3


def test_late_days_follow_the_courses_clock():
    due = datetime(2027, 10, 30, 12, tzinfo=UTC)  # In Berlin, the day after it has 25 hours.
    policies = [replace(POLICY, due=due, zone=ZoneInfo(name)) for name in ("Europe/Berlin", "UTC")]
    submitted = due + timedelta(hours=25)
    assert [mark(record(), policy=one, submitted=submitted).days_late for one in policies] == [1, 2]


def test_a_case_names_each_cause_with_its_questions():
    noted = {"notes": [note("repaired"), note("not-in-roster")]}
    marks = {
        "settled": mark(record(**noted)),
        "open": mark(record(None, None, codes=["first", "last"], **noted)),
    }
    assert marks["open"].questions["q1"].max_score == 4
    assert cases_to_review(marks) == {
        "settled": "not-in-roster",
        "open": "repaired; not-in-roster; last (q1, q2)",
    }
