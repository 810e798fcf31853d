"""Writes `source/` and `release/`."""

from pathlib import Path
from typing import Any

import nbformat

from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.files.storage import write_atomically
from shatterproof.gradebook.registering import register_notebook
from shatterproof.notebooks.bundle import helper_name, helper_source, public_data, zipped
from shatterproof.notebooks.cells import notebook
from shatterproof.notebooks.helper import DATA_SUFFIX


def write_release(course: CourseFolder, issued: IssuedSheet) -> tuple[Path, Path]:
    """Return the released notebook and the zip for students."""
    name, helper = issued.name, helper_name(issued.name)
    source, release = course.root / "source" / name, course.root / "release" / name
    pools = {question: _public_variants(issued, question) for question in issued.with_variants}
    id_hint = course.settings.id_hint(issued.language)
    data = public_data(name, issued.salt, issued.language, id_hint, pools)
    document: Any = nbformat.from_dict(notebook([c.as_cell(issued.points) for c in issued.cells]))
    write_atomically(source / f"{helper}.py", helper_source())
    write_atomically(source / f"{helper}{DATA_SUFFIX}", data)
    write_atomically(source / f"{name}.ipynb", nbformat.writes(document))
    released = register_notebook(course.root, course.settings.id, name, document)
    files = {f"{name}.ipynb": nbformat.writes(released).encode(), **issued.companion_files()}
    for relative, content in files.items():
        write_atomically(release / relative, content)
    for path in list(release.rglob("*")):
        if path.is_file() and path.relative_to(release).as_posix() not in files:
            path.unlink()  # It was taken out of source/, perhaps for being a solution.
    archive = release.with_name(f"{name}.zip")
    write_atomically(archive, zipped({f"{name}/{path}": files[path] for path in files}))
    return release / f"{name}.ipynb", archive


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
