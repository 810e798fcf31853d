"""What the benchmarks share: a course to grade, and a stopwatch for whole commands."""

import compileall
import os
import subprocess
import sys
import sysconfig
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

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
    peak, ended = [0], threading.Event()
    threading.Thread(target=_watch_memory, args=(process.pid, peak, ended)).start()
    status = process.wait()
    seconds = time.perf_counter() - start
    ended.set()
    if status:
        raise SystemExit(f"python {' '.join(arguments)} failed in {cwd}")
    return Measured(seconds, peak[0] / 2**20)


def _watch_memory(pid: int, peak: list[int], ended: threading.Event) -> None:
    """Of all its processes together, with pages that they share counted once."""
    while not ended.wait(0.5):
        with suppress(psutil.Error):
            family = psutil.Process(pid), *psutil.Process(pid).children(recursive=True)
            peak[0] = max(peak[0], sum(one.memory_full_info().pss for one in family))


def require_full_marks(root: Path, students: int) -> None:
    statuses = [mark.status for mark in sp.Course(root).marks("week01").values()]
    if statuses != ["correct"] * students:
        raise SystemExit(f"Only {statuses.count('correct')} of {students} have full marks.")
