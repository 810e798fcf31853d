"""Machines that differ from ours, imitated in the helper processes themselves."""

import errno
import sys

import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.execution import launch
from shatterproof.execution.jobs import Cell, Job
from shatterproof.submissions.runners import RunnerOnDemand
from support.cell_runs import error_name, needs_isolation, value

CONDA_AND_RHEL_9 = """\
import os, landlockpy._syscall as calls
vars(os).pop("pidfd_open", None)
def create(attributes, real=calls.create_ruleset):
    if attributes.scoped:
        raise OSError(22, "Invalid argument")
    return real(attributes)
calls.create_ruleset = create
"""
NO_IPYTHON = "import sys; sys.modules['IPython'] = None"
SLOW_TO_END = (
    "import atexit, os, time; atexit.register(lambda: os.closerange(3, 99) or time.sleep(0.3))"
)


def run_with(preamble, monkeypatch, folder, *sources):
    monkeypatch.setattr(launch, "_BOOTSTRAP", f"{preamble}\n{launch._BOOTSTRAP}")
    with RunnerOnDemand(folder, workers=1) as runner:
        (run,) = runner.run([Job("job", tuple(Cell(source, source) for source in sources))])
    return run.cells


@needs_isolation
def test_notebooks_are_isolated_without_pidfds_and_without_scopes(monkeypatch, tmp_path):
    sources = "6 * 7", f"open({str(tmp_path / 'x')!r}, 'w')", "import os; os.kill(os.getppid(), 0)"
    result, writing, signalling = run_with(CONDA_AND_RHEL_9, monkeypatch, tmp_path, *sources)
    assert value(result) == "42"
    assert (error_name(writing), error_name(signalling)) == (
        "PermissionError",
        "ProcessLookupError",
    )


@needs_isolation
@pytest.mark.parametrize(
    ("preamble", "told"),
    [
        ("import os; del os.killpg", r"no attribute 'killpg'.*another Python, or pass --no-iso"),
        (NO_IPYTHON, r"IPython.*Install shatterproof with all"),
        (f"{NO_IPYTHON}; {SLOW_TO_END}", r"IPython.*Install shatterproof with all"),
    ],
)
def test_a_faulty_machine_stops_the_batch_with_its_cause(monkeypatch, tmp_path, preamble, told):
    with pytest.raises(ShatterproofError, match=told):
        run_with(preamble, monkeypatch, tmp_path, "1")


@needs_isolation
def test_wsl_is_told_its_setting(monkeypatch):
    from shatterproof.execution.linux import confinement

    def busy():
        raise OSError(errno.EBUSY, "Device or resource busy")

    monkeypatch.setattr(confinement, "_supervised_filter", busy)
    assert "networkingMode=NAT" in confinement.confinement_problem()


@pytest.mark.parametrize("options", [{"workers": 0}, {"workers": 2, "scheduler": "unused"}])
def test_a_number_of_workers_that_cannot_hold_is_refused(tmp_path, options):
    with pytest.raises(ShatterproofError, match="workers"):
        RunnerOnDemand(tmp_path, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="a warden is known by its folder here")
def test_one_worker_runs_all_jobs(tmp_path):
    jobs = [Job(str(n), (Cell("import os; os.getcwd()", "q"),)) for n in range(6)]
    with RunnerOnDemand(tmp_path, isolation=False, workers=1) as runner:
        assert len({value(run.cells[0]) for run in runner.run(jobs)}) == 1
