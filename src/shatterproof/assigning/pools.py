"""Draws and checks the variants of a sheet's questions."""

import json
from dataclasses import dataclass
from pathlib import Path

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.course.folder import CourseFolder
from shatterproof.course.sheets import Question, Sheet
from shatterproof.errors import ShatterproofError
from shatterproof.exercises.registry import exercise
from shatterproof.files.yaml_files import Document
from shatterproof.instances.files import read_instance_file
from shatterproof.verification.checks import Report, verify_tasks

HIDDEN_DRAWS = 20


@dataclass(frozen=True)
class Pool:
    tasks: list[Task]
    hidden: list[Task]
    """In function mode, what the function is tried on, smallest first."""

    def verify(self) -> Report:
        return verify_tasks(self.tasks + self.hidden)


def draw_pool(course: CourseFolder, sheet: Sheet, document: Document, question: Question) -> Pool:
    def where(*keys: str) -> str:
        return document.where(["questions", sheet.questions.index(question), *keys])

    seed = json.dumps([course.settings.seed, sheet.name, question.id])
    place = where("exercise")
    try:
        chosen = exercise(str(question.exercise), course.root)
        if question.instance is not None:
            place = where("instance")
            tasks = [_own_task(chosen, question.instance, course.root)]
        else:
            unknown = [key for key in question.settings if key not in chosen.settings.model_fields]
            place = where("settings", *unknown[:1])
            chosen.read_settings(question.settings)
            tasks = [
                chosen.generate(f"{seed} {n}", **question.settings) for n in range(sheet.variants)
            ]
        place = where("mode")
        return Pool(tasks, _hidden(chosen, question, seed) if question.mode == "function" else [])
    except ShatterproofError as error:
        raise ShatterproofError(f"{place}: {error}") from None


def _own_task(chosen: AnyExercise, instance: object, root: Path) -> Task:
    if isinstance(instance, str):
        beside_sheet = root / "sheets" / instance
        instance = read_instance_file(beside_sheet if beside_sheet.exists() else root / instance)
    if not isinstance(instance, dict):
        raise ShatterproofError("'instance' takes the data's keys with values, or a file's name.")
    return chosen.from_instance(instance)


def _hidden(chosen: AnyExercise, question: Question, seed: str) -> list[Task]:
    if chosen.function is None:
        raise ShatterproofError(f"{chosen.name} has no function mode. Remove 'mode: function'.")
    edges = chosen.function.edge_cases(chosen.read_settings(question.settings))
    tasks = [Task(chosen, edge) for edge in edges]
    tasks += [
        chosen.generate(f"{seed} hidden {n}", **question.settings) for n in range(HIDDEN_DRAWS)
    ]
    return sorted(tasks, key=lambda task: len(json.dumps(task.instance)))
