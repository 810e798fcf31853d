"""Runs jobs on a Dask cluster. Each worker runs them as Runner does, with no shared files."""
# mypy: allow-untyped-calls

import asyncio
import queue
import sys
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, Self

from shatterproof.errors import ShatterproofError
from shatterproof.execution.host import runner
from shatterproof.execution.host.crew import Crew
from shatterproof.execution.jobs import Job, Run
from shatterproof.version import __version__

CONNECT_SECONDS = 10
WORKER_SECONDS = 120
"""How long we wait while the cluster has no worker at all."""

# In a worker. A crew stays warm for the next run, and ends when the worker does.
_crews: dict[tuple[bool, tuple[str, ...]], Crew] = {}
_crews_lock = threading.Lock()


class DaskRunner:
    """A context manager with the interface of Runner."""

    def __init__(self, address: str, *, isolated: bool = True, hidden: Sequence[Path] = ()) -> None:
        self._address = address
        self._isolated = isolated
        # They matter wherever a worker does see the grader's files.
        self._hidden = tuple(str(Path(path).resolve()) for path in hidden)

    def __enter__(self) -> Self:
        try:
            from distributed import Client
        except ImportError as error:
            raise ShatterproofError(
                "--scheduler needs Dask. Install shatterproof with its extra 'dask', "
                "here and on every worker."
            ) from error
        try:
            _require_scheduler(self._address)
            self._client = Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # What is no scheduler may answer anything.
            cause = str(error) or "timed out"
            if self._address.lower().startswith(("tls://", "wss://")):
                raise ShatterproofError(
                    f"No secure connection to {self._address} ({cause}). Name the certificates "
                    "under distributed.comm.tls in Dask's configuration: ca-file, client.cert and "
                    "client.key."
                ) from error
            raise ShatterproofError(
                f"No Dask scheduler answers at {self._address} ({cause}). Check the address, "
                "which looks like tcp://host:8786, and that `dask scheduler` is running."
            ) from error
        try:
            self._check_versions()
            self._check_workers()
        except BaseException:
            self._client.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def run(self, jobs: Iterable[Job]) -> Iterator[Run]:
        """Yield runs as they finish. Dask gives the jobs of a lost worker to the others."""
        waiting = iter(jobs)
        pending: dict[Any, str] = {}
        finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        look_ahead = self._look_ahead()
        try:
            while True:
                for job in islice(waiting, max(0, look_ahead - len(pending))):
                    self._check_connection()
                    # Wrapped, since Dask would search a dataclass among the arguments for tasks.
                    task = partial(_run_in_worker, job, self._isolated, self._hidden)
                    future = self._client.submit(task, key=f"notebook-{uuid.uuid4()}")
                    pending[future] = job.key
                    future.add_done_callback(finished.put)
                if not pending:
                    return
                try:
                    future = finished.get(timeout=2)
                except queue.Empty:  # Workers may have come or gone.
                    look_ahead = self._look_ahead()
                else:
                    yield self._result(future, pending.pop(future))
        finally:
            for future in pending:
                future.release()

    def _result(self, future: Any, key: str) -> Run:
        try:
            run: Run = future.result()
        except Exception as error:
            self._check_connection()
            return Run(key, failure=f"The cluster could not run the notebook: {error!r}")
        return run

    def _check_connection(self) -> None:
        if self._client.status != "running":
            raise self._lost_connection()

    def _lost_connection(self) -> ShatterproofError:
        return ShatterproofError(
            f"The connection to the Dask scheduler at {self._address} was lost. "
            "Start the scheduler and grade again."
        )

    def _look_ahead(self) -> int:
        self._check_connection()
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
            return runner.JOBS_PER_WORKER * max(1, sum(self._client.nthreads().values()))
        except TimeoutError as error:
            raise ShatterproofError(
                f"The Dask scheduler at {self._address} has no workers. "
                f"Start one with `dask worker {self._address}`."
            ) from error
        except OSError as error:
            raise self._lost_connection() from error

    def _check_versions(self) -> None:
        """The scheduler unpickles each job, so it needs what a worker needs."""
        self._look_ahead()  # Waits for the first worker.
        self._require_same("the Dask scheduler", self._client.run_on_scheduler)
        self._require_same("a Dask worker", self._client.run)

    def _require_same(self, place: str, ask: Callable[[Callable[[], str]], Any]) -> None:
        try:
            answers = ask(versions)
        except Exception as error:
            others = {f"no shatterproof that fits ({type(error).__name__}: {error})"}
        else:
            others = {*(answers.values() if isinstance(answers, dict) else [answers])} - {
                versions()
            }
        if others:
            raise ShatterproofError(
                f"This machine has {versions()}, but {place} has {min(others)}. "
                "Install the same versions on the scheduler and on every worker."
            )

    def _check_workers(self) -> None:
        for worker, problem in self._client.run(runner.isolation_problem).items():
            if problem and self._isolated:
                raise runner.no_isolation_error(problem, f"on the Dask worker {worker}")


def _require_scheduler(address: str) -> None:
    """A client that reaches a worker instead waits for ever."""
    from distributed.core import rpc
    from distributed.security import Security

    async def role() -> str:
        async with rpc(address, connection_args=Security().get_connection_args("client")) as peer:
            return str((await peer.identity())["type"])

    with ThreadPoolExecutor(1) as thread:  # In Jupyter, this thread has a loop already.
        found = thread.submit(asyncio.run, asyncio.wait_for(role(), CONNECT_SECONDS)).result()
    if found != "Scheduler":
        raise ValueError(f"a {found.lower()} does")


def versions() -> str:
    python = "{}.{}".format(*sys.version_info)
    return f"shatterproof {__version__}, Python {python} and Dask {version('distributed')}"


def _run_in_worker(job: Job, isolated: bool, hidden: tuple[str, ...]) -> Run:
    # Checked again, for a worker that has joined since.
    if isolated and (problem := runner.isolation_problem()):
        return Run(job.key, failure=str(runner.no_isolation_error(problem, "on a Dask worker")))
    with _crews_lock:
        if (isolated, hidden) not in _crews:
            _crews[isolated, hidden] = Crew(isolated=isolated, hidden=list(map(Path, hidden)))
    return _crews[isolated, hidden].run(job)
