"""Enters a sheet's notebook into the gradebook by nbgrader's own steps. Slow to import."""

import os
import sysconfig
from pathlib import Path
from typing import Any
from unittest.mock import patch

from nbgrader import preprocessors as stock
from nbgrader.api import Gradebook
from sqlalchemy.exc import SQLAlchemyError

from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import GRADEBOOK_FILE

# generate_assignment's steps, without the one that would wipe the answer stubs.
_RELEASE_STEPS = (
    stock.LockCells,
    stock.CheckCellMetadata,
    stock.ComputeChecksums,
    stock.SaveCells,
    stock.ClearHiddenTests,
    stock.ComputeChecksums,
)


def register_notebook(root: Path, course_id: str, name: str, document: Any) -> Any:
    """Return the notebook as it is released."""
    path = root / GRADEBOOK_FILE
    url = f"sqlite:///{path}"
    try:
        if not path.exists():
            _create_gradebook(path, course_id)
        with Gradebook(url, course_id) as gradebook:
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
