"""Grading again, grading elsewhere, and grading that is cut short."""

import errno
import itertools
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import shatterproof as sp
from shatterproof.cli.courses import demo
from shatterproof.core.verdict import Verdict
from shatterproof.execution.host import crew
from shatterproof.execution.host import runner as runner_module
from shatterproof.execution.host.runner import Runner
from shatterproof.execution.jobs import CellRun, Run
from shatterproof.feedback import folders as outputs
from shatterproof.grading import grade_sheet
from shatterproof.marking.review import cases_to_review
from shatterproof.questions.kinds import exercise as exercise_questions
from support.cell_runs import needs_isolation
from support.courses import hand_in, make_course, notebook_for, solutions
from support.notebook_edits import ISOLATED, Notebook, codes, edit, points

KILLED_AT = """\
import itertools, os, signal, sqlite3, sys
import shatterproof as sp

moment, steps = sys.argv[1:3], itertools.count(1)
replace, connect = os.replace, sqlite3.connect

def step(kind):
    if kind == moment[0] and next(steps) == int(moment[1]):
        os.kill(os.getpid(), signal.SIGKILL)

def connecting(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda query: "auto_score =" in query and step("score"))
    return connection

os.replace, sqlite3.connect = lambda *paths: step("file") or replace(*paths), connecting
sp.Course().grade("week01", isolation=sys.argv[3] == "True")
"""


@pytest.fixture(scope="module")
def runner():
    with Runner(isolated=ISOLATED) as running:
        yield running


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("class"))
    hand_in(course, "alice", notebook_for(course, "alice"))
    late = notebook_for(course, "bob", {"q1": "q1.answer([0, 0], 0)"})
    hand_in(course, "bob", late, time="2020-01-16 12:00:00.000000 UTC")
    hand_in(course, "carol", solutions(course, "carol"), "answers.json")
    return course.root


@pytest.fixture
def course(handed_in, tmp_path):
    return sp.Course(shutil.copytree(handed_in, tmp_path / "course"))


@pytest.fixture(scope="module")
def expected(handed_in, runner, tmp_path_factory):
    course = sp.Course(shutil.copytree(handed_in, tmp_path_factory.mktemp("clean") / "course"))
    marks = grade_sheet(course, "week01", runner).marks
    assert [mark.score for mark in marks.values()] == [9, 4.1, 9]
    return state(course)


def state(course):
    """The marks, every file of the students, and the gradebook's scores."""
    folders = ("submitted", "results", "autograded", "feedback")
    paths = (path for name in folders for path in (course.root / name).rglob("*"))
    clock = re.compile(rb'"(arrived|solutions_written|gradebook_read)": "[^"]*"')
    files = {
        str(path.relative_to(course.root)): clock.sub(b"", path.read_bytes())
        for path in paths
        if path.is_file()
    }
    book = sqlite3.connect(course.root / "gradebook.db")
    scores = book.execute("SELECT auto_score, needs_manual_grade FROM grade ORDER BY 1").fetchall()
    book.close()
    return course.marks("week01"), files, scores


def assert_no_wrong_mark(course, expected):
    for student, mark in course.marks("week01").items():
        assert mark.status == "needs-review" or mark == expected[0][student]


def python(script, *arguments, cwd):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


class NoRuns:
    def run(self, jobs):
        assert list(jobs) == []
        return iter(())


def test_only_changed_submissions_are_run_again(course, runner):
    assert grade_sheet(course, "week01", runner).notebooks_run == 2
    assert grade_sheet(course, "week01", NoRuns()).changes == []
    hand_in(course, "bob", notebook_for(course, "bob"))
    report = grade_sheet(course, "week01", runner)
    assert (report.notebooks_run, report.marks["bob"].score) == (1, 9)
    assert grade_sheet(course, "week01", runner, running="all").notebooks_run == 2


class Failing:
    """Every job fails as a whole, or each of its cells after the first."""

    def __init__(self, failure):
        self.failure = failure

    def run(self, jobs):
        for job in jobs:
            cells = (CellRun("ok"), *[CellRun("timeout")] * (len(job.cells) - 1))
            yield Run(job.key, cells, self.failure)


@pytest.mark.parametrize("failure", ["the worker is gone", None])
def test_a_failed_second_run_does_not_replace_a_good_one(course, runner, expected, failure):
    grade_sheet(course, "week01", runner)
    report = grade_sheet(course, "week01", Failing(failure), running="all")
    assert report.changes == []
    assert cases_to_review(report.marks) == dict.fromkeys(["alice", "bob"], "earlier-run-kept")
    grade_sheet(course, "week01", NoRuns())
    assert state(course) == expected


def test_new_points_or_a_new_grader_judge_the_stored_answers(course, runner, monkeypatch):
    grade_sheet(course, "week01", runner)
    edit(course.root / "sheets" / "week01.yaml", "points: 3", "points: 6")
    assert grade_sheet(course, "week01", NoRuns()).marks["alice"].score == 12
    course.assign("week01")

    def lenient(name, root):
        return replace(sp.exercise(name), grader=lambda *_, **__: Verdict(1))

    monkeypatch.setattr(exercise_questions, "exercise", lenient)
    marks = grade_sheet(sp.Course(course.root), "week01", NoRuns()).marks
    assert points(marks["bob"]) == {"q1": 4, "q2": 6, "q3": 2}


def test_a_notebook_is_run_again_once_what_it_lacked_is_there(course, runner, monkeypatch):
    hand_in(course, "alice", Notebook(course, "alice").prepend("q1", "import lacking").document)
    assert points(grade_sheet(course, "week01", runner).marks["alice"])["q1"] is None
    grade_sheet(course, "week01", NoRuns())
    (course.root / "lacking.py").touch()
    monkeypatch.syspath_prepend(course.root)
    assert grade_sheet(course, "week01", runner).notebooks_run == 1
    (course.root / "source" / "week01" / "lacking.py").touch()
    assert grade_sheet(course, "week01", runner).marks["alice"].score == 9


def test_our_failure_on_one_student_stops_nobody(course, runner, expected, monkeypatch):
    original = outputs.feedback_page

    def failing(register, record, *more):
        if record.questions["q1"].status == "wrong":
            raise OverflowError("cannot draw this")
        return original(register, record, *more)

    with monkeypatch.context() as patch:
        patch.setattr(outputs, "feedback_page", failing)
        marks = grade_sheet(course, "week01", runner).marks
    assert [mark.score for mark in marks.values()] == [9, None, 9]
    assert "not-run" in codes(marks["bob"])
    assert course.marks("week01") == marks
    grade_sheet(course, "week01", NoRuns())
    assert state(course) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize("moment", [("file", 1), ("file", 14), ("score", 5)], ids=str)
def test_a_killed_run_loses_nothing(course, runner, expected, moment):
    assert python(KILLED_AT, *moment, ISOLATED, cwd=course.root).returncode == -signal.SIGKILL
    assert_no_wrong_mark(course, expected)
    grade_sheet(course, "week01", runner)
    assert state(course) == expected


def test_a_full_disk_at_any_write_loses_nothing(handed_in, runner, expected, tmp_path, monkeypatch):
    original = Path.open
    for room in range(0, 23, 3):
        course = sp.Course(shutil.copytree(handed_in, tmp_path / str(room)))

        def opening(path, mode="r", *rest, writes=itertools.count(), room=room, **options):  # noqa: B008
            stream = original(path, mode, *rest, **options)
            if "w" in mode and next(writes) >= room:
                stream.close()
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return stream

        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", opening)
            with pytest.raises(sp.ShatterproofError, match="No space left"):
                grade_sheet(course, "week01", runner)
        assert_no_wrong_mark(course, expected)
        grade_sheet(course, "week01", runner)
        assert state(course) == expected


def test_two_runs_at_once_end_like_one(course, expected):
    command = [sys.executable, "-m", "shatterproof", "grade", "week01"]
    command += [] if ISOLATED else ["--no-isolation"]
    runs = [subprocess.Popen(command, cwd=course.root, stdout=subprocess.DEVNULL) for _ in "ab"]
    assert [run.wait() for run in runs] == [0, 0]
    assert state(course) == expected


@needs_isolation
def test_a_dask_cluster_gives_the_same_results(course, expected, tmp_path):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=str(tmp_path / "dask"),
    ) as cluster:
        assert course.grade("week01", scheduler=cluster.scheduler_address).notebooks_run == 2
    assert state(course) == expected


@pytest.fixture
def like_windows(monkeypatch):
    monkeypatch.setattr(runner_module, "isolation_problem", lambda: "isolation needs Linux")
    monkeypatch.setattr(crew, "CAN_FORK", False)


def test_without_isolation_notebooks_need_consent(course, expected, like_windows):
    marks = course.grade("week01").marks
    assert [mark.score for mark in marks.values()] == [None, None, 9]
    assert "--no-isolation" in marks["alice"].notes[0].detail
    assert "needs-run" in marks["alice"].questions["q1"].codes
    course.grade("week01", isolation=False)
    assert state(course) == expected


def test_answer_files_need_no_isolation(course, like_windows):
    for student in ("alice", "bob"):
        shutil.rmtree(course.root / "submitted" / student)
    assert course.grade("week01").marks["carol"].score == 9


def test_the_demo_needs_neither_fork_nor_isolation(tmp_path, like_windows):
    demo(tmp_path / "demo")
    assert sp.Course(tmp_path / "demo").marks("week01")["right"].status == "correct"
