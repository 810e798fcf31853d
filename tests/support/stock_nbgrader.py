"""The real nbgrader command, and its own view of a gradebook."""

import atexit
import multiprocessing
import os
import sys
import sysconfig
import tempfile
from pathlib import Path

from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.api import Gradebook
from nbgrader.apps import nbgraderapp

from support.notebook_edits import ISOLATED

# Importing takes most of a command's time, so each one starts as a fork of a loaded process.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["pytest", nbgraderapp.__name__, "shatterproof.nbgrader"])


def _command(arguments, cwd, log):
    os.chdir(cwd)
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        os.environ[name] = str(cwd / ".settings")
    with log.open("w") as stream:
        os.dup2(stream.fileno(), 1)
        os.dup2(stream.fileno(), 2)
    sys.argv = ["nbgrader", *map(str, arguments)]
    try:
        nbgraderapp.main()
    finally:
        atexit._run_exitfuncs()


def nbgrader(*arguments, cwd, succeeds=True):
    """Everything that the command printed. The user's own Jupyter settings stay out of it."""
    if arguments[0] == "autograde" and not ISOLATED:
        arguments = (*arguments, "--GradeSheet.isolation=False")
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        process = _PROCESSES.Process(target=_command, args=(arguments, cwd, log))
        process.start()
        process.join()
        printed = log.read_text("utf-8")
    assert (process.exitcode == 0) == succeeds, printed
    return printed


def gradebook(root):
    return Gradebook(f"sqlite:///{root / 'gradebook.db'}", "theory")


def ordinary_notebook():
    def cell(name, source, **marking):
        flags = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        return new_code_cell(source, metadata={"nbgrader": {"grade_id": name, **flags, **marking}})

    solution = "def square(x):\n    ### BEGIN SOLUTION\n    return x * x\n    ### END SOLUTION"
    hidden = "### BEGIN HIDDEN TESTS\nassert square(3) == 9\n### END HIDDEN TESTS"
    cells = [
        cell("answer", solution, solution=True),
        cell("visible", "assert square(2) == 4", grade=True, points=1),
        cell("hidden", hidden, grade=True, points=2),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})
