"""From what an instructor typed, on a sheet or in `exercises/NAME.yaml`, to an exercise."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import pydantic

from shatterproof.core.documents import KeyFaultError, read_document
from shatterproof.core.exercise import AnyExercise
from shatterproof.files.pictures import picture_faults, picture_folders
from shatterproof.files.text import read_bytes
from shatterproof.files.yaml_files import Document
from shatterproof.own.exercises import bind
from shatterproof.own.places import Place
from shatterproof.own.programs import Program
from shatterproof.own.question import Question
from shatterproof.own.schema import Definition
from shatterproof.own.simulation_exercises import bind_simulation
from shatterproof.own.simulations import Simulation

TOPIC = "own"


class ExerciseFile(Definition):
    topic: str = TOPIC

    @pydantic.model_validator(mode="before")
    @classmethod
    def _leaves_the_sheets_keys(cls, data: Any) -> Any:
        for key in ("id", "points", "bonus"):
            if isinstance(data, dict) and key in data:
                raise KeyFaultError(key, f"'{key}' belongs on the sheet that uses this exercise.")
        return data


def program_folders(course: Path, first: str) -> list[Path]:
    """Where a question's Python file is sought. The question itself stands in `first`."""
    return list(dict.fromkeys([course / first, course, course / "exercises"]))


def program_of(typed: Definition, folders: Sequence[Path], place: Place) -> Program | None:
    key = "code" if typed.code else "compute"
    name = typed.code or typed.compute
    return Program.find(name, folders, place / key) if name else None


def build(
    typed: Definition, name: str, place: Place, program: Program | None, points: float | None = None
) -> AnyExercise:
    topic = getattr(typed, "topic", TOPIC)
    if typed.code and program:
        return bind_simulation(Simulation(typed, place, program), name, topic)
    return bind(Question(typed, place, program), name, topic, points)


def exercise_in_file(path: Path, name: str) -> AnyExercise:
    source = read_bytes(path)
    return _built(path, source, name, program_in_file(path, source))


def program_in_file(path: Path, source: bytes) -> Program | None:
    typed, document = _read(path, source)
    folders = program_folders(path.parent.parent, path.parent.name)
    return program_of(typed, folders, Place(document.where))


@lru_cache(maxsize=256)
def _read(path: Path, source: bytes) -> tuple[ExerciseFile, Document]:
    return read_document(path, ExerciseFile)


@lru_cache(maxsize=256)
def _built(path: Path, source: bytes, name: str, program: Program | None) -> AnyExercise:
    typed, document = _read(path, source)
    for keys, fault in picture_faults(document.data, picture_folders(path)):
        Place(document.where, keys).warn(fault)
    return build(typed, name, Place(document.where), program)
