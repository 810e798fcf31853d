"""A course as version 1.0 stored it must open whole, and regrade to the same marks."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import shatterproof as sp
from shatterproof.execution.runner import isolation_problem
from shatterproof.exercises.index import TOPIC_OF
from shatterproof.files.storage import load_json

STORED = Path(__file__).with_name("format-1")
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
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect(tmp_path / "gradebook.db")) as gradebook:
        gradebook.executescript((STORED / "gradebook.sql").read_text(encoding="utf-8"))
    return sp.Course(tmp_path)


def outcomes(marks):
    return {student: (mark.status, mark.score) for student, mark in marks.items()}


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
    stored = load_json(STORED / "catalogue.json")["tasks"]
    assert len(stored) == 27
    for name, (instance, answer) in stored.items():
        assert name in TOPIC_OF
        assert sp.exercise(name).restore(instance).grade(answer).score == 1, name
