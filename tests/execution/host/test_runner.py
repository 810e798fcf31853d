import itertools
import os
import subprocess
import sys
import tempfile
import threading

import psutil
import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.execution.host import runner as runner_module
from shatterproof.execution.host.runner import Runner
from shatterproof.execution.jobs import Cell, Job
from support.cell_runs import endings, eventually, has_ended, needs_isolation, value


def job(key, source, **options):
    return Job(str(key), (Cell(source, "q"),), **options)


def test_every_job_comes_back_once_and_the_slow_one_last(runner):
    list(runner.run(job(n, "1") for n in range(3)))
    jobs = [job("slow", "import time; time.sleep(2); 0"), *(job(n, f"{n} * 2") for n in range(3))]
    runs = list(runner.run(jobs))
    assert {run.key: value(run.cells[0]) for run in runs} == {
        "0": "0",
        "1": "2",
        "2": "4",
        "slow": "0",
    }
    assert runs[0].key != "slow"


def test_jobs_are_read_lazily_and_go_on_while_the_caller_is_busy(tmp_path):
    numbers = itertools.count()
    jobs = (job(n, f"open({str(tmp_path / str(n))!r}, 'w').close()") for n in numbers)
    with Runner(isolated=False, workers=2) as runner:
        runs = runner.run(jobs)
        next(runs)
        eventually(lambda: len(list(tmp_path.iterdir())) == 6)
        assert next(numbers) == 6


def test_a_file_that_leads_outside_fails_its_job_alone(runner, tmp_path):
    names = ["../outside", str(tmp_path / "outside"), "fine"]
    runs = {run.key: run for run in runner.run(job(n, "1", files={n: b""}) for n in names)}
    assert all("leads out of" in runs[name].failure for name in names[:2])
    assert (runs["fine"].failure, list(tmp_path.iterdir())) == (None, [])


def test_without_isolation_entering_names_the_way_out(monkeypatch):
    monkeypatch.setattr(runner_module, "isolation_problem", lambda: "isolation needs Linux")
    with pytest.raises(ShatterproofError, match=r"needs Linux.*--no-isolation"), Runner():
        pass


@needs_isolation
def test_losing_the_server_is_not_the_students_crash(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    others = set(psutil.Process().children())
    with Runner() as runner:
        (server,) = set(psutil.Process().children()) - others

        def kill_server():
            eventually(lambda: list(tmp_path.glob("*/started")))
            server.kill()

        threading.Thread(target=kill_server).start()
        source = (
            "import os, time; open('started', 'w').close()\n"
            f"while os.getppid() == {server.pid}: time.sleep(0.01)"
        )
        (run,) = runner.run([job("a", source)])
    assert (run.failure, endings(run.cells)) == (None, ["ok"])
    assert list(tmp_path.iterdir()) == []
    assert set(psutil.Process().children()) <= others


@needs_isolation
def test_killing_the_grader_leaves_no_process_and_no_folder(tmp_path):
    source = "import os, time\nif os.fork() == 0: open('started', 'w').close()\ntime.sleep(100)"
    program = f"""
from shatterproof.execution.jobs import Cell, Job, Limits
from shatterproof.execution.host.runner import Runner
with Runner() as runner:
    list(runner.run([Job("a", (Cell({source!r}, "q"),), limits=Limits(seconds=1000))]))
"""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", program], env=environment) as grader:
        eventually(lambda: list(tmp_path.glob("*/started")))
        descendants = psutil.Process(grader.pid).children(recursive=True)
        grader.kill()
    assert len(descendants) == 4  # The server, a warden, the child and its fork.
    eventually(lambda: all(has_ended(process.pid) for process in descendants))
    assert list(tmp_path.iterdir()) == []


def test_what_other_systems_use_needs_no_linux_module():
    program = """
import sys
import IPython, psutil, concurrent.futures, getpass
for name in ("fcntl", "resource", "termios", "landlockpy", "seccompy"):
    sys.modules[name] = None
from shatterproof.execution.child import kernel
from shatterproof.execution.host import cluster, runner
from shatterproof.execution.warden import main
sys.platform = "win32"
print(runner.isolation_problem())
"""
    assert "needs Linux" in subprocess.check_output([sys.executable, "-c", program], text=True)
