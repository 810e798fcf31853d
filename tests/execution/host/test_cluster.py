import os
import socket
import sys

import psutil
import pytest

from shatterproof.errors import ShatterproofError
from shatterproof.execution.host import cluster
from shatterproof.execution.host.cluster import DaskRunner
from shatterproof.execution.jobs import REPORT_FUNCTION, Cell, Job
from support.cell_runs import error_name, needs_isolation, value

distributed = pytest.importorskip("distributed")


def local_cluster(workers, folder):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=str(folder),
    )


@needs_isolation
def test_a_cluster_that_loses_a_worker_gives_the_local_results(runner, tmp_path):
    secret = tmp_path / "solutions.txt"
    secret.write_text("42")
    cells = (
        Cell(f"import time; time.sleep(0.2); {REPORT_FUNCTION}(open('n').read())", "q1"),
        Cell(f"open({str(secret)!r})", "q2"),
        Cell("int(open('n').read()) ** 2", "q3"),
    )
    jobs = [Job(str(n), cells, {"n": b"%d" % n}) for n in range(12)]
    with local_cluster(2, tmp_path) as local, DaskRunner(local.scheduler_address) as remote:
        with distributed.Client(local, set_as_default=False) as client:
            victim = psutil.Process(min(client.run(os.getpid).values()))
        results = remote.run(jobs)
        runs = [next(results), next(results)]
        victim.kill()
        runs += results
    runs.sort(key=lambda run: int(run.key))
    assert runs == sorted(runner.run(jobs), key=lambda run: int(run.key))
    assert (error_name(runs[5].cells[1]), value(runs[5].cells[2])) == ("PermissionError", "25")


def test_losing_the_scheduler_is_reported(monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    jobs = (Job(str(n), ()) for n in range(1000))
    with (
        local_cluster(1, tmp_path) as local,
        DaskRunner(local.scheduler_address, isolated=False) as remote,
    ):
        results = remote.run(jobs)
        next(results)
        local.close()
        with pytest.raises(ShatterproofError, match="was lost"):
            list(results)


def test_a_cluster_without_workers_is_reported(monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.2)
    with (
        local_cluster(0, tmp_path) as local,
        pytest.raises(ShatterproofError, match="has no workers"),
        DaskRunner(local.scheduler_address),
    ):
        pass


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "nonsense://127.0.0.1:{port}"])
def test_an_unreachable_scheduler_is_reported(monkeypatch, address):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = address.format(port=deaf.getsockname()[1])
        with pytest.raises(ShatterproofError, match="No Dask scheduler"), DaskRunner(address):
            pass


def test_a_missing_dask_is_reported(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ShatterproofError, match="extra 'dask'"), DaskRunner("unused"):
        pass


def test_tls_without_certificates_is_reported():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tls://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(ShatterproofError, match="Name the certificates"), DaskRunner(address):
            pass


def test_other_versions_and_a_workers_address_are_reported(monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    with local_cluster(1, tmp_path) as local:
        (worker,) = local.scheduler.workers
        with pytest.raises(ShatterproofError, match="No Dask scheduler"), DaskRunner(worker):
            pass
        # The scheduler shares this process, and the worker has one of its own.
        monkeypatch.setattr(cluster, "__version__", "0.1")
        told = r"has shatterproof 0\.1, .* but a Dask worker has shatterproof 1\."
        with pytest.raises(ShatterproofError, match=told), DaskRunner(local.scheduler_address):
            pass
