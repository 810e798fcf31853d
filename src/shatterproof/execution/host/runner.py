"""Runs jobs on all cores of this machine."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Self

from shatterproof.errors import ShatterproofError
from shatterproof.execution.host.capacity import fitting_workers
from shatterproof.execution.host.crew import Crew
from shatterproof.execution.jobs import Job, Limits, NoIsolationError, Run

JOBS_PER_WORKER = 3


@cache
def isolation_problem() -> str | None:
    """Why notebooks cannot be isolated on this system, or None if they can."""
    if sys.platform != "linux":
        return "isolation needs Linux"
    from shatterproof.execution.linux.confinement import confinement_problem

    return confinement_problem()


def no_isolation_error(problem: str, place: str = "on this system") -> NoIsolationError:
    return NoIsolationError(
        f"Notebooks cannot be isolated {place}: {problem}. Grade on a recent Linux, or pass "
        "--no-isolation, which lets students' code read and change whatever you can."
    )


class Runner:
    """A context manager. Entering starts the fork server, which warms up in the background.

    No notebook can read what lies in `hidden`, even if that is inside the Python installation.
    """

    def __init__(
        self, *, isolated: bool = True, hidden: Sequence[Path] = (), workers: int | None = None
    ) -> None:
        self._isolated = isolated
        self._hidden = hidden
        self._workers = workers or fitting_workers(Limits.memory_mb)

    def __enter__(self) -> Self:
        if self._isolated and (problem := isolation_problem()):
            raise no_isolation_error(problem)
        try:
            self._crew = Crew(isolated=self._isolated, hidden=self._hidden)
        except OSError as error:
            raise ShatterproofError(
                f"Cannot start the process that runs notebooks: {error}. "
                "Check that the temporary folder is writable and its disk is not full."
            ) from error
        self._threads = ThreadPoolExecutor(self._workers, "notebook")
        return self

    def __exit__(self, *_: object) -> None:
        self._crew.close()
        self._threads.shutdown(cancel_futures=True)

    def run(self, jobs: Iterable[Job]) -> Iterator[Run]:
        """Yield runs as they finish. `jobs` is read in the caller's thread, a few jobs ahead."""
        waiting = iter(jobs)
        pending: set[Future[Run]] = set()
        try:
            while True:
                for job in islice(waiting, JOBS_PER_WORKER * self._workers - len(pending)):
                    pending.add(self._threads.submit(self._crew.run, job))
                if not pending:
                    return
                finished = wait(pending, return_when=FIRST_COMPLETED).done.pop()
                pending.remove(finished)
                yield finished.result()
        finally:
            for future in pending:
                future.cancel()
