"""One of a course's own exercises or questions as data, from which a browser makes it again."""

import base64
from dataclasses import replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.texts import Texts
from shatterproof.exercises.registry import exercise


class Parcel(TypedDict):
    files: dict[str, str]
    """In base64: an exercise in Python, or the one program that a typed question names."""
    texts: NotRequired[dict[str, str]]
    """Of an exercise in Python, by language, with the pictures and shared sections in them."""
    typed: NotRequired[dict[str, Any]]
    """The keys of a typed question."""
    points: NotRequired[float]
    called: str
    """The name under which it was declared."""


def unpacked(name: str, parcel: Parcel, folder: Path) -> AnyExercise:
    paths = [folder / "exercises" / file for file in parcel["files"]]
    for path, content in zip(paths, parcel["files"].values(), strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(content))
    if "typed" in parcel:
        return replace(_built(parcel, paths), name=name)
    (folder / "course.yaml").touch()
    return replace(exercise(name, folder), texts=Texts(**parcel["texts"]))


def _built(parcel: Parcel, paths: list[Path]) -> AnyExercise:
    from shatterproof.own.building import ExerciseFile, build
    from shatterproof.own.places import Place
    from shatterproof.own.programs import Program

    program = next((Program(path, path.read_bytes()) for path in paths), None)
    typed, called = ExerciseFile.model_validate(parcel["typed"]), parcel["called"]
    return build(typed, called, Place(lambda keys: called), program, parcel.get("points"))
