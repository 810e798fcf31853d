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

from shatterproof.core.folders import BINDING, folder_name, folders_in
from shatterproof.core.texts import Texts
from shatterproof.errors import ShatterproofError, suggestion

if TYPE_CHECKING:
    from shatterproof.core.exercise import AnyExercise

ENTRY_POINT_GROUP = "shatterproof.exercises"
_OWN_MODULE = "_course_exercise_"
CourseFolder = str | os.PathLike[str] | None


@cache
def topics() -> dict[str, Path]:
    """The built-in topics' folders, in teaching order."""
    return {folder_name(folder): folder for folder in folders_in(Path(__file__).parent)}


@cache
def built_in() -> dict[str, Path]:
    """The built-in exercises' folders, in teaching order. Finding them imports none."""
    found: dict[str, Path] = {}
    for folder in (folder for topic in topics().values() for folder in folders_in(topic)):
        if (first := found.setdefault(folder_name(folder), folder)) != folder:
            raise ShatterproofError(f"{folder}: the name is taken by {first}. Choose another.")
    return found


def listing(language: str, course: CourseFolder = None) -> list[tuple[str, str, str]]:
    """Name, topic and title of all that `catalogue` gives, without importing a built-in one."""
    return [
        (name, folder_name(folder.parent), Texts.in_folder(folder).render("title", language))
        for name, folder in built_in().items()
    ] + [(one.name, one.topic, one.title(language)) for one in _added(course).values()]


def catalogue(course: CourseFolder = None) -> "list[AnyExercise]":
    """All exercises in teaching order, then the installed ones and those of `course`."""
    return [*map(exercise, built_in()), *_added(course).values()]


def exercise(name: str, course: CourseFolder = None) -> "AnyExercise":
    """The exercise called `name`."""
    if folder := built_in().get(name):
        module = f"{__package__}.{folder.parent.name}.{folder.name}"
        return _declared(importlib.import_module(module), module)
    added = _added(course)
    if name not in added:
        hint = suggestion(str(name), [*built_in(), *added])
        raise ShatterproofError(f"There is no exercise '{name}'. {hint}")
    return added[name]


def _added(course: CourseFolder = None) -> "dict[str, AnyExercise]":
    found = list(_installed())
    if course is not None and Path(course, "course.yaml").is_file():
        own = Path(course, "exercises").resolve()
        files = [path.resolve() for path in sorted(own.glob("[!_.]*.py"))]
        for path in (*files, *(folder / BINDING for folder in folders_in(own))):
            found.append((str(path), _from_file(path, path.read_bytes())))
    added: dict[str, AnyExercise] = {}
    for place, one in found:
        if one.name in built_in() or one.name in added:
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
    if path.name == BINDING:  # A folder is a package, and may import its other files.
        module.__package__, module.__path__ = module.__name__, [str(path.parent)]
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
