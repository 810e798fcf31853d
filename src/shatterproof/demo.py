"""A whole week with a small simulated class, which is graded like any other."""

import json
import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from shatterproof.answers.plain import plain_data
from shatterproof.api import Course
from shatterproof.core.task import Task
from shatterproof.course.roster import Roster, Student, save_roster
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import write_atomically

SHEET = "week01"
EXAM = "exam"
_MARKER = ".demo"
_SHEET = r"""title: Halfspaces, hardness and bounds
due: {due:%Y-%m-%d} 23:59
variants: 64
questions:
  - {{id: q1, exercise: separating-hyperplane, points: 3, settings: {{dimension: 2}}}}
  - {{id: q2, exercise: max-e2-sat, points: 2}}
  - {{id: q3, exercise: reduction-sample, points: 2}}
  - {{id: q4, exercise: generalization-bound, points: 1}}
  - {{id: q5, exercise: sample-size, points: 1}}
  - id: q6
    points: 2
    title: A question of your own
    draw: {{M: {{from: 10, to: 900, step: 10}}, eps: {{from: 0.02, to: 0.09, step: 0.01}}}}
    ask: Which is the least $N$ with $2 \cdot << M >> e^{{-2 \cdot << eps >>^2 N}} \le 0.05$?
    number: ceil(ln(2M/0.05) / (2 eps^2))
    tolerance: 0
    mistakes:
      - {{number: "ceil(ln(M/0.05) / (2 eps^2))", feedback: You have lost the factor 2 in front.}}
    solution: Take logarithms and solve for $N$.
  - id: q7
    points: 3
    written: Show that intervals on the real line have VC dimension 2.
    solution: >-
      The intervals $[2, 3]$, $[0, 0]$, $[1, 1]$ and $[0, 1]$ shatter $\{{0, 1\}}$. For any points
      $x < y < z$, an interval that holds $x$ and $z$ also holds $y$.
    rubric:
      - {{id: lower, text: Shatters two points, points: 1}}
      - {{id: labels, text: Names an impossible labelling of three points, points: 1}}
      - {{id: any, text: Argues for any three points, points: 1}}
"""
_EXAM = """\
title: A short exam
exam: true
duration: 45
variants: 16
questions:
  - text: You may use a calculator.
  - {id: q1, exercise: true-error, points: 6}
  - {id: q2, exercise: growth-function, points: 6, settings: {family: intervals}}
  - {id: q3, written: Show that axis-parallel rectangles shatter no five points., points: 8}
"""
_WRITTEN = "q7"
_PROOF = (
    "$[0, 1]$, $[0, 0]$, $[1, 1]$ and $[5, 6]$ give all four labellings of $0$ and $1$. "
    "If $x < y < z$, no interval gives $+, -, +$, as intervals are convex."
)
_HALF_PROOF = "Intervals pick out each subset of $1, 2$. On $1, 2, 3$ they cannot give $+, -, +$."
_ALL_ITEMS = ("lower", "labels", "any")
# The tutor has not come to the others yet, so the packet has work left.
_TICKED = {
    "right": (_ALL_ITEMS, None),
    "copied": (_ALL_ITEMS, "This is word for word the proof of another student."),
    "late": (_ALL_ITEMS, None),
    "slips": (("lower", "labels"), "An upper bound must hold for *all* $x < y < z$."),
}
PLAYERS = {
    "right": "solves everything",
    "slips": "makes a typical slip in each question",
    "mixed": "gets half right; the proof awaits the tutor",
    "copied": "copies the answers of 'right'",
    "borrowed-id": "hands in the notebook of 'right', id included",
    "blank": "hands in the untouched notebook",
    "late": "solves everything, a day late, in answers.yaml",
    "absent": "hands in nothing",
}


def fill_notebook(released: Path, student: str, cells: Mapping[str, str]) -> str:
    """The released notebook with an id typed in, and new sources for some of its cells."""
    document = json.loads(released.read_bytes())
    for cell in document["cells"]:
        source = cells.get(cell["id"], "".join(cell["source"]))
        cell["source"] = re.sub('STUDENT = ""', lambda _: f"STUDENT = {student!r}", source)
    return json.dumps(document, indent=1)


def answer_cell(question: str, answer: Mapping[str, Any]) -> str:
    return f"{question}.answer({', '.join(f'{k}={v!r}' for k, v in answer.items())})"


def set_up_demo(root: Path) -> Course:
    """Make the course, assign a sheet and an exam, and let the class hand in."""
    if root.exists() and any(root.iterdir()):
        if not (root / _MARKER).exists():
            raise ShatterproofError(f"{root} is not empty. Name a new folder for the demo.")
        return Course(root)
    course = Course.create(root, sheets=[])
    settings = root / "course.yaml"
    write_atomically(settings, settings.read_text().replace("per_day: 0% ", "per_day: 10%"))
    due = datetime.now(UTC).replace(hour=12) - timedelta(days=3)
    write_atomically(root / "sheets" / f"{SHEET}.yaml", _SHEET.format(due=due))
    write_atomically(root / "sheets" / f"{EXAM}.yaml", _EXAM)
    save_roster(root, Roster(Student(name) for name in PLAYERS))
    course = Course(root)
    course.assign(EXAM)
    released = course.assign(SHEET).notebook

    def answers(student: str, answer: Callable[[int, Task], Any]) -> dict[str, Any]:
        tasks = {q: course.task(SHEET, q, student) for q in course.issued(SHEET).with_variants}
        return {q: answer(number, task) for number, (q, task) in enumerate(tasks.items())}

    def hand_in(student: str, name: str, content: str, days_late: int = 0) -> None:
        folder = root / "submitted" / student / SHEET
        write_atomically(folder / name, content)
        time = due + timedelta(days=days_late)
        write_atomically(folder / "timestamp.txt", f"{time:%Y-%m-%d %H:%M:%S.%f} UTC")

    right = answers("right", lambda _, task: task.solution())
    for student, typed_id, given in (
        ("right", "right", right),
        ("slips", "slips", answers("slips", lambda _, task: _slip(task))),
        ("mixed", "mixed", answers("mixed", lambda n, t: _slip(t) if n % 2 else t.solution())),
        ("copied", "copied", right),
        ("borrowed-id", "right", right),
        ("blank", "", {}),
    ):
        cells = {question: answer_cell(question, answer) for question, answer in given.items()}
        if given:
            cells[_WRITTEN] = _HALF_PROOF if student in ("slips", "mixed") else _PROOF
        hand_in(student, released.name, fill_notebook(released, typed_id, cells))
    late = answers("late", lambda _, task: task.solution()) | {_WRITTEN: _PROOF}
    hand_in("late", "answers.yaml", "".join(f"{q}: {json.dumps(a)}\n" for q, a in late.items()), 1)
    write_atomically(root / _MARKER, "")
    return course


def play_tutor(course: Course) -> None:
    """Mark most of the proofs by their rubric. A mark that was given since then stays."""
    marks = course.marks(SHEET)
    for student, (items, comment) in _TICKED.items():
        proof = marks[student].questions.get(_WRITTEN)
        if proof and proof.status == "needs-review":
            course.apply_rubric(
                SHEET, student, _WRITTEN, items, comment=comment, reason="marked", by="tutor"
            )


def _slip(task: Task) -> Any:
    slips = (mistake.answer(task.model) for mistake in task.exercise.mistakes)
    return plain_data(next(filter(None, slips), {}))
