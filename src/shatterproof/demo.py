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
_MARKER = ".demo"
_SHEET = """\
title: Halfspaces, hardness and bounds
due: {due:%Y-%m-%d} 23:59
variants: 64
questions:
  - {{id: q1, exercise: separating-hyperplane, points: 4, settings: {{dimension: 2}}}}
  - {{id: q2, exercise: max-e2-sat, points: 3}}
  - {{id: q3, exercise: reduction-sample, points: 3}}
  - {{id: q4, exercise: generalization-bound, points: 2}}
  - {{id: q5, exercise: sample-size, points: 2}}
"""
PLAYERS = {
    "right": "solves everything",
    "slips": "makes a typical slip in each question",
    "mixed": "gets every other question right",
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
    """Make the course, assign its sheet and let the class hand in."""
    if root.exists() and any(root.iterdir()):
        if not (root / _MARKER).exists():
            raise ShatterproofError(f"{root} is not empty. Name a new folder for the demo.")
        return Course(root)
    course = Course.create(root, sheets=[])
    settings = root / "course.yaml"
    write_atomically(settings, settings.read_text().replace("per_day: 0% ", "per_day: 10%"))
    due = datetime.now(UTC).replace(hour=12) - timedelta(days=3)
    write_atomically(root / "sheets" / f"{SHEET}.yaml", _SHEET.format(due=due))
    save_roster(root, Roster(Student(name) for name in PLAYERS))
    course = Course(root)
    released = course.assign(SHEET).notebook

    def answers(student: str, answer: Callable[[int, Task], Any]) -> dict[str, Any]:
        tasks = {q: course.task(SHEET, q, student) for q in course.issued(SHEET).points}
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
        hand_in(student, released.name, fill_notebook(released, typed_id, cells))
    late = answers("late", lambda _, task: task.solution())
    hand_in("late", "answers.yaml", "".join(f"{q}: {json.dumps(a)}\n" for q, a in late.items()), 1)
    write_atomically(root / _MARKER, "")
    return course


def _slip(task: Task) -> Any:
    slips = (mistake.answer(task.model) for mistake in task.exercise.mistakes)
    return plain_data(next(filter(None, slips), {}))
