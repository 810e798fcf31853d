"""`publish`: puts the site's files together, and writes them to a folder or a SCORM package."""

import hashlib
import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from shatterproof.core.texts import LANGUAGES
from shatterproof.errors import ShatterproofError
from shatterproof.files.locks import FolderLock
from shatterproof.files.storage import remove_half_written, write_atomically
from shatterproof.files.zips import zipped
from shatterproof.practice.desk import Desk
from shatterproof.practice.links import SETTING_PREFIX
from shatterproof.practice.outline import Outline
from shatterproof.practice.pages import static_files
from shatterproof.practice.wording import words
from shatterproof.publishing.contents import site_contents
from shatterproof.publishing.engine import ROOTS, SITE_FOLDER
from shatterproof.publishing.library import Files
from shatterproof.publishing.packing import compressed, digest, engine_files, write_files
from shatterproof.publishing.scorm import manifest, require_room
from shatterproof.rendering.page import templates_beside

PREPARED_SEEDS = ("start1", "start2")
_VERSIONED = re.compile(r"(site|engine)-[0-9a-f]{12}")
_SHELL, _OFFLINE_WORKER = "index.html", "offline.js"
_STATIC = Path(__file__).with_name("static")

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Publication:
    offered: list[str]
    """The names of all exercises and questions on the site."""
    own: list[str]
    """Those of them that are the course's own."""
    held_back: dict[str, str]
    """Why, by name."""
    summary: list[str]
    """The last two in sentences."""


def publish(
    folder: AnyPath | None,
    course: AnyPath | None = None,
    *,
    only: str | None = None,
    scorm: AnyPath | None = None,
    runtime: AnyPath | None = None,
) -> Publication:
    """Write the practice site into `folder`, as a SCORM 1.2 package into `scorm`, or both.

    `only` is a topic, a sheet or an exercise. `runtime` is a folder with the pinned downloads.
    """
    target, package, root, downloads = (
        None if path is None else Path(path) for path in (folder, scorm, course, runtime)
    )
    _require_targets(target, package)
    offered, contents = site_contents(root, only)
    outline = contents["outline"]
    if package:
        require_room(outline)
    engine = engine_files(downloads)
    exercises = {item.exercise.name: item.exercise for item in offered.menu.everything.items}
    prepared, pages = _prepared_pages(Desk(outline, exercises.__getitem__, ROOTS), outline)
    own = {**_scripts(), **pages, "contents.bin": _packed(contents)}
    layout = {"site": f"site-{digest(own)}", "engine": f"engine-{digest(engine)}"}
    files = {
        **{f"{layout['engine']}/{name}": content for name, content in engine.items()},
        **{f"{layout['site']}/{name}": content for name, content in own.items()},
    }
    facts = {**layout, "mark": SITE_FOLDER, "prepared": prepared, "seeds": PREPARED_SEEDS}
    if target:
        _write_site(target, files, _shell(facts, own))
    if package:
        files[_SHELL] = _shell({**facts, "reported": list(exercises)}, own)
        files = {"imsmanifest.xml": manifest(outline, list(files)), **files}
        write_atomically(package, zipped(files))
    return Publication(list(exercises), offered.own, offered.held_back, offered.summary())


def _require_targets(folder: Path | None, package: Path | None) -> None:
    if folder is None and package is None:
        raise ShatterproofError("Give a folder for the site, or --scorm FILE for a package.")
    if package and (package.is_dir() or package.suffix.lower() != ".zip"):
        raise ShatterproofError(f"{package}: give the package a file name that ends in .zip.")
    if folder is None or not folder.exists():
        return
    if not folder.is_dir():
        raise ShatterproofError(f"{folder} is a file. Give a folder for the site.")
    names = [path.name for path in folder.iterdir()]
    if (folder / "course.yaml").exists():
        raise ShatterproofError(
            f"{folder} is a course folder, which students must not get. Give a new folder."
        )
    taken = [name for name in names if name in (_SHELL, _OFFLINE_WORKER)]
    if taken and not any(map(_VERSIONED.fullmatch, names)):
        raise ShatterproofError(
            f"{folder / taken[0]} is not from 'publish', and would be lost. Give another folder."
        )


def _prepared_pages(desk: Desk, outline: Outline) -> tuple[dict[str, str], Files]:
    """A few variants of everything, to read while the engine loads. Also their files, by key."""
    pages: dict[str, dict[str, str]] = {}
    for group_key, group in outline["groups"].items():
        for entry in group["entries"]:
            query = {SETTING_PREFIX + name: text for name, text in entry["settings"].items()}
            key = " ".join([entry["name"], *sorted(f"{k}={text}" for k, text in query.items())])
            pages.setdefault(key, {}).update(
                (f"{seed} {language} {group_key}", desk.page(variant, language, group_key))
                for seed in PREPARED_SEEDS
                for variant in [desk.variant(entry["name"], {"seed": seed, **query})]
                for language in LANGUAGES
            )
    names = {key: f"pages/{hashlib.sha256(key.encode()).hexdigest()[:10]}.bin" for key in pages}
    front = _packed({language: desk.index(language) for language in LANGUAGES})
    return names, {"front.bin": front} | {names[key]: _packed(pages[key]) for key in pages}


def _packed(data: object) -> bytes:
    return compressed(json.dumps(data).encode())


def _scripts() -> Files:
    ours = {path.name: path.read_bytes() for path in sorted(_STATIC.glob("*.js"))}
    return {name: text.encode() for name, text in static_files().items()} | ours


def _shell(facts: dict[str, Any], own: Files) -> bytes:
    template = templates_beside(__file__).get_template("shell.html")
    scripts = [name for name in own if name.endswith(".js") and name != "worker.js"]
    said = {language: words(language) for language in LANGUAGES}
    return template.render(facts=facts, scripts=scripts, words=said).encode()


def _write_site(folder: Path, files: Files, shell: bytes) -> None:
    """The page that names the new files comes last, so a visitor never finds half a site."""
    needed = ["./", *(name for name in files if "/pages/" not in name)]
    worker = templates_beside(__file__).get_template(_OFFLINE_WORKER)
    current = {name.partition("/")[0] for name in files}
    with FolderLock(folder).held():
        write_files(folder, files)
        write_atomically(
            folder / _OFFLINE_WORKER, worker.render(files=needed, version=digest(files))
        )
        write_atomically(folder / _SHELL, shell)
        for old in folder.iterdir():
            if _VERSIONED.fullmatch(old.name) and old.name not in current:
                shutil.rmtree(old)
        for below in (".", *(f"{version}/**" for version in current)):
            remove_half_written(folder, below)
