"""Reading the results of the notebook runner, and waiting for its processes."""

import time

import psutil
import pytest

from shatterproof.execution.host.runner import isolation_problem

needs_isolation = pytest.mark.skipif(bool(isolation_problem()), reason=str(isolation_problem()))


def value(cell):
    """The text of a cell's result."""
    assert cell.ending == "ok", cell
    (result,) = (o for o in cell.outputs if o["output_type"] == "execute_result")
    return result["data"]["text/plain"]


def printed(cell):
    return "".join(output.get("text", "") for output in cell.outputs)


def error_name(cell):
    return next((o["ename"] for o in cell.outputs if o["output_type"] == "error"), None)


def endings(cells):
    return [cell.ending for cell in cells]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def eventually(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result
