"""Runs in Pyodide while a site is published, and compiles what a visit will load."""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from zipfile import ZipFile

from shatterproof.exercises.registry import catalogue
from shatterproof.practice.menu import Menu
from shatterproof.practice.outline import outline_of
from shatterproof.publishing.engine import Engine

_UNCHECKED = (1).to_bytes(4, "little")
_LOADED_LATE = ("mpmath", "shatterproof.formulas.comparing", "shatterproof.own.building")


def write_bytecode(archive: str) -> None:
    """Each entry is named after its source."""
    _rehearse()
    with ZipFile(archive, "w") as written:
        for name, module in list(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if (
                spec is None
                or spec.name != name
                or not (spec.origin or "").endswith((".py", ".pyc"))
            ):
                continue
            is_package = spec.submodule_search_locations is not None
            # The catalogue finds its exercises by their source.
            if is_package and name.startswith("shatterproof.exercises."):
                continue
            path = name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
            written.writestr(path, _compiled(spec.loader.get_source(name), path))


def _rehearse() -> None:
    first = catalogue()[0]
    engine = Engine({"outline": outline_of(Menu.of([first])), "own": {}}, Path())
    for action in ("page", "warm"):
        engine.perform(action, first.name, {"seed": "0"}, "en", {})
    for name in _LOADED_LATE:
        importlib.import_module(name)


def _compiled(source: str, path: str) -> bytes:
    needs_docstrings = path.startswith(("shatterproof", "pyodide", "_pyodide"))
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if needs_docstrings else 2)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source.encode()) + marshal.dumps(code)
