"""A course as version 1.0 stored it must open whole, and regrade to the same marks."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from shatterproof.core.task import Task
from shatterproof.execution.host.runner import isolation_problem
from shatterproof.files.storage import load_json
from support.simulated_class import edit_sheet, files_in
from support.stored_courses import outcomes, stored_course, stored_scores

MARKS = {
    "0429": ("partial", 9.5),  # all right, with 2.5 of 3 by hand for the written answer
    "ada": ("partial", 4),  # a team with bo: an answer file, of which the first answer is right
    "bo": ("partial", 4),
    "extended": ("partial", 5),  # two days late, with an extension
    "late": ("partial", 3),  # the same without one
    "nobody": ("missing", None),
    "typo": ("partial", 7),  # a mistyped id that was accepted
    "unmarked": ("needs-review", None),
}


@pytest.fixture
def course(tmp_path):
    return stored_course(1, tmp_path)


def test_it_opens_with_its_marks_and_its_log(course):
    assert outcomes(course.marks("week01")) == MARKS
    assert [one.action for one in course.adjustments("week01")] == [
        "override",
        "extension",
        "typed-id",
    ]


@pytest.mark.parametrize("force", [False, True], ids=["stored answers", "run again"])
def test_it_regrades_to_the_same_marks(course, force):
    report = course.grade("week01", force=force, isolation=isolation_problem() is None)
    assert (outcomes(report.marks), report.changes) == (MARKS, [])
    assert report.notebooks_run == (3 if force else 0)


def test_assigning_again_keeps_every_task(course):
    before = load_json(course.root / "issued" / "week01.json")
    course.assign("week01")
    after = load_json(course.root / "issued" / "week01.json")
    assert [after[key] for key in ("salt", "pools", "hidden")] == [
        before[key] for key in ("salt", "pools", "hidden")
    ]


def test_stored_variants_and_answers_of_every_exercise_keep_full_marks():
    scores = stored_scores(1)
    assert len(scores) == 27 and scores == dict.fromkeys(scores, 1)


def sql(course, *statements):
    with closing(sqlite3.connect(course.root / "gradebook.db")) as gradebook, gradebook:
        for statement in statements:
            gradebook.execute(statement)


def typed_score(student, points, is_waiting=False):
    return f"""UPDATE grade SET manual_score = {points}, needs_manual_grade = {is_waiting}
        WHERE cell_id = (SELECT id FROM base_cell WHERE name = 'q4' AND type = 'GradeCell')
        AND notebook_id = (SELECT n.id FROM submitted_notebook AS n JOIN submitted_assignment AS s
            ON s.id = n.assignment_id WHERE student_id = '{student}')"""


def grade(course):
    return outcomes(course.grade("week01", isolation=isolation_problem() is None).marks)


def test_reading_leaves_it_untouched(course):
    sql(course, typed_score("unmarked", 1))
    before = files_in(course.root)
    assert course.totals()["unmarked"].score == 8
    course.grade("week01", dry_run=True)
    assert files_in(course.root) == before


def test_the_first_write_adopts_what_only_the_gradebook_held(course):
    postponed = "UPDATE assignment SET duedate = '2020-01-16 22:59:00.000000'"
    sql(course, typed_score("unmarked", 1), typed_score("0429", 2), postponed)
    expected = {**MARKS, "unmarked": ("partial", 8), "0429": ("partial", 9), "late": ("partial", 4)}
    assert outcomes(course.marks("week01")) == expected
    course.extend("week01", "nobody", days=1, reason="ill")
    sql(course, "DROP TABLE shatterproof_stamp", "UPDATE grade SET manual_score = NULL")
    assert grade(course) == expected


def test_its_log_alone_brings_the_adjustments_back(course):
    (course.root / "gradebook.db").unlink()
    course.assign("week01")
    assert grade(course) == MARKS


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (typed_score("0429", "NULL"), "score-conflict"),
        (typed_score("0429", 2.5, is_waiting=True), "marked-before-change"),
    ],
    ids=["cleared, or an older copy", "reopened"],
)
def test_a_score_in_doubt_waits_for_a_person(course, edit, code):
    sql(course, edit)
    assert code in course.mark("week01", "0429").questions["q4"].codes
    assert grade(course) == {**MARKS, "0429": ("needs-review", None)}
    assert course.override("week01", "0429", "q4", 3, reason="looked again").score == 10


def test_an_old_copy_does_not_bring_an_old_deadline_back(course):
    copy = (course.root / "gradebook.db").read_bytes()
    edit_sheet(course, "2020-01-15", "2020-01-18")
    course.assign("week01")
    (course.root / "gradebook.db").write_bytes(copy)
    assert grade(course)["late"] == ("partial", 5)


def test_an_extension_from_another_time_zone_keeps_its_length(course):
    log = course.root / "adjustments" / "week01.json"
    log.write_text(log.read_text().replace("CET", "IST"))
    assert outcomes(course.marks("week01")) == MARKS


def test_a_stricter_rule_lowers_no_settled_mark_by_itself(course, monkeypatch):
    judge = Task.judge

    def stricter(task, reading):
        result = judge(task, reading)
        return replace(result, verdict=replace(result.verdict, score=result.verdict.score / 2))

    monkeypatch.setattr(Task, "judge", stricter)
    for _ in range(2):  # The second grading finds only this release's verdicts.
        (course.root / ".cache/week01.graded.json").unlink(missing_ok=True)
        assert grade(course)["ada"] == ("needs-review", None)
        assert "lower-than-settled" in [one.code for one in course.mark("week01", "ada").notes]
    assert course.override("week01", "ada", "q1", 3, reason="by the old rule").score == 3
