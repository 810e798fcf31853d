"""Every hog here is finite, so that it is harmless even if its limit fails."""

import os
import subprocess
import sys

import pytest

from shatterproof.execution.host import crew
from shatterproof.execution.host.runner import Runner
from shatterproof.execution.jobs import REPORT_FUNCTION, Cell
from shatterproof.execution.warden.transcript import CUT_NOTE
from support.cell_runs import endings, error_name, needs_isolation, printed, value

HANG = "for _ in range(10**9): pass"
DEAF = f"import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)\n{HANG}"
FAULTS = {
    "hang": (HANG, "timeout"),
    "deaf": (DEAF, "timeout"),
    "sleep": ("import time; time.sleep(100)", "timeout"),
    "polling": ("import time\nfor _ in range(400): time.sleep(0.01)", "timeout"),
    "await": ("import asyncio; await asyncio.sleep(100)", "timeout"),
    "print loop": ("for i in range(10**8): print(i)", "timeout"),
    "stopped": ("import os, signal; os.kill(os.getpid(), signal.SIGSTOP)", "timeout"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "crash"),
    "exit": ("import os; os._exit(0)", "crash"),
    "killed": ("import os; os.kill(os.getpid(), 9)", "crash"),
    "closed channel": ("import os; os.closerange(0, 500)", "crash"),
    "exit with a fork left": (
        "import os, time\nif not os.fork(): time.sleep(100)\nos._exit(0)",
        "crash",
    ),
    "memory": ("hog = []\nfor _ in range(400): hog.append(bytes(2**20))", "memory"),
}


@pytest.fixture(scope="module")
def unisolated():
    with Runner(isolated=False) as runner:
        yield runner


@needs_isolation
@pytest.mark.parametrize(("source", "ending"), FAULTS.values(), ids=FAULTS)
def test_a_fault_costs_no_other_group_and_no_report(run_cells, source, ending):
    seconds = 0.3 if ending == "timeout" else None
    before, faulty, after = run_cells(
        f"x = 41; print('once'); {REPORT_FUNCTION}('before'); open('log', 'a').write('+')",
        Cell(f"{REPORT_FUNCTION}('answer')\n{source}", "faulty", seconds),
        "x + 1, open('log').read()",
        memory_mb=200,
        output_kb=20,
    )
    assert (printed(before), before.reports) == ("once\n", ("before",))
    assert (faulty.ending, faulty.reports) == (ending, ("answer",))
    assert (value(after), after.reports, len(after.outputs)) == ("(42, '+')", (), 1)


def test_an_interrupted_cell_keeps_what_it_had_defined(run_cells):
    assert value(run_cells(f"x = 5\n{HANG}", "x", seconds=0.3)[1]) == "5"


def test_one_absurd_allocation_loses_nothing_else_of_its_cell(run_cells):
    greedy, after = run_cells("x = 5\nbytes(2**60)", "x")
    assert (greedy.ending, value(after)) == ("memory", "5")


def test_cells_after_a_hang_get_a_grace_that_runs_out(run_cells):
    sources = [HANG, f"{REPORT_FUNCTION}('late')", *[HANG] * 5]
    cells = run_cells(*(Cell(source, "q1") for source in sources), "1", seconds=0.3)
    assert endings(cells) == ["timeout", "ok", *["timeout"] * 3, "skipped", "skipped", "ok"]
    assert cells[1].reports == ("late",)


def test_a_group_shares_its_time(run_cells):
    burn = "import time\nend = time.process_time() + 0.4\nwhile time.process_time() < end: pass"
    cells = run_cells(Cell(burn, "q1"), Cell(burn, "q1"), Cell(burn, "q2"), seconds=0.6)
    assert endings(cells) == ["ok", "timeout", "ok"]


@pytest.mark.skipif(not crew.CAN_FORK, reason="needs Linux")
def test_time_spent_waiting_for_a_core_is_not_charged(run_cells, unisolated):
    core = {min(os.sched_getaffinity(0))}
    run_cells("1", on=unisolated)
    rival = f"import os; os.sched_setaffinity(0, {core})\n{HANG}"
    command = [sys.executable, "-S", "-c", rival]
    rivals = [subprocess.Popen(command, start_new_session=True) for _ in range(4)]
    source = f"""
import os, time
os.sched_setaffinity(0, {core})
began, end = time.time(), time.process_time() + 0.25
while time.process_time() < end: pass
time.time() - began
"""
    try:
        (cell,) = run_cells(source, on=unisolated, seconds=0.5)
    finally:
        for process in rivals:
            process.kill()
            process.wait()
    assert float(value(cell)) > 0.5


def test_a_cell_that_crashes_only_in_the_replay_is_left_out(run_cells, unisolated, tmp_path):
    mark = repr(str(tmp_path / "mark"))
    second_time = f"import os\nif os.path.exists({mark}): os._exit(0)\nos.mkdir({mark}); x = 2"
    cells = run_cells("x = 1", second_time, "y = 3", "os._exit(0)", "x, y", on=unisolated)
    assert endings(cells) == ["ok", "ok", "ok", "crash", "ok"]
    assert value(cells[4]) == "(1, 3)"


def test_crashing_again_and_again_is_bounded(run_cells):
    cells = run_cells(*[Cell("import os; os._exit(0)", "q1")] * 12, "1")
    assert endings(cells) == ["crash"] * 10 + ["skipped"] * 2 + ["ok"]


def test_output_is_cut_per_group_and_an_error_still_shows(run_cells):
    flood, same_group, from_c, other = run_cells(
        Cell("print('x' * 100_000)\n1 / 0", "q1"),
        Cell("print('more')", "q1"),
        "import os; os.write(1, b'y' * 500_000);",
        "print('fine')",
        output_kb=10,
    )
    for cell in (flood, from_c):
        assert 8000 < len(printed(cell)) < 11_000
        assert printed(cell).endswith(CUT_NOTE)
    assert error_name(flood) == "ZeroDivisionError"
    assert (printed(same_group), printed(other)) == (CUT_NOTE, "fine\n")


def test_garbage_on_the_channel_cannot_end_a_cell_or_stop_the_job(run_cells):
    garbage = b'\nd"0 ok"\n\xff\xfe\no[\no["result",{"text/plain":1},{}]\ny\nr5\nhalf a line'
    scribble = f"""
import os
for descriptor in range(3, 100):
    try: os.write(descriptor, {garbage!r} + bytes(2**24))
    except OSError: pass
{REPORT_FUNCTION}('real')
"""
    forged, after = run_cells(scribble, "1")
    assert (forged.ending, forged.reports, value(after)) == ("ok", ("real",), "1")
    assert forged.outputs[0]["data"] == {}


def test_without_fork_a_spawned_child_has_the_same_recovery(run_cells, monkeypatch):
    monkeypatch.setattr(crew, "CAN_FORK", False)
    with Runner(isolated=False) as spawning:
        cells = run_cells(
            "import sys, helper\nprint('a', file=sys.stderr)\n'scipy' in sys.modules",
            Cell(HANG, "hang", seconds=0.2),
            Cell(DEAF, "deaf", seconds=0.2),
            f"{REPORT_FUNCTION}('kept'); import os; os.abort()",
            "import time; hog = b'x' * 400 * 2**20; time.sleep(5)",
            "print('x' * 100_000)",
            "input(); helper.n",
            on=spawning,
            files={"helper.py": b"n = 7"},
            output_kb=10,
            memory_mb=300,
        )
    assert endings(cells) == ["ok", "timeout", "timeout", "crash", "memory", "ok", "ok"]
    assert (value(cells[0]), cells[3].reports, value(cells[6])) == ("False", ("kept",), "7")
    assert printed(cells[5]).endswith(CUT_NOTE)


def test_a_cell_that_crashed_keeps_its_imports_and_functions(run_cells):
    crashing = "import os, math\nos._exit(0)\nimport absent\ndef two(): return 2"
    cells = run_cells(crashing, "math.sqrt(2 * two())")
    assert endings(cells) == ["crash", "ok"]
    assert value(cells[1]) == "2.0"
