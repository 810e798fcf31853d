"""Which differences between log and gradebook are a person's edits. No test touches a file."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from shatterproof.course.decisions import Adjustment, Decisions, Seen, Slot
from shatterproof.course.sheets import Sheet
from shatterproof.gradebook.reading import Stamp, Typed, View, _last
from shatterproof.register.adopting import Adoption, as_typed
from shatterproof.register.format_1 import upgraded_log

DUE = datetime(2027, 1, 15, 12, tzinfo=UTC)
LATER = "2027-01-20T12:00:00+00:00"
POINTS = {"q1": 4, "dropped": 0}
SCORE, DROPPED = Slot("score", "ada", "q1"), Slot("score", "ada", "dropped")
EXTENSION, DEADLINE = Slot("extension", "ada"), Slot("deadline")


def seen(slot):
    return Seen(work=" ".join(slot))


def decided(slot, value, by="ta", after=None):
    about = {"students": [slot.student] if slot.student else [], "question": slot.question}
    sets = {slot.fact: value}
    return Adjustment(by=by, action="override", reason="why", after=after, sets=sets, **about)


def typed(values, reopened=()):
    return Typed({DEADLINE: DUE.isoformat(), **values}, frozenset(reopened))


def stamp(values, log=(), reopened=()):
    return Stamp(typed(values, reopened), len(log), _last(log))


def adopted(log, values, stamp=None, reopened=(), students=("ada",), **more):
    view = View(typed(values, reopened), stamp, POINTS, dict.fromkeys(students, (None, 0)))
    return list(Adoption(Decisions(log), view, DUE, seen, **more).entries())


def effects(entries):
    return [(one.action, one.before, one.after, *one.sets.values()) for one in entries]


ONE_POINT, TWO_POINTS = decided(SCORE, 0.25), decided(SCORE, 0.5)


def test_the_log_is_shown_in_points():
    log = [decided(SCORE, 1 / 3), decided(DROPPED, 1), decided(EXTENSION, 60)]
    log += [decided(Slot("ruling", "ada"), "own-id bob"), decided(Slot("score", "ada", "gone"), 1)]
    assert as_typed(Decisions(log), POINTS, {}, None) == {
        SCORE: 1.333333333333,
        DROPPED: 0,
        Slot("score", "ada", "gone"): 0,
        EXTENSION: 60,
        DEADLINE: "",
    }


@pytest.mark.parametrize(
    ("slot", "value", "action", "counts_as"),
    [
        (SCORE, 3, "override", 0.75),
        (SCORE, 0, "override", 0),
        (Slot("extra", "ada", "q1"), 2, "extra-credit", 2),
        (Slot("comment", "ada", "student"), "Hm", "comment", "Hm"),
        (EXTENSION, 60, "extension", 60),
        (DEADLINE, LATER, "deadline", LATER),
        (DEADLINE, "", "deadline", ""),
    ],
)
@pytest.mark.parametrize("state", [{"stamp": stamp({})}, {}, {"is_format_1": True}])
def test_what_is_typed_becomes_an_entry(slot, value, action, counts_as, state):
    (entry,) = adopted([], {slot: value}, **state)
    assert (entry.by, entry.action, entry.after) == ("formgrader", action, value)
    assert entry.students == (() if slot == DEADLINE else ("ada",))
    assert Decisions([entry]).values() == {slot: counts_as}
    assert entry.seen == (seen(slot) if slot == SCORE else Seen())


@pytest.mark.parametrize(
    ("log", "shown", "expected"),
    [
        ([ONE_POINT], 1, []),
        ([ONE_POINT], 1 + 1e-12, []),
        ([ONE_POINT], 1.01, [("override", 1, 1.01, 0.2525)]),
        ([ONE_POINT], None, [("override", 1, None, None)]),
        ([ONE_POINT, TWO_POINTS], 1, []),
        ([ONE_POINT, TWO_POINTS], 2, []),
        ([ONE_POINT, TWO_POINTS], 3, [("conflict", 2, 3, 0.5)]),
        ([ONE_POINT, TWO_POINTS], None, [("conflict", 2, None, 0.5)]),
        ([ONE_POINT, decided(SCORE, 0.75, "formgrader", 3), TWO_POINTS], 3, []),
        ([ONE_POINT, decided(SCORE, 0.75, "ta", 3), TWO_POINTS], 3, [("conflict", 2, 3, 0.5)]),
    ],
)
def test_an_edit_counts_unless_the_log_has_moved_on_since_the_stamp(log, shown, expected):
    values = {} if shown is None else {SCORE: shown}
    assert effects(adopted(log, values, stamp({SCORE: 1}, [ONE_POINT]))) == expected


def test_a_value_heard_of_before_the_stamp_is_a_new_edit():
    log = [decided(SCORE, 0.75, "formgrader", 3), ONE_POINT, TWO_POINTS]
    (entry,) = adopted(log, {SCORE: 3}, stamp({SCORE: 1}, log[:2]))
    assert (entry.action, entry.reason) == (
        "conflict",
        "the gradebook has another score than the log",
    )


@pytest.mark.parametrize("foreign", [None, stamp({SCORE: 3}, [decided(EXTENSION, 60)])])
def test_without_a_stamp_of_this_log_a_difference_is_put_to_a_person(foreign):
    assert effects(adopted([ONE_POINT], {SCORE: 3}, foreign)) == [("conflict", 1, 3, 0.25)]
    assert adopted([ONE_POINT], {SCORE: 1}, foreign) == adopted([ONE_POINT], {}, foreign) == []


def test_a_reopened_score_waits_until_it_is_saved_again():
    log, values = [ONE_POINT], {SCORE: 1}
    waiting = stamp(values, log, [SCORE])
    assert adopted(log, values, waiting, [SCORE]) == []
    assert [one.seen for one in adopted(log, values, waiting)] == [seen(SCORE)]
    (reopened,) = adopted(log, values, None, [SCORE])
    assert (reopened.sets, reopened.seen.answer) == ({"score": 0.25}, "earlier")


@pytest.mark.parametrize("points", [0, 2])
def test_a_score_on_a_dropped_question_is_passed_over(points):
    assert effects(adopted([], {DROPPED: points, SCORE: 1}, stamp({}))) == [
        ("override", None, 1, 0.25)
    ]


def test_a_score_on_a_dropped_question_can_be_cleared():
    log = [decided(DROPPED, 0.5)]
    assert effects(adopted(log, {}, stamp({DROPPED: 0}, log))) == [("override", 0, None, None)]


def test_blanks_in_a_new_gradebook_take_nothing_back():
    assert adopted([ONE_POINT], {DEADLINE: ""}, students=(), is_format_1=True) == []
    assert adopted([ONE_POINT], {}, stamp({SCORE: 1}, [ONE_POINT]), students=()) == []


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({SCORE: 2}, []),
        ({SCORE: 3}, [("override", 2, 3, 0.75)]),
        ({SCORE: 1}, [("conflict", 2, 1, 0.5)]),
        ({}, [("conflict", 2, None, 0.5)]),
    ],
)
def test_in_format_1_only_a_value_that_the_log_never_had_is_an_edit(values, expected):
    assert effects(adopted([ONE_POINT, TWO_POINTS], values, is_format_1=True)) == expected


def old(action, after, before=None, question="q1", students=("ada", "bob")):
    about = {"students": students, "question": question, "when": LATER}
    return Adjustment(by="ta", action=action, reason="why", before=before, after=after, **about)


def reweight(before, after, question="q1", **shares):
    return old("reweight", after, {"points": before, "manual_shares": shares}, question, ())


def upgraded(*log, due="2027-03-26 12:00:30", zone="Europe/Berlin"):
    questions = [{"id": "q1", "written": "Why?", "points": 8}]
    sheet = Sheet.model_validate({"name": "week01", "due": due, "questions": questions})
    return upgraded_log(log, sheet, ZoneInfo(zone), seen)


@pytest.mark.parametrize(
    ("log", "shares"),
    [
        ([old("override", 2)], [0.25]),
        ([old("override", 0), old("override", None)], [0, None]),
        ([old("override", 2, question="gone")], [None]),
        ([old("override", 2), reweight(4, 2, ada=0.5), reweight(2, 8, ada=0.5)], [0.5]),
        ([reweight(4, 8), old("override", 2), reweight(2, 1, "q2")], [0.25]),
        ([old("override", 2), reweight(4, 0, ada=0.75)], [0.5, 0.75]),
    ],
)
def test_an_old_score_is_a_share_of_the_points_of_its_time(log, shares):
    scores = [one for one in upgraded(*log) if one.action == "override"]
    assert [one.sets for one in scores] == [{"score": share} for share in shares]
    assert all(one.seen == seen(Slot("score", "ada", one.question)) for one in scores)


def test_a_reweighting_hands_on_formgraders_scores():
    first, _, kept = upgraded(old("typed-id", "bob"), reweight(4, 8, ada=0.75))
    assert first == old("typed-id", "bob")
    assert (kept.when, kept.by, kept.after) == (LATER, "formgrader", 6)
    assert Decisions([kept]).values() == {SCORE: 0.75}


@pytest.mark.parametrize(
    ("end", "seconds"),
    [
        ("2027-03-26 12:01 CET", 60),
        ("2027-03-26 12:00 CET", None),
        ("2027-03-25 12:00 CET", None),
        ("2027-03-28 12:00 CEST", 47 * 3600),
    ],
)
def test_an_old_extension_is_the_time_from_the_deadline_to_its_end(end, seconds):
    entry = old("extension", end, question="")
    assert upgraded(entry)[0].sets == {"extension": seconds}
    assert upgraded(entry, due=None) == [entry]


def test_an_old_extension_names_its_zone_as_the_course_does():
    entry = old("extension", "2027-03-27 12:00 IST", question="")
    assert upgraded(entry, zone="Asia/Kolkata")[0].sets == {"extension": 86400}
