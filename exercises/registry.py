"""Finds exercises: built in, installed through an entry point, or in a course's `exercises/`."""

import hashlib
import importlib
import os
import re
import sys
import traceback
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.exercises.index import TOPIC_OF, module_path

if TYPE_CHECKING:
    from shatterproof.core.exercise import AnyExercise

ENTRY_POINT_GROUP = "shatterproof.exercises"
_OWN_MODULE = "_course_exercise_"
CourseFolder = str | os.PathLike[str] | None


def catalogue(course: CourseFolder = None) -> "list[AnyExercise]":
    """All exercises in teaching order, then the installed ones and those of `course`."""
    return [*map(exercise, TOPIC_OF), *added_exercises(course).values()]


def exercise(name: str, course: CourseFolder = None) -> "AnyExercise":
    """The exercise called `name`."""
    if name in TOPIC_OF:
        module = importlib.import_module(".".join(("shatterproof.exercises", *module_path(name))))
        return _declared(module, module.__name__)
    added = added_exercises(course)
    if name not in added:
        hint = suggestion(str(name), [*TOPIC_OF, *added])
        raise ShatterproofError(f"There is no exercise '{name}'. {hint}")
    return added[name]


def added_exercises(course: CourseFolder = None) -> "dict[str, AnyExercise]":
    found = list(_installed())
    if course is not None and Path(course, "course.yaml").is_file():
        for path in sorted(Path(course, "exercises").glob("[!_.]*.py")):
            found.append((str(path), _from_file(path.resolve(), path.read_bytes())))
    added: dict[str, AnyExercise] = {}
    for place, one in found:
        if one.name in TOPIC_OF or one.name in added:
            raise ShatterproofError(f"{place}: the name '{one.name}' is taken. Choose another.")
        added[one.name] = one
    return added


def authors_fault(error: Exception) -> str | None:
    """File, line and cause, if the error arose in one of a course's own exercises."""
    places = [
        f"{frame.f_code.co_filename}, line {line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith(_OWN_MODULE)
    ]
    return f"{places[-1]}: {type(error).__name__}: {error}" if places else None


@cache
def _installed() -> "tuple[tuple[str, AnyExercise], ...]":
    found = []
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        place = f"Entry point {entry.name} = {entry.value}"
        try:
            loaded = entry.load()
        except Exception as error:
            raise ShatterproofError(f"{place}: {type(error).__name__}: {error}") from error
        found.append((place, _declared(loaded, place)))
    return tuple(found)


@cache
def _from_file(path: Path, source: bytes) -> "AnyExercise":
    module = ModuleType(_OWN_MODULE + hashlib.sha256(bytes(path) + source).hexdigest()[:16])
    module.__file__ = str(path)
    # pydantic and dataclasses look a class's module up by name.
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, path, "exec"), module.__dict__)
    except Exception as error:
        line = getattr(error, "lineno", 1)
        fault = authors_fault(error) or f"{path}, line {line}: {type(error).__name__}: {error}"
        raise ShatterproofError(fault) from error
    return _declared(module, str(path))


def _declared(holder: object, place: str) -> "AnyExercise":
    from shatterproof.core.exercise import Exercise

    found = getattr(holder, "EXERCISE", holder)
    if not isinstance(found, Exercise):
        raise ShatterproofError(f"{place} must set EXERCISE = Exercise(...).")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", found.name):
        raise ShatterproofError(f"{place}: write the name like 'my-exercise', not '{found.name}'.")
    return found
