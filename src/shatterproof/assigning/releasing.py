"""Writes `source/` and `release/`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat

from shatterproof.assigning.ownership import SEAL, released_earlier, seal
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.errors import warn_author
from shatterproof.files.storage import remove_half_written, write_atomically
from shatterproof.files.zips import zipped
from shatterproof.gradebook.registering import register_notebook
from shatterproof.notebooks.bundle import helper_name, helper_source, public_data
from shatterproof.notebooks.cells import notebook
from shatterproof.notebooks.helper import DATA_SUFFIX
from shatterproof.notebooks.one_file import FILES_CELL, with_files
from shatterproof.notebooks.parts import parts_by_choice


def write_release(course: CourseFolder, issued: IssuedSheet) -> tuple[Path, Path | None]:
    """Return the released notebook and the zip for students. An exam stays in `source/`."""
    name, helper = issued.name, helper_name(issued.name)
    source, release = course.root / "source" / name, course.root / "release" / name
    pools = {question: _public_variants(issued, question) for question in issued.with_variants}
    id_hint = course.settings.id_hint(issued.language)
    parts = {question: parts_by_choice(issued.pool(question).task(0)) for question in pools}
    data = public_data(name, issued.salt, issued.language, id_hint, pools, parts)
    document: Any = nbformat.from_dict(notebook([c.as_cell(issued.points) for c in issued.cells]))
    document.metadata[SEAL] = seal(cell.source for cell in document.cells)
    write_atomically(source / f"{name}.ipynb", nbformat.writes(document))
    write_atomically(source / f"{helper}.py", helper_source())
    write_atomically(source / f"{helper}{DATA_SUFFIX}", data)
    released = register_notebook(course.root, course.settings.id, name, document)
    if issued.sheet.exam:
        _withdraw(release)
        return source / f"{name}.ipynb", None
    files = {f"{name}.ipynb": nbformat.writes(released).encode(), **issued.companion_files()}
    for relative, content in files.items():
        write_atomically(release / relative, content)
    archive = release.with_name(f"{name}.zip")
    for gone in released_earlier(archive) - files.keys():
        (release / gone).unlink(missing_ok=True)  # Perhaps it was taken out for being a solution.
    remove_half_written(release, "**")
    for path in sorted(release.rglob("*")):
        if path.is_file() and path.relative_to(release).as_posix() not in files:
            warn_author(
                f"{path} is not from 'assign'. It is not in the zip, but the exchange has it."
            )
    write_atomically(archive, zipped({f"{name}/{path}": files[path] for path in files}))
    _write_as_one_file(issued, released, release.with_name(f"{name}.ipynb"))
    return release / f"{name}.ipynb", archive


def _withdraw(release: Path) -> None:
    """Remove what was released while the sheet was no exam."""
    archive, one_file = release.with_suffix(".zip"), release.with_suffix(".ipynb")
    if released := released_earlier(archive):
        for relative in filter(None, released):
            (release / relative).unlink(missing_ok=True)
        if one_file.exists() and _is_from_assign(one_file):
            one_file.unlink()
        archive.unlink()
        with suppress(OSError):  # The instructor's own files stay.
            release.rmdir()
        warn_author(
            f"{release.name} is an exam now, and was taken out of release/. If students may have "
            "seen it, write other questions."
        )


def _is_from_assign(one_file: Path) -> bool:
    return f'"{FILES_CELL}"'.encode() in one_file.read_bytes()


def _write_as_one_file(issued: IssuedSheet, released: Any, path: Path) -> None:
    if path.exists() and not _is_from_assign(path):
        warn_author(f"{path} is not from 'assign', so the sheet was not written as one file.")
        return
    whole = with_files(released, issued.companion_files(), issued.language)
    write_atomically(path, json.dumps(whole, indent=1))


def _public_variants(issued: IssuedSheet, question: str) -> list[dict[str, Any]]:
    """What the students' helper knows of each."""
    return [
        {
            "instance": task.instance,
            "fields": [field.arguments() for field in task.fields],
            "statement": (posed := issued.posed(question, number)).statement,
            "figure": posed.figure or "",
            "parameters": posed.parameters,
        }
        for number, task in enumerate(issued.pool(question).tasks())
    ]
