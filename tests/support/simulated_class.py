"""A class that answers a sheet as students do: rightly, with known slips, or not at all."""

import json
import random

from shatterproof.answers.plain import plain_data
from shatterproof.course.roster import Roster, Student, save_roster
from support.courses import solutions


def enrol(course, *students):
    """Each is an id or a `Student`."""
    save_roster(course.root, Roster(Student(s) if isinstance(s, str) else s for s in students))


def edit_sheet(course, old, new):
    path = course.root / "sheets" / "week01.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def as_yaml(answers):
    return "".join(f"{question}: {json.dumps(answer)}\n" for question, answer in answers.items())


def slip(course, question, student, choose=lambda slips: slips[0]):
    task = course.task("week01", question, student)
    slips = (mistake.answer(task.model) for mistake in task.exercise.mistakes)
    return plain_data(choose(list(filter(None, slips))))


def plausible_answers(course, student):
    """Able students are more often right, and later questions are harder."""
    source = random.Random(student)
    ability, answers = source.uniform(0.4, 1.2), solutions(course, student)
    for position, question in enumerate(list(answers)):
        if source.random() > ability - 0.08 * position:
            answers[question] = slip(course, question, student, source.choice)
            if source.random() < 0.15:
                del answers[question]
    return answers


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
