"""Finds exercises: built in, installed through an entry point, or in a course's `exercises/`."""

import hashlib
import importlib
import os
import re
import sys
import traceback
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from shatterproof.core.folders import BINDING, folder_name, folders_in
from shatterproof.core.texts import Texts
from shatterproof.errors import ShatterproofError, suggestion, warn_author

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
    added = _added(course)
    return [
        (name, folder_name(folder.parent), Texts.in_folder(folder).render("title", language))
        for name, folder in built_in().items()
        if name not in added
    ] + [(one.name, one.topic, one.title(language)) for one in added.values()]


def catalogue(course: CourseFolder = None) -> "list[AnyExercise]":
    """All exercises in teaching order, then the installed ones and those of `course`."""
    added = _added(course)
    return [*(_built_in(name) for name in built_in() if name not in added), *added.values()]


def exercise(name: str, course: CourseFolder = None) -> "AnyExercise":
    """The exercise called `name`. One of your own wins, so that no upgrade can replace it."""
    added = _added(course, perhaps_called=name)
    if name not in added and name not in built_in():
        added = _added(course)
    if name in added:
        return added[name]
    if name not in built_in():
        hint = suggestion(str(name), [*built_in(), *added])
        raise ShatterproofError(f"There is no exercise '{name}'. {hint}")
    return _built_in(name)


def _built_in(name: str) -> "AnyExercise":
    folder = built_in()[name]
    module = f"{__package__}.{folder.parent.name}.{folder.name}"
    return _declared(importlib.import_module(module), module)


def _added(course: CourseFolder, perhaps_called: str | None = None) -> "dict[str, AnyExercise]":
    """With `perhaps_called`, others are not loaded: a broken one must not get in the way."""
    found = [_installed(one) for one in _entry_points() if perhaps_called in (None, one.name)]
    for path, name in _own_files(course):
        source = path.read_bytes() if path.suffix == ".py" else b""
        if perhaps_called in (None, name) or str(perhaps_called).encode() in source:
            found.append((str(path), _loaded(path, name)))
    added: dict[str, AnyExercise] = {}
    for place, one in found:
        if added.setdefault(one.name, one) is not one:
            raise ShatterproofError(f"{place}: the name '{one.name}' is taken. Choose another.")
    return added


def names_at_hand(course: CourseFolder) -> list[str]:
    """Those that are known without loading anything: the built-in ones, and those of YAML files."""
    return [*built_in(), *(name for path, name in _own_files(course) if path.suffix != ".py")]


def own_sources(course: CourseFolder) -> dict[str, Path]:
    """The file of each of the course's own exercises, by the exercise's name."""
    return {_loaded(path, name).name: path for path, name in _own_files(course)}


def code_files(name: str, course: CourseFolder) -> list[Path]:
    """An installed exercise's module, or the Python file that a typed one names."""
    from shatterproof.own.building import program_in_file

    typed = (path for path, called in _own_files(course) if called == name and path.suffix != ".py")
    modules = (find_spec(entry.module) for entry in _entry_points() if entry.name == name)
    programs = (program_in_file(path, path.read_bytes()) for path in typed)
    return [
        *(program.path for program in programs if program),
        *(Path(module.origin) for module in modules if module and module.origin),
    ]


def _own_files(course: CourseFolder) -> list[tuple[Path, str]]:
    """Each with the name that it suggests."""
    if course is None or not Path(course, "exercises").is_dir():
        return []
    if not Path(course, "course.yaml").is_file():
        return []
    own = Path(course, "exercises").resolve()
    typed = sorted(path for path in own.glob("[!_.]*") if path.suffix in (".yaml", ".yml"))
    # A Python file that a question names under `code` or `compute` is no exercise itself.
    naming = b"".join(path.read_bytes() for path in [*typed, *own.parent.glob("sheets/*.y*ml")])
    python = [
        path
        for path in sorted(own.glob("[!_.]*.py"))
        if path.name.encode() not in naming or b"EXERCISE" in path.read_bytes()
    ]
    files = [*python, *(path for path in typed if _is_a_question(path))]
    return [(path.resolve(), path.stem.lower().replace("_", "-")) for path in files] + [
        (folder / BINDING, folder_name(folder)) for folder in folders_in(own)
    ]


def _is_a_question(path: Path) -> bool:
    """An exercise in Python may keep its data in a YAML file beside it."""
    keys = rb"\b(ask|parts|number|formula|choice|code)\W? *:"
    return bool(re.search(keys, path.read_bytes().replace(b"\0", b""), re.IGNORECASE))


def _loaded(path: Path, name: str) -> "AnyExercise":
    if path.suffix == ".py":
        return _from_file(path, path.read_bytes())
    from shatterproof.own.building import exercise_in_file

    return _declared(exercise_in_file(path, name), str(path))


def authors_fault(error: Exception) -> str | None:
    """File, line and cause, if the error arose in one of a course's own exercises."""
    places = [
        f"{frame.f_code.co_filename}, line {line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith(_OWN_MODULE)
    ]
    return f"{places[-1]}: {type(error).__name__}: {error}" if places else None


@cache
def _entry_points() -> tuple[EntryPoint, ...]:
    return tuple(entry_points(group=ENTRY_POINT_GROUP))


@cache
def _installed(entry: EntryPoint) -> "tuple[str, AnyExercise]":
    place = f"Entry point {entry.name} = {entry.value}"
    try:
        loaded = entry.load()
    except Exception as error:
        raise ShatterproofError(f"{place}: {type(error).__name__}: {error}") from error
    return place, _declared(loaded, place)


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
    found = _declared(module, str(path))
    found.texts.picture_folders = [path.parent]
    for fault in found.texts.faults(source.decode(errors="replace")):
        warn_author(f"{path.parent if path.name == BINDING else path}: {fault}")
    return found


def _declared(holder: object, place: str) -> "AnyExercise":
    from shatterproof.core.exercise import Exercise

    found = getattr(holder, "EXERCISE", holder)
    if not isinstance(found, Exercise):
        raise ShatterproofError(f"{place} must set EXERCISE = Exercise(...).")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", found.name):
        raise ShatterproofError(f"{place}: write the name like 'my-exercise', not '{found.name}'.")
    return found
