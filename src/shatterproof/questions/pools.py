"""A question's variants: as they are drawn, and as they are issued."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from shatterproof.core.task import Task
from shatterproof.errors import ShatterproofError
from shatterproof.own.places import Where
from shatterproof.questions.given import QuestionRecord

Instances = Sequence[dict[str, Any]]


@dataclass(frozen=True)
class Drawing:
    """What a question needs in order to draw its variants."""

    root: Path
    seed: str
    count: int
    where: Where
    """File and line of a key of the question."""

    @contextmanager
    def blaming(self, *keys: str) -> Iterator[None]:
        try:
            yield
        except ShatterproofError as error:
            raise ShatterproofError(f"{self.where(keys)}: {error}") from None


@dataclass(frozen=True)
class Drawn:
    tasks: Sequence[Task] = ()
    hidden: Sequence[Task] = ()
    """What a student's function is tried on, smallest first."""


@dataclass(frozen=True)
class Pool:
    """Issued variants, each of which becomes a task when it is first needed."""

    instances: Instances
    hidden: Instances
    restore: Callable[[dict[str, Any]], Task]
    variant_of: Callable[[str], int]
    """The variant that an id gets."""
    root: Path | None = None
    """The course that issued it."""
    _tasks: dict[tuple[int, bool], Task] = field(default_factory=dict)

    def task(self, number: int, *, hidden: bool = False) -> Task:
        if (number, hidden) not in self._tasks:
            instances = self.hidden if hidden else self.instances
            self._tasks[number, hidden] = self.restore(instances[number])
        return self._tasks[number, hidden]

    def tasks(self) -> list[Task]:
        return [self.task(number) for number in range(len(self.instances))]

    def example(self, variant: int | None = None) -> Task | None:
        """That variant or the first, if the question has any."""
        return self.task(variant or 0) if self.instances else None

    def answered(self, verdict: QuestionRecord) -> Task:
        """The task that the verdict's answer belongs to."""
        if verdict.failed_case is None:
            return self.task(verdict.variant or 0)
        return self.task(verdict.failed_case, hidden=True)
