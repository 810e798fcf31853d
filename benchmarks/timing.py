"""What the benchmarks share: a course to grade, and a stopwatch for whole commands."""

import compileall
import os
import subprocess
import sys
import sysconfig
import time
from dataclasses import dataclass
from pathlib import Path

import shatterproof as sp

SHEET = """\
due: 2020-01-15 23:59
questions:
  - {id: q1, exercise: separating-hyperplane, points: 4}
  - {id: q2, exercise: max-e2-sat, points: 3}
  - {id: q3, exercise: reduction-sample, points: 3}
  - {id: q4, exercise: failure-probability, points: 2}
  - {id: q5, exercise: generalization-bound, points: 2}
  - {id: q6, exercise: sample-size, points: 2}
"""
TIMESTAMP = "2020-01-15 12:00:00.000000 UTC"


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_mb: float


def compile_bytecode() -> None:
    """pip has compiled the libraries, but not an editable install."""
    for package in ("", "exercises", "generators", "graders", "reference"):
        compileall.compile_dir(Path(sp.__file__).parent / package, quiet=1)


def assigned_course(root: Path) -> sp.Course:
    course = sp.Course.create(root, sheets=[])
    (root / "sheets" / "week01.yaml").write_text(SHEET)
    course.assign("week01")
    return course


def hand_in(root: Path, student: str, name: str, content: str) -> None:
    folder = root / "submitted" / student / "week01"
    folder.mkdir(parents=True)
    (folder / name).write_text(content)
    (folder / "timestamp.txt").write_text(TIMESTAMP)


def measure(*arguments: str, cwd: Path | None = None) -> Measured:
    """Run Python with these arguments, start-up included."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments],
        cwd=cwd,
        env={**os.environ, "PATH": path},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"python {' '.join(arguments)} failed in {cwd}")
    return Measured(time.perf_counter() - start, usage.ru_maxrss / 1024)


def require_full_marks(root: Path, students: int) -> None:
    statuses = [mark.status for mark in sp.Course(root).marks("week01").values()]
    if statuses != ["correct"] * students:
        raise SystemExit(f"Only {statuses.count('correct')} of {students} have full marks.")
