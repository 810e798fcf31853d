"""Starts a notebook runner only once there is a notebook to run."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from typing import Protocol

from shatterproof.errors import ShatterproofError
from shatterproof.execution.host.trial import require_working
from shatterproof.execution.jobs import Job, Limits, Run


class RunsJobs(Protocol):
    def run(self, jobs: Iterable[Job]) -> Iterator[Run]: ...


class RunnerOnDemand(ExitStack):
    """Answer files, saved answers and unchanged notebooks need no runner, and so no isolation."""

    def __init__(
        self,
        course: Path,
        *,
        isolation: bool = True,
        scheduler: str | None = None,
        workers: int | None = None,
    ) -> None:
        super().__init__()
        if workers is not None and workers < 1:
            raise ShatterproofError(f"The number of workers must be at least 1, not {workers}.")
        if workers and scheduler:
            raise ShatterproofError(
                "On a Dask cluster, its threads are the workers. Drop --workers."
            )
        self._course = course
        self._isolation = isolation
        self._scheduler = scheduler
        self._workers = workers
        self._runner: RunsJobs | None = None
        self._is_tried = False

    def warm_up(self, limits: Limits) -> None:
        """Let the runner load while the class is read. What fails here, fails again in `run`."""
        if not self._scheduler:
            with suppress(ShatterproofError):
                self._started(limits)

    def run(self, jobs: Iterable[Job]) -> Iterator[Run]:
        waiting = iter(jobs)
        for first in waiting:
            runner = self._started(first.limits)
            if not self._is_tried:
                place = "the Dask cluster" if self._scheduler else "this machine"
                require_working(runner.run, first.limits, place, isolated=self._isolation)
                self._is_tried = True
            yield from runner.run(chain([first], waiting))

    def _started(self, limits: Limits) -> RunsJobs:
        if self._runner is None:
            isolated, hidden = self._isolation, [self._course]
            if self._scheduler:
                from shatterproof.execution.host.cluster import DaskRunner

                cluster = DaskRunner(self._scheduler, isolated=isolated, hidden=hidden)
                self._runner = self.enter_context(cluster)
            else:
                from shatterproof.execution.host.capacity import fitting_workers
                from shatterproof.execution.host.runner import Runner

                workers = self._workers or fitting_workers(limits.memory_mb)
                local = Runner(isolated=isolated, hidden=hidden, workers=workers)
                self._runner = self.enter_context(local)
        return self._runner
