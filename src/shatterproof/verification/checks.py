"""Checks that an exercise marks many variants rightly, and measures what cheating earns."""

import json
import re
import traceback
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from shatterproof.core.exercise import AnyExercise, Mistake
from shatterproof.core.randomness import RandomSource
from shatterproof.core.task import Task
from shatterproof.errors import ShatterproofError
from shatterproof.exercises import registry
from shatterproof.verification import probes
from shatterproof.verification.variant import VariantChecks

DEFAULT_SEEDS = 200
DEEP_VARIANTS = 3
"""So many variants also get the slow checks: junk, extreme answers, typesetting and drawing."""


@dataclass(frozen=True)
class Report:
    exercise: str
    variants: int
    distinct: int
    copying: float | None
    """The mean score of another variant's solution. `None` without a second variant."""
    guessing: float | None
    """The mean score of the best way to guess: zeros, ones, at random, or the commonest answer."""
    failures: tuple[str, ...]
    """One sentence per fault, naming the first seed or variant that shows it."""

    @property
    def passed(self) -> bool:
        return not self.failures


def verify(
    exercise: AnyExercise | str,
    *,
    seeds: int = DEFAULT_SEEDS,
    settings: Mapping[str, object] | None = None,
) -> Report:
    """Check the variants with seeds 0 to `seeds` − 1. Faults in the exercise do not raise."""
    if isinstance(exercise, str):
        exercise = registry.exercise(exercise)
    if seeds < 1:
        raise ShatterproofError(f"Verifying needs at least one seed, not {seeds}.")
    settings = settings or {}
    chosen = exercise.read_settings(settings)
    audit = _Audit()
    tasks = {}
    for seed in range(seeds):
        place = f"Seed {seed}"
        with audit.trying(place, "generating"):
            task = tasks[place] = exercise.generate(seed, **settings)
            if exercise.generate(seed, **settings).model != task.model:
                audit.fail(place, "the same seed gives different instances")
            exercise.from_instance(task.instance)
    audit.examine(tasks)
    for mistake in exercise.mistakes:
        if tasks and mistake not in audit.applied:
            audit.run(
                "All seeds", f"trying the mistake '{mistake.code}'", _unused(exercise, mistake)
            )
    if exercise.function:
        with audit.trying("Function mode", "listing the edge cases"):
            for number, instance in enumerate(exercise.function.edge_cases(chosen), 1):
                audit.examine_edge_case(f"Edge case {number}", Task(exercise, instance))
    return audit.report(exercise.name, len(tasks))


def verify_tasks(tasks: Sequence[Task]) -> Report:
    """Check given variants of one exercise, such as a question's pool. They count from 0."""
    if not tasks:
        raise ShatterproofError("Verifying needs at least one variant.")
    audit = _Audit()
    audit.examine({f"Variant {number}": task for number, task in enumerate(tasks)})
    return audit.report(tasks[0].exercise.name, len(tasks))


def _unused(exercise: AnyExercise, mistake: Mistake[Any]) -> Iterator[str]:
    """Other settings, or a few seeds, may leave a sound mistake no room. So try the defaults."""
    variants = (exercise.generate(seed).model for seed in range(DEFAULT_SEEDS))
    if all(mistake.answer(variant) is None for variant in variants):
        yield f"the mistake '{mistake.code}' applies to no variant"


class _Audit:
    def __init__(self) -> None:
        self.applied: set[Mistake[Any]] = set()
        self._distinct: dict[str, VariantChecks] = {}
        self._typeset_codes: set[str] = set()
        self._faults: dict[str, dict[str, str]] = defaultdict(dict)
        self._copying: list[float] = []
        self._guessing: dict[str, list[float]] = defaultdict(list)

    def fail(self, place: str, fault: str) -> None:
        # One fault shows on many variants, with other numbers each time.
        kind = re.sub(r"-?[0-9][0-9./e+-]*", "#", fault)
        self._faults[kind].setdefault(place, fault.rstrip("."))

    @contextmanager
    def trying(self, place: str, activity: str) -> Iterator[None]:
        try:
            yield
        except ShatterproofError as error:
            self.fail(place, f"{activity} failed: {error}")
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {str(error)[:200]}"
            source = f"{Path(frame.filename).name}, line {frame.lineno}"
            self.fail(place, f"{activity} raised {cause} ({source})")

    def run(self, place: str, activity: str, faults: Iterable[str]) -> None:
        with self.trying(place, activity):
            for fault in faults:
                self.fail(place, fault)

    def examine(self, tasks: Mapping[str, Task]) -> None:
        solved = []
        for place, task in tasks.items():
            with self.trying(place, "solving"):
                key = json.dumps(task.instance)
                if key not in self._distinct:
                    deep = len(self._distinct) < DEEP_VARIANTS
                    self._distinct[key] = VariantChecks(task, self._typeset_codes, deep=deep)
                    self._examine_variant(place, self._distinct[key])
                checks = self._distinct[key]
                solved.append((place, checks, checks.task.solution()))
        solutions = [solution for _, _, solution in solved]
        favourites = probes.favourites(solutions)
        for position, (place, checks, solution) in enumerate(solved):
            with self.trying(place, "guessing"):
                guesses = probes.guesses(checks.task.fields, solution, RandomSource(place))
                for name, guess in {**guesses, **favourites}.items():
                    self._guessing[name].append(self._score(place, checks, name, guess))
                if len(solved) > 1:
                    name, copied = "another variant's solution", solutions[position - 1]
                    self._copying.append(self._score(place, checks, name, copied))

    def examine_edge_case(self, place: str, task: Task) -> None:
        checks = VariantChecks(task, self._typeset_codes, deep=False)
        self.run(place, "grading the solution", checks.solution())
        self.run(place, "storing the instance", checks.storage())
        with self.trying(place, "guessing"):
            for name, guess in probes.guesses(task.fields, {}, RandomSource(place)).items():
                self._score(place, checks, name, guess)

    def report(self, exercise: str, variants: int) -> Report:
        failures = []
        for places in self._faults.values():
            (place, fault), *others = places.items()
            failures.append(f"{place}{f' and {len(others)} more' if others else ''}: {fault}.")
        return Report(
            exercise=exercise,
            variants=variants,
            distinct=len(self._distinct),
            copying=fmean(self._copying) if self._copying else None,
            guessing=max(map(fmean, self._guessing.values()), default=None),
            failures=tuple(failures),
        )

    def _examine_variant(self, place: str, checks: VariantChecks) -> None:
        task = checks.task
        solution = task.solution()
        if len(self._distinct) == 1:
            self.run(place, "checking the declarations", checks.declarations())
        self.run(place, "grading the solution", checks.solution())
        self.run(place, "rendering the texts", checks.texts())
        self.run(place, "storing the instance", checks.storage())
        # On an instructor's own instance a slip may well land on the right answer.
        if task.exercise.fair(task.model):
            for mistake in task.exercise.mistakes:
                activity = f"trying the mistake '{mistake.code}'"
                self.run(place, activity, checks.mistake(mistake, self.applied))
        if checks.deep:
            self.run(place, "grading junk", checks.unreadable())
            self.run(place, "checking closed_form", checks.closed_form())
            for name, answer in probes.extremes(task.fields, solution):
                self._score(place, checks, name, answer)

    def _score(self, place: str, checks: VariantChecks, name: str, answer: object) -> float:
        self.run(place, f"giving feedback on {name}", checks.judged(name, answer))
        return checks.grade(answer).score or 0.0
