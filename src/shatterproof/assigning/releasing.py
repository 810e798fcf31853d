"""Writes `source/` and `release/`, and registers the notebook, by nbgrader's own steps."""

import os
import sysconfig
from pathlib import Path
from typing import Any
from unittest.mock import patch

import nbformat
from nbgrader import preprocessors as stock
from nbgrader.api import Gradebook
from sqlalchemy.exc import SQLAlchemyError

from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import write_atomically
from shatterproof.gradebook.database import GRADEBOOK_FILE
from shatterproof.notebooks.bundle import helper_name, helper_source, public_data, zipped
from shatterproof.notebooks.cells import notebook
from shatterproof.notebooks.helper import DATA_SUFFIX

# generate_assignment's steps, without the one that would wipe the answer stubs.
_RELEASE_STEPS = (
    stock.LockCells,
    stock.CheckCellMetadata,
    stock.ComputeChecksums,
    stock.SaveCells,
    stock.ClearHiddenTests,
    stock.ComputeChecksums,
)


def write_release(course: CourseFolder, issued: IssuedSheet) -> tuple[Path, Path]:
    """Return the released notebook and the zip for students."""
    name, helper = issued.name, helper_name(issued.name)
    source, release = course.root / "source" / name, course.root / "release" / name
    questions = issued.sheet.exercise_ids
    data = public_data(
        name,
        issued.salt,
        issued.language,
        course.settings.id_hint(issued.language),
        {question: issued.pool(question) for question in questions},
        {question: question in issued.hidden for question in questions},
    )
    document: Any = nbformat.from_dict(notebook([c.as_cell(issued.points) for c in issued.cells]))
    write_atomically(source / f"{helper}.py", helper_source())
    write_atomically(source / f"{helper}{DATA_SUFFIX}", data)
    write_atomically(source / f"{name}.ipynb", nbformat.writes(document))
    files = {f"{name}.ipynb": nbformat.writes(_registered(course, name, document)).encode()}
    files.update(issued.companion_files())
    for relative, content in files.items():
        write_atomically(release / relative, content)
    for path in list(release.rglob("*")):
        if path.is_file() and path.relative_to(release).as_posix() not in files:
            path.unlink()  # It was taken out of source/, perhaps for being a solution.
    archive = release.with_name(f"{name}.zip")
    write_atomically(archive, zipped({f"{name}/{path}": files[path] for path in files}))
    return release / f"{name}.ipynb", archive


def _registered(course: CourseFolder, name: str, document: Any) -> Any:
    path = course.root / GRADEBOOK_FILE
    url = f"sqlite:///{path}"
    try:
        if not path.exists():
            _create_gradebook(path, course.settings.id)
        with Gradebook(url, course.settings.id) as gradebook:
            gradebook.update_or_create_assignment(name)
        resources = {"nbgrader": {"notebook": name, "assignment": name, "db_url": url}}
        for step in _RELEASE_STEPS:
            document, resources = step().preprocess(document, resources)
    except (SQLAlchemyError, RuntimeError) as error:
        raise ShatterproofError(f"nbgrader cannot enter {name} into {path}: {error}") from error
    return document


def _create_gradebook(path: Path, course_id: str) -> None:
    unfinished = path.with_name(f".{path.name}.new")
    unfinished.unlink(missing_ok=True)
    # nbgrader runs the alembic command, which is not on the PATH of an unactivated environment.
    search = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    with patch.dict(os.environ, PATH=search):
        Gradebook(f"sqlite:///{unfinished}", course_id).close()
    unfinished.replace(path)
