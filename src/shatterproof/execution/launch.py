"""Starts our helper processes in a fresh interpreter that knows nothing of the grader's."""

import json
import os
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent.parent

# The bare package object keeps `shatterproof/__init__.py`, and so the solvers, from loading.
_BOOTSTRAP = """\
import importlib, json, sys, types
package, module, sys.path[:], arguments = json.loads(sys.argv.pop())
sys.modules["shatterproof"] = types.ModuleType("shatterproof")
sys.modules["shatterproof"].__path__ = [package]
importlib.import_module("shatterproof.execution." + module).main(**arguments)
"""

_SETTINGS = {
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONBREAKPOINT": "0",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "MPL_IGNORE_SYSTEM_FONTS": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Otherwise each thread reserves 64 MB of the memory limit.
    "MALLOC_ARENA_MAX": "1",
    "PIP_NO_INDEX": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PAGER": "cat",
    "LOGNAME": "student",
}
# Some installations cannot start Python without these.
_INHERITED = ("SYSTEMROOT", "COMSPEC", "LD_LIBRARY_PATH", "PYTHONHOME")


def home_variables(folder: Path) -> dict[str, str]:
    return dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(folder))


def library_path(hidden: Sequence[Path]) -> list[str]:
    """The entries of `sys.path` that belong to the installation, and not to somebody's project."""
    standard = Path(sysconfig.get_path("stdlib")).resolve()
    entries = [Path(entry).resolve() for entry in sys.path if entry]
    return [
        str(entry)
        for entry in dict.fromkeys(entries)
        if entry not in hidden
        and (
            entry.is_relative_to(standard)
            or entry.name in ("site-packages", "dist-packages", "lib-dynload", "DLLs")
            or (entry / "IPython").is_dir()  # pip install --target
        )
    ]


def launch(
    module: str, arguments: dict[str, Any], *, path: Sequence[str], home: Path, **options: Any
) -> "subprocess.Popen[bytes]":
    """Call `main(**arguments)` of a module of this package. `options` go to Popen."""
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    programs = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    order = json.dumps([str(PACKAGE), module, list(path), arguments])
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-s", "-P", "-c", _BOOTSTRAP, order],
        env=_SETTINGS | inherited | home_variables(home) | {"PATH": programs},
        cwd=home,
        # Neither Ctrl-C nor a signal to the grader's group may keep it from cleaning up.
        start_new_session=True,
        **options,
    )
