"""Our SQL on a gradebook that nbgrader made. The expected values are read off its dump by hand."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from shatterproof.course.decisions import Adjustment, Decisions, Seen, Slot, read_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.records import Results
from shatterproof.course.roster import Roster, Student, kept_teams_path
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import store_json
from shatterproof.gradebook.ordinary import ordinary_assignments, ordinary_scores
from shatterproof.gradebook.reading import Typed, read_typed, read_view, write_stamp
from shatterproof.gradebook.rows import Rows, stored_time
from shatterproof.gradebook.writing import Outcome, show_decisions, show_outcome, show_points
from shatterproof.register.syncing import sync_gradebook, whole_log

STORED = Path(__file__).parents[1] / "compatibility" / "format-1"
TYPED = {
    Slot("deadline"): "2020-01-15T22:59:00+00:00",
    Slot("extension", "extended"): 2 * 86400,
    Slot("comment", "0429", "q4"): "Nearly.",
    Slot("score", "0429", "q4"): 2.5,
}
GRADE = """SELECT grade.id FROM grade JOIN base_cell AS c ON c.id = cell_id
    JOIN submitted_notebook AS n ON n.id = grade.notebook_id
    JOIN submitted_assignment AS s ON s.id = n.assignment_id WHERE student_id = ? AND name = ?"""


@pytest.fixture
def db():
    with closing(sqlite3.connect(":memory:")) as gradebook:
        gradebook.executescript((STORED / "gradebook.sql").read_text(encoding="utf-8"))
        yield gradebook


@pytest.fixture
def rows(db):
    return Rows(db, "week01")


def grade(db, student, cell):
    columns = "auto_score, manual_score, extra_credit, needs_manual_grade"
    query = f"SELECT {columns} FROM grade WHERE id = ({GRADE})"
    return db.execute(query, [student, cell]).fetchone()


def edit(db, student, cell, change):
    db.execute(f"UPDATE grade SET {change} WHERE id = ({GRADE})", [student, cell])


def person(db, name):
    query = "SELECT first_name, last_name, email FROM student WHERE id = ?"
    return db.execute(query, [name]).fetchone()


def test_the_view_has_what_was_typed_the_points_and_the_penalties(rows):
    view = read_view(rows)
    assert (view.typed, view.stamp) == (Typed(TYPED), None)
    assert view.full_marks == {"q1": 4, "q2": 2, "q3": 1, "q4": 3}
    assert view.lateness["late"] == (datetime(2020, 1, 17, 12, tzinfo=UTC), 2)
    assert view.lateness["ada"] == (datetime(2020, 1, 15, 12, tzinfo=UTC), 0)


def test_an_unknown_sheet_is_named(db):
    with pytest.raises(ShatterproofError, match="lacks week02"):
        Rows(db, "week02")


def test_zero_is_a_score_but_no_extension_or_extra_credit(db):
    edit(db, "ada", "q1-test", "manual_score = 0, extra_credit = 0, needs_manual_grade = 1")
    edit(db, "unmarked", "q4", "extra_credit = 0.5")
    db.execute("UPDATE submitted_assignment SET extension = '1970-01-01 00:00:00.000000'")
    db.execute("UPDATE comment SET manual_comment = ''")
    db.execute("UPDATE assignment SET duedate = NULL")
    typed = read_typed(Rows(db, "week01"))
    assert typed.values == {
        Slot("deadline"): "",
        Slot("score", "0429", "q4"): 2.5,
        Slot("score", "ada", "q1"): 0,
        Slot("extra", "unmarked", "q4"): 0.5,
    }
    assert typed.reopened == {Slot("score", "ada", "q1")}


def test_a_stamp_keeps_what_was_shown_and_knows_its_log(db, rows):
    log = [Adjustment(by="ta", action="override", reason="why", question=q) for q in "abcd"]
    edit(db, "0429", "q4", "needs_manual_grade = 1")
    now = datetime.now(UTC)
    write_stamp(rows, log[:1], now)
    assert not read_view(rows).stamp.belongs_to(log[1:])
    write_stamp(rows, log[:3], now)
    edit(db, "0429", "q4", "manual_score = 1")
    stamp = read_view(rows).stamp
    assert (stamp.typed, stamp.entries) == (Typed(TYPED, {Slot("score", "0429", "q4")}), 3)
    logs = [log, log[:3], log[:2], log[2:3], [*log[:2], log[3]]]
    assert [stamp.belongs_to(one) for one in logs] == [True, True, False, False, False]
    db.execute("UPDATE shatterproof_stamp SET notebook_id = 'another sheet'")
    assert read_view(rows).stamp is None


def test_new_points_rescale_the_automatic_scores(db, rows):
    edit(db, "ada", "q1-test", "auto_score = 1")
    show_points(rows, {"q1": 4 / 3, "q2": 0})
    assert rows.full_marks() == {"q1": 4 / 3, "q2": 0, "q3": 1, "q4": 3}
    assert [grade(db, one, "q1-test")[0] for one in ("ada", "bo")] == [0.333333, 1.333333]
    show_points(rows, {"q2": 5})
    assert (rows.full_marks()["q2"], grade(db, "typo", "q2-test")[0]) == (5, 0)


def test_the_decisions_replace_what_was_typed(db, rows):
    values = {
        Slot("deadline"): "2020-02-01T10:00:00+00:00",
        Slot("extension", "new"): 90,
        Slot("score", "unmarked", "q4"): 0,
        Slot("score", "cem", "q1"): 3,
        Slot("extra", "ada", "q2"): 0.5,
        Slot("comment", "ada", "q1"): "'; --",
    }
    show_decisions(rows, values, Roster([Student("cem", "Cem", "Ay", "cem@uni.example")]))
    assert read_typed(rows) == read_typed(Rows(db, "week01")) == Typed(values)
    assert grade(db, "0429", "q4") == grade(db, "cem", "q2-test") == (None, None, None, 1)
    assert grade(db, "unmarked", "q4") == (None, 0, None, 0)
    assert (person(db, "cem"), person(db, "new")) == (("Cem", "Ay", "cem@uni.example"), (None,) * 3)
    show_decisions(rows, {Slot("deadline"): ""}, Roster())
    assert read_typed(Rows(db, "week01")).values == {Slot("deadline"): ""}
    assert person(db, "0429") == ("Jörg", "Müller", "jm@uni.example")


def test_an_outcome_leaves_manual_scores_alone(db, rows):
    at = datetime(2020, 1, 17, 1, tzinfo=ZoneInfo("Europe/Berlin"))
    points = {"q1": 1.5, "q2": None, "q3": 1, "q4": None}
    show_outcome(rows, Outcome(Student("0429"), at, 0.5, points, ["q3"]))
    assert [grade(db, "0429", cell) for cell in ("q1-test", "q2-test", "q3-test", "q4")] == [
        (1.5, None, None, 0),
        (None, None, None, 1),
        (1, None, None, 1),
        (None, 2.5, None, 0),
    ]
    show_outcome(rows, Outcome(Student("late"), None, 0, {}, []))
    lateness = read_view(rows).lateness
    assert (lateness["0429"], lateness["late"]) == ((at, 0.5), (None, 0))


def test_a_new_submission_is_not_flagged(db, rows):
    rows.notebook(rows.submission(Student("cem")))
    assert db.execute("SELECT flagged FROM submitted_notebook").fetchall() == [(0,)] * 8


def test_an_ordinary_assignment_counts_after_penalties_and_never_below_zero(db):
    edit(db, "ada", "q1-test", "manual_score = 1, extra_credit = 0.5")
    edit(db, "bo", "q1-test", "extra_credit = -9")
    assert ordinary_assignments(db, ["week02"]) == {
        "week01": (10, datetime(2020, 1, 15, 22, 59, tzinfo=UTC))
    }
    assert ordinary_assignments(db, ["week01"]) == ordinary_scores(db, "week02") == {}
    expected = {"0429": 9.5, "ada": 1.5, "bo": 0, "extended": 5, "late": 3, "typo": 7}
    assert ordinary_scores(db, "week01") == {**expected, "unmarked": None}


def test_times_are_stored_in_utc_wherever_the_machine_stands(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        stored = stored_time(datetime(2020, 1, 17, 1, tzinfo=ZoneInfo("Europe/Berlin")))
    time.tzset()
    assert stored == "2020-01-17 00:00:00.000000"


@pytest.fixture
def course(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    return CourseFolder(tmp_path)


def test_a_score_of_format_1_that_the_log_never_had_is_an_edit(db, rows, course):
    edit(db, "0429", "q4", "manual_score = 1.5")
    log, _ = whole_log(course, course.issued("week01"), read_view(rows))
    assert (log[-1].action, log[-1].sets) == ("override", {"score": 0.5})


def test_a_score_is_given_for_the_work_of_the_team_of_that_sheet(db, rows, course):
    store_json(kept_teams_path(course.root, "week01"), {"teams": {"0429": "t", "late": "t"}})
    edit(db, "late", "q1-test", "manual_score = 1")
    log, _ = whole_log(course, course.issued("week01"), read_view(rows))
    assert log[-1].seen == Results(course.root, "week01").record("0429").seen("q1")


def test_formgrader_cannot_write_between_our_reading_and_our_writing(db, course, monkeypatch):
    with closing(sqlite3.connect(course.root / "gradebook.db", timeout=0)) as formgrader:
        db.backup(formgrader)

        def type_after_reading(*arguments):
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                edit(formgrader, "ada", "q4", "manual_score = 1")
            return whole_log(*arguments)

        monkeypatch.setattr("shatterproof.register.syncing.whole_log", type_after_reading)
        sync_gradebook(course, course.issued("week01"))
        assert read_view(Rows(formgrader, "week01")).stamp.entries == 4


def test_syncing_adopts_edits_once_and_then_shows_the_log(db, course, tmp_path):
    edit(db, "bo", "q1-test", "manual_score = 1")
    db.execute("UPDATE grade_cells SET max_score = 2 WHERE max_score = 4")
    db.commit()
    issued = course.issued("week01")
    with closing(sqlite3.connect(tmp_path / "gradebook.db")) as stored:
        db.backup(stored)
        sync_gradebook(course, issued, [Outcome(Student("cem"), None, 0, {"q1": 2}, [])])
        log, version = read_log(tmp_path, "week01")
        assert (version, len(log)) == (2, 5)
        assert Decisions(log).value(Slot("score", "bo", "q1")) == 0.5
        assert log[-1].seen == Results(tmp_path, "week01").record("ada").seen("q1")
        view = read_view(Rows(stored, "week01"))
        assert view.typed == view.stamp.typed == Typed({**TYPED, Slot("score", "bo", "q1"): 2})
        assert (view.full_marks["q1"], grade(stored, "cem", "q1-test")[0]) == (4, 2)
        assert whole_log(course, issued, view) == (log, False)

        edit(stored, "cem", "q1-test", "manual_score = 3")
        log, is_new = whole_log(course, issued, read_view(Rows(stored, "week01")))
        assert (is_new, log[-1].sets, log[-1].seen) == (True, {"score": 0.75}, Seen())
