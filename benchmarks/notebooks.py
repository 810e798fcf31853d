"""`shatterproof grade` beside plain nbgrader, on notebooks that do the same work.

Every figure is the wall time of whole commands, from start-up to gradebook and feedback. Plain
nbgrader is given its cost for each further student, which leaves its start-up out.
"""

import argparse
import csv
import json
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any

from jupyter_client.manager import start_new_kernel
from nbformat.v4 import output_from_msg
from timing import assigned_course, compile_bytecode, hand_in, measure, require_full_marks

import shatterproof as sp
from shatterproof.demo import fill_notebook
from shatterproof.notebooks.cells import notebook, plain_cell

WORK = {
    "q1": """\
import math
import numpy as np
from scipy.optimize import brentq, linprog
X, y = np.array(q1.points), np.array(q1.labels)
A = np.column_stack([y[:, None] * X, -y])
v = linprog(np.zeros(A.shape[1]), A_ub=-A, b_ub=-np.ones(len(y)), bounds=(None, None)).x
q1.answer(w=v[:-1], u=v[-1])""",
    "q2": """\
bits = (np.arange(2**q2.variables) >> np.arange(q2.variables)[:, None]) & 1 == 1
true = lambda literal: bits[literal - 1] if literal > 0 else ~bits[-literal - 1]
satisfied = sum((true(a) | true(b)).astype(np.uint8) for a, b in q2.clauses)
q2.answer(assignment=bits[:, satisfied.argmax()])""",
    "q3": """\
e = np.eye(q3.variables, dtype=int)
points, labels = [], []
for a, b in q3.clauses:
    i, j = e[abs(a) - 1], e[abs(b) - 1]
    points += [np.sign(a) * i + np.sign(b) * j] + [i, j, -i, -j] * 2
    labels += [1] + [-1] * 8
q3.answer(points=points, labels=labels)""",
    "q4": """\
def log_m(n, d):
    return math.log(sum(math.comb(int(n), i) for i in range(d + 1)))
q4.answer(delta=4 * math.exp(log_m(2 * q4.n, q4.vc_dimension) - q4.epsilon**2 * q4.n / 8))""",
    "q5": """\
logarithm = math.log(4 / q5.delta) + log_m(2 * q5.n, q5.vc_dimension)
q5.answer(epsilon=math.sqrt(8 / q5.n * logarithm))""",
    "q6": """\
gap = lambda n: math.log(4 / q6.delta) + log_m(2 * n, q6.vc_dimension) - q6.epsilon**2 * n / 8
q6.answer(n=math.ceil(brentq(gap, q6.vc_dimension, 1e12, xtol=0.1)))""",
}
PLAIN_QUESTION = """\
class Question:
    def __init__(self, **data):
        vars(self).update(data)
    def answer(self, **given):
        self.given = given
"""


def plain_notebook(course: sp.Course, student: str) -> str:
    """An ordinary nbgrader notebook: the data in a cell, the same work, and assert tests."""

    def cell(name: str, source: str, **role: object) -> dict[str, object]:
        flags = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
        metadata = {"nbgrader": {**flags, "grade_id": name, **role}}
        return {**plain_cell(name, "code", source), "metadata": metadata}

    tasks = {q: course.task("week01", q, student) for q in WORK}
    data = "".join(f"{q} = Question(**{task.instance})\n" for q, task in tasks.items())
    cells = [cell("data", PLAIN_QUESTION + data, solution=True)]
    for q, task in tasks.items():
        cells.append(plain_cell(f"{q}-text", "markdown", task.statement()))
        cells.append(cell(q, WORK[q], solution=True))
        cells.append(cell(f"{q}-test", f"assert {q}.given", grade=True, locked=True, points=1))
    return json.dumps(notebook(cells))


def plain_nbgrader(root: Path, course: sp.Course, students: list[str]) -> tuple[float, float]:
    source = root / "source" / "week01" / "week01.ipynb"
    source.parent.mkdir(parents=True)
    source.write_text(plain_notebook(course, "source"))
    measure("-m", "nbgrader", "generate_assignment", "week01", cwd=root)
    for student in students:
        hand_in(root, student, "week01.ipynb", plain_notebook(course, student))
    autograde = measure("-m", "nbgrader", "autograde", "week01", cwd=root).seconds
    feedback = measure("-m", "nbgrader", "generate_feedback", "week01", cwd=root).seconds
    measure("-m", "nbgrader", "export", cwd=root)
    scores = [
        row["score"] for row in csv.DictReader((root / "grades.csv").read_text().splitlines())
    ]
    if scores != ["6.0"] * len(students):
        raise SystemExit("Plain nbgrader did not give everyone full marks.")
    return autograde, feedback


def nbgrader_per_student(scratch: Path, course: sp.Course, run: int) -> float:
    """Autograde and feedback, as the difference between a class of two and one of twelve."""
    few, more = (
        sum(plain_nbgrader(scratch / f"plain-{run}-{size}", course, _ids(size))) for size in (2, 12)
    )
    return (more - few) / 10


def hand_in_class(course: sp.Course, root: Path, students: list[str], saved: bool) -> None:
    """With `saved`, each notebook has been run from top to bottom in a real kernel."""
    released = course.root / "release" / "week01" / "week01.ipynb"
    manager, kernel = start_new_kernel(cwd=str(released.parent))
    for student in students:
        document = json.loads(fill_notebook(released, student, WORK))
        for cell in document["cells"] if saved else ():
            if cell["cell_type"] == "code":
                _execute(kernel, cell)
        hand_in(root, student, released.name, json.dumps(document, indent=1))
    kernel.stop_channels()
    manager.shutdown_kernel(now=True)


def _execute(kernel: Any, cell: dict[str, Any]) -> None:
    def keep(message: dict[str, Any]) -> None:
        if message["msg_type"] in ("stream", "display_data", "execute_result", "error"):
            cell["outputs"].append(output_from_msg(message))

    reply = kernel.execute_interactive(cell["source"], output_hook=keep)
    cell["execution_count"] = reply["content"]["execution_count"]


def _ids(count: int) -> list[str]:
    return [f"s{number:04}" for number in range(count)]


def graded(template: Path, root: Path, count: int, *command: str) -> float:
    shutil.rmtree(root, ignore_errors=True)
    seconds = measure("-m", *command, "week01", cwd=shutil.copytree(template, root)).seconds
    require_full_marks(root, count)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3, help="to take the median of")
    options = parser.parse_args()
    count, times = options.students, defaultdict(list)
    compile_bytecode()
    with tempfile.TemporaryDirectory() as name:
        scratch, work = Path(name), Path(name, "work")
        course = assigned_course(scratch / "empty")
        for kind in ("saved", "cleared"):
            root = shutil.copytree(course.root, scratch / kind)
            hand_in_class(course, root, _ids(count), saved=kind == "saved")
        for run in range(options.runs):
            times["plain nbgrader"].append(count * nbgrader_per_student(scratch, course, run))
            for job, kind in (("saved answers", "saved"), ("notebooks that are run", "cleared")):
                times[job].append(graded(scratch / kind, work, count, "shatterproof", "grade"))
            again = measure("-m", "shatterproof", "grade", "week01", cwd=work)
            times["the same again"].append(again.seconds)
        inside = graded(scratch / "cleared", work, count, "nbgrader", "autograde")
        times["nbgrader autograde, our steps"].append(inside)
    plain = median(times["plain nbgrader"])
    for job, seconds in times.items():
        runs = ", ".join(f"{one:.1f}" for one in seconds)
        print(f"{job:32}{median(seconds):7.1f} s {plain / median(seconds):6.0f} times  ({runs})")


if __name__ == "__main__":
    main()
