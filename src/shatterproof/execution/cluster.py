"""Runs jobs on a Dask cluster. Each worker has a Runner of its own, and needs no shared files."""

import os
import threading
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, Self

from shatterproof.errors import ShatterproofError
from shatterproof.execution.crew import Crew
from shatterproof.execution.jobs import Job, Run
from shatterproof.execution.runner import (
    JOBS_PER_WORKER,
    isolation_problem,
    no_isolation_error,
)

CONNECT_SECONDS = 10
WORKER_SECONDS = 120
"""How long we wait while the cluster has no worker at all."""

# In a worker: a crew for each DaskRunner that is open, by its token.
_crews: dict[str, Crew] = {}
_crews_lock = threading.Lock()


class DaskRunner:
    """A context manager with the interface of Runner."""

    def __init__(self, address: str, *, isolated: bool = True, hidden: Sequence[Path] = ()) -> None:
        self._address = address
        self._isolated = isolated
        # They matter wherever a worker does see the grader's files.
        self._hidden = [os.fspath(Path(path).resolve()) for path in hidden]
        self._token = uuid.uuid4().hex

    def __enter__(self) -> Self:
        try:
            from distributed import Client
        except ImportError as error:
            raise ShatterproofError(
                "--scheduler needs Dask. Install shatterproof with its extra 'dask', "
                "here and on every worker."
            ) from error
        try:
            self._client = Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ShatterproofError(
                f"No Dask scheduler answers at {self._address} ({error}). Check the address, "
                "which looks like tcp://host:8786, and that `dask scheduler` is running."
            ) from error
        try:
            self._check_workers()
        except BaseException:
            self._client.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(_dismiss, self._token, on_error="ignore")
        self._client.close()

    def run(self, jobs: Iterable[Job]) -> Iterator[Run]:
        """Yield runs as they finish. Dask gives the jobs of a lost worker to the others."""
        from distributed import wait

        waiting = iter(jobs)
        pending: dict[Any, str] = {}
        look_ahead = JOBS_PER_WORKER * self._threads()
        try:
            while True:
                for job in islice(waiting, max(0, look_ahead - len(pending))):
                    # Inside a callable, since Dask would search a dataclass for tasks of its own.
                    task = _Task(job, self._token, self._isolated, self._hidden)
                    pending[self._client.submit(task, key=f"notebook-{uuid.uuid4()}")] = job.key
                if not pending:
                    return
                try:
                    finished = wait(list(pending), timeout=2, return_when="FIRST_COMPLETED").done
                except TimeoutError:
                    look_ahead = JOBS_PER_WORKER * self._threads()
                    continue
                future = finished.pop()
                yield _result(future, pending.pop(future))
        finally:
            for future in pending:
                future.release()

    def _threads(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
            return max(1, sum(self._client.nthreads().values()))
        except TimeoutError as error:
            raise ShatterproofError(
                f"The Dask scheduler at {self._address} has no workers. "
                f"Start one with `dask worker {self._address}`."
            ) from error

    def _check_workers(self) -> None:
        self._threads()
        try:
            problems = self._client.run(isolation_problem)
        except ImportError as error:
            raise ShatterproofError(
                f"A Dask worker cannot load shatterproof ({error}). "
                "Install the same version on every worker."
            ) from error
        for worker, problem in problems.items():
            if problem and self._isolated:
                raise no_isolation_error(problem, f"on the Dask worker {worker}")


class _Task:
    def __init__(self, job: Job, token: str, isolated: bool, hidden: list[str]) -> None:
        self._job = job
        self._token = token
        self._isolated = isolated
        self._hidden = hidden

    def __call__(self) -> Run:
        # Checked again, for a worker that has joined since.
        if self._isolated and (problem := isolation_problem()):
            return Run(self._job.key, failure=str(no_isolation_error(problem, "on a Dask worker")))
        with _crews_lock:
            if self._token not in _crews:
                hidden = [Path(path) for path in self._hidden]
                _crews[self._token] = Crew(isolated=self._isolated, hidden=hidden)
            crew = _crews[self._token]
        return crew.run(self._job)


def _dismiss(token: str) -> None:
    with _crews_lock:
        crew = _crews.pop(token, None)
    if crew:
        crew.close()


def _result(future: Any, key: str) -> Run:
    try:
        run: Run = future.result()
    except Exception as error:
        return Run(key, failure=f"The cluster could not run the notebook: {error!r}")
    return run
