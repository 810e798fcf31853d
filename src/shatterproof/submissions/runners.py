"""Starts a notebook runner only once there is a notebook to run."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Protocol

from shatterproof.execution.jobs import Job, Run


class RunsJobs(Protocol):
    def run(self, jobs: Iterable[Job]) -> Iterator[Run]: ...


class RunnerOnDemand(ExitStack):
    """Answer files and unchanged notebooks need no runner, and so no isolation either."""

    def __init__(
        self, course: Path, *, isolation: bool = True, scheduler: str | None = None
    ) -> None:
        super().__init__()
        self._course = course
        self._isolation = isolation
        self._scheduler = scheduler
        self._runner: RunsJobs | None = None

    def start(self) -> RunsJobs:
        if self._runner is None:
            if self._scheduler:
                from shatterproof.execution.host.cluster import DaskRunner

                cluster = DaskRunner(
                    self._scheduler, isolated=self._isolation, hidden=[self._course]
                )
                self._runner = self.enter_context(cluster)
            else:
                from shatterproof.execution.host.runner import Runner

                local = Runner(isolated=self._isolation, hidden=[self._course])
                self._runner = self.enter_context(local)
        return self._runner

    def run(self, jobs: Iterable[Job]) -> Iterator[Run]:
        waiting = iter(jobs)
        for first in waiting:
            yield from self.start().run(chain([first], waiting))
