"""What of a course goes onto a published site, within what a browser can run."""

import base64
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from shatterproof.core.documents import read_document
from shatterproof.core.exercise import AnyExercise
from shatterproof.core.folders import BINDING
from shatterproof.core.texts import LANGUAGES
from shatterproof.errors import ShatterproofError, warn_author
from shatterproof.exercises.registry import built_in, own_sources
from shatterproof.own.building import ExerciseFile, program_folders, program_of
from shatterproof.own.places import Place
from shatterproof.own.schema import Definition
from shatterproof.practice.menu import Group, Item, Menu
from shatterproof.practice.offering import Offer, offer
from shatterproof.practice.outline import outline_of
from shatterproof.publishing.engine import Contents
from shatterproof.publishing.parcels import Parcel

# Above these sizes the solvers turn to numpy, which would add a third to the engine.
CAPS = {
    "max-e2-sat": {"variables": 11},
    "reduction-round-trip": {"variables": 11},
    "break-gadget": {"variables": 4},
}


class _UnfitError(Exception):
    """Why an exercise cannot go onto the site."""


def site_contents(course: Path | None, only: str | None) -> tuple[Offer, Contents]:
    offered = offer(course, as_files=True)
    offered.menu = offered.narrowed_to(only)
    sources = own_sources(course)
    caps = {name: dials for name, dials in CAPS.items() if name not in sources}
    offered.menu = _changed(offered.menu, lambda item: _capped(item, caps))
    parcels, unfit = {}, {}
    for item in offered.menu.everything.items:
        name = item.exercise.name
        try:
            if name in offered.own or name not in built_in():
                parcels[name] = _parcel(item.exercise, offered, course or Path(), sources.get(name))
        except _UnfitError as error:
            unfit[name] = str(error)

    def without_the_unfit() -> Contents:
        offered.menu = _changed(
            offered.menu, lambda one: None if one.exercise.name in unfit else one
        )
        own = {name: parcel for name, parcel in parcels.items() if name not in unfit}
        return Contents(outline=outline_of(offered.menu, caps), own=own)

    unfit |= _tried(without_the_unfit()) if parcels else {}
    contents = without_the_unfit()
    offered.own = list(contents["own"])
    offered.held_back |= unfit
    if not offered.menu.everything.items:
        raise ShatterproofError(" ".join(["Nothing is left to publish.", *offered.summary()[1:]]))
    return offered, contents


def _changed(menu: Menu, change: Callable[[Item], Item | None]) -> Menu:
    def changed(group: Group) -> Group:
        return replace(group, items=tuple(filter(None, map(change, group.items))))

    topics, sheets = (
        tuple(group for group in map(changed, groups) if group.items)
        for groups in (menu.topics, menu.sheets)
    )
    return Menu(changed(menu.everything), topics, sheets)


def _capped(item: Item, caps: dict[str, dict[str, int]]) -> Item:
    chosen = item.exercise.read_settings(item.settings)
    limits = caps.get(item.exercise.name, {})
    lowered = {name: most for name, most in limits.items() if getattr(chosen, name) > most}
    for name, most in lowered.items():
        warn_author(f"A published site has {item.exercise.name} with at most {most} {name}.")
    return replace(item, settings={**item.settings, **lowered})


def _parcel(exercise: AnyExercise, offered: Offer, course: Path, source: Path | None) -> Parcel:
    question = offered.questions.get(exercise.name)
    if isinstance(question, Definition):
        folders = program_folders(course, "sheets")
        parcel = _typed_parcel(question, exercise.name, folders, offered)
        return {**parcel, "points": question.points}
    if source is None:
        raise _UnfitError("it comes from an installed package; copy it into exercises/")
    if source.suffix != ".py":
        typed = read_document(source, ExerciseFile)[0]
        return _typed_parcel(typed, exercise.name, program_folders(course, "exercises"), offered)
    if source.name == BINDING:
        root, paths = source.parent.parent, sorted(source.parent.rglob("*"))
    else:
        root, paths = source.parent, [source, *sorted(source.parent.glob(f"{source.stem}.??.md"))]
    named = {path.relative_to(root).as_posix(): path for path in paths if path.is_file()}
    files = {
        name: _encoded(path.read_bytes())
        for name, path in named.items()
        if "/." not in name and "__pycache__" not in name
    }
    texts = {
        language: "".join(
            f"@@ {name}\n{text}" for name, text in exercise.texts.sections(language).items()
        )
        for language in LANGUAGES
    }
    return Parcel(files=files, texts=texts, called=exercise.name)


def _typed_parcel(typed: Definition, name: str, folders: list[Path], offered: Offer) -> Parcel:
    program = program_of(typed, folders, Place(lambda keys: name))
    if program and program.path.name in offered.withheld_text:
        raise _UnfitError(f"it shares {program.path.name} with a question that is held back")
    keys = typed.model_dump(mode="json", include=set(ExerciseFile.model_fields), exclude_none=True)
    files = {program.path.name: _encoded(program.source)} if program else {}
    return Parcel(files=files, typed=keys, called=name)


def _encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _tried(contents: Contents) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "failures.json")
        run = subprocess.run(
            [sys.executable, "-m", "shatterproof.publishing.trial", report],
            input=json.dumps(contents),
            cwd=scratch,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if run.returncode:
            raise ShatterproofError(f"The course's own exercises could not be tried:\n{run.stderr}")
        failures: dict[str, str] = json.loads(report.read_bytes())
    return failures
