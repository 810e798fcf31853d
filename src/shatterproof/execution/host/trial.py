"""One job of our own before a batch, so that a faulty machine is not taken for faulty notebooks."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from shatterproof.errors import ShatterproofError
from shatterproof.execution.jobs import REPORT_FUNCTION, Cell, Job, Limits, Run

_SOURCE = f"""\
import numpy, trial
open("result", "w").write(str(numpy.arange(trial.count).sum()))
{REPORT_FUNCTION}(open("result").read())"""
_REMEDIES = {
    r"No space left|Disk quota|Read-only file|No usable temporary": (
        "Make room in the temporary folder, or set TMPDIR to another."
    ),
    r"No module named|ImportError|cannot open shared object": (
        "Install shatterproof with all its dependencies into one virtual or conda environment."
    ),
    r"(?i)memory|temporarily unavailable|start new thread|Too many open": (
        "Allow more memory, processes or open files, or pass a lower --workers."
    ),
}
_ELSEWHERE = "Grade on another machine or with another Python"
_UNISOLATED = ", or pass --no-isolation, which lets students' code read and change whatever you can"


def require_working(
    run: Callable[[Iterable[Job]], Iterator[Run]], limits: Limits, place: str, *, isolated: bool
) -> None:
    files, limits = {"trial.py": b"count = 4"}, replace(limits, seconds=Limits.seconds)
    (result,) = run([Job("trial", (Cell(_SOURCE, "trial"),), files, limits=limits)])
    if not result.failure and result.cells[0].reports == ("6",):
        return
    cause = (result.failure or _what_stopped(result)).rstrip(". ")
    fitting = (remedy for sign, remedy in _REMEDIES.items() if re.search(sign, cause))
    remedy = next(fitting, f"{_ELSEWHERE}{_UNISOLATED if isolated else ''}.")
    raise ShatterproofError(
        f"A trial notebook does not run on {place}, so no student's was run: {cause}. {remedy}"
    )


def _what_stopped(run: Run) -> str:
    (cell,) = run.cells
    errors = (f"{one['ename']}: {one['evalue']}" for one in cell.outputs if "ename" in one)
    return next(errors, f"it ended with '{cell.ending}'")
