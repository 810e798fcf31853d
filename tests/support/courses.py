"""Courses for tests: assigned once per sheet text, then copied."""

import atexit
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path

import shatterproof as sp
from shatterproof.demo import answer_cell, fill_notebook

SHEET = """\
title: Test sheet
due: 2020-01-15 23:59
variants: 12
questions:
  - {id: q1, exercise: separating-hyperplane, points: 4, settings: {dimension: 2}}
  - {id: q2, exercise: max-e2-sat, points: 3}
  - {id: q3, exercise: sample-size, points: 2}
"""
SETTINGS = """\
format: 1
id: theory
title: Learning theory
timezone: Europe/Berlin
late: {grace_minutes: 0, penalty_per_day: 10%}
admission: 50%
limits: {seconds: 30}
seed: fixed-for-tests
"""
ON_TIME = "2020-01-15 12:00:00.000000 UTC"


@cache
def _assigned(sheet):
    root = Path(tempfile.mkdtemp(prefix="course-"))
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    sp.Course.create(root, sheets=[])
    (root / "course.yaml").write_text(SETTINGS)
    (root / "sheets" / "week01.yaml").write_text(sheet, encoding="utf-8")
    sp.Course(root).assign("week01")
    return root


def make_course(folder, sheet=SHEET, settings=SETTINGS):
    """A course in `folder` whose sheet week01 is assigned."""
    shutil.copytree(_assigned(sheet), folder, dirs_exist_ok=True)
    (folder / "course.yaml").write_text(settings, encoding="utf-8")
    return sp.Course(folder)


def solutions(course, student):
    asked = course.issued("week01").with_variants
    return {q: course.task("week01", q, student).solution() for q in asked}


def notebook_for(course, student, cells=None):
    """The released notebook as a dict, solved for `student` except where `cells` has sources."""
    sources = {q: answer_cell(q, answer) for q, answer in solutions(course, student).items()}
    released = course.root / "release" / "week01" / "week01.ipynb"
    return json.loads(fill_notebook(released, student, {**sources, **(cells or {})}))


def hand_in(course, student, content, name="week01.ipynb", time=ON_TIME):
    """`content` is bytes, text, or data to be saved as JSON."""
    path = course.root / "submitted" / student / "week01" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    path.write_bytes(content)
    if time:
        (course.root / "submitted" / student / "week01" / "timestamp.txt").write_text(time)
    return path


def run(program, *arguments, cwd, env=None, **options):
    """Run `shatterproof` or `nbgrader` of this environment in a real process."""
    search = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, "-m", program, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PATH": search, **(env or {})},
        capture_output=True,
        text=True,
        **options,
    )
