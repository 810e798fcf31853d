"""Checks that an exercise marks many variants rightly, and measures what cheating earns."""

import json
import re
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, get_args, get_origin

from shatterproof.core.exercise import Answer, AnyExercise, Mistake
from shatterproof.core.randomness import RandomSource
from shatterproof.core.task import Task
from shatterproof.errors import ShatterproofError
from shatterproof.exercises import registry
from shatterproof.verification import probes
from shatterproof.verification.variant import Seen, VariantChecks

DEFAULT_SEEDS = 200
OTHER_CHOICE_SEEDS = 40
DEEP_VARIANTS = 3
"""So many variants also get the slow checks: junk, extreme answers, typesetting and drawing."""
BUILT_IN_SAMPLE = 48
"""So many variants of a built-in exercise's pool, evenly spread, measure what cheating earns."""
BUILT_IN_TRIALS = 8
"""So many variants of a pool try each mistake of a built-in exercise, whose tests try hundreds."""

Progress = Callable[[int, int], None]
"""Called with the number of variants that are checked, and the number in all."""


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
    shortcuts: Mapping[str, float] = field(default_factory=dict)
    """For each shortcut that the exercise declares, the share of variants that it solves."""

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
    audit = _Audit(trials=seeds, sample=seeds)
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
        if tasks and not audit.applied[mistake]:
            audit.run(
                "All seeds", f"trying the mistake '{mistake.code}'", _unused(exercise, mistake)
            )
    if exercise.function:
        with audit.trying("Function mode", "listing the edge cases"):
            for number, instance in enumerate(exercise.function.edge_cases(chosen), 1):
                audit.examine_edge_case(f"Edge case {number}", Task(exercise, instance))
    return audit.report(exercise.name, len(tasks))


def verify_tasks(tasks: Sequence[Task], progress: Progress | None = None) -> Report:
    """Check given variants of one exercise, such as a question's pool. They count from 0.

    Every variant is solved, graded, worded and stored. An exercise of your own also gets every
    mistake and guess on every variant, and a built-in one on a sample.
    """
    if not tasks:
        raise ShatterproofError("Verifying needs at least one variant.")
    exercise = tasks[0].exercise
    is_tested = _is_built_in(exercise)
    audit = (
        _Audit(BUILT_IN_TRIALS, BUILT_IN_SAMPLE) if is_tested else _Audit(len(tasks), len(tasks))
    )
    audit.examine({f"Variant {number}": task for number, task in enumerate(tasks)}, progress)
    return audit.report(exercise.name, len(tasks))


def _is_built_in(exercise: AnyExercise) -> bool:
    return exercise.name in registry.built_in() and registry.exercise(exercise.name) is exercise


def _unused(exercise: AnyExercise, mistake: Mistake[Any]) -> Iterator[str]:
    """Other settings, or a few seeds, may leave a sound mistake no room. So try some more."""
    for settings in [{}, *_other_choices(exercise)]:
        for seed in range(OTHER_CHOICE_SEEDS if settings else DEFAULT_SEEDS):
            try:
                variant = exercise.generate(seed, **settings).model
            except ShatterproofError:
                break  # That choice does not go with the other defaults.
            if mistake.answer(variant) is not None:
                return
    yield f"the mistake '{mistake.code}' applies to no variant"


def _other_choices(exercise: AnyExercise) -> Iterator[dict[str, object]]:
    """Each other value of each setting that has a fixed list of them."""
    for name, setting in exercise.settings.model_fields.items():
        kind = setting.annotation
        values = get_args(kind) if get_origin(kind) is Literal else (False, True) * (kind is bool)
        yield from ({name: value} for value in values if value != setting.default)


class _Audit:
    def __init__(self, trials: int, sample: int) -> None:
        """Each mistake is tried on `trials` variants, and cheating is measured on `sample`."""
        self._trials = trials
        self._sample = sample
        self.applied: Counter[Mistake[Any]] = Counter()
        self._distinct: dict[str, VariantChecks] = {}
        self._seen = Seen()
        self._probed_shapes: set[object] = set()
        self._faults: dict[str, dict[str, str]] = defaultdict(dict)
        self._copying: list[float] = []
        self._guessing: dict[str, list[float]] = defaultdict(list)
        self._shortcuts: dict[str, list[bool]] = defaultdict(list)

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

    def examine(self, tasks: Mapping[str, Task], progress: Progress | None = None) -> None:
        solved = []
        for done, (place, task) in enumerate(tasks.items(), 1):
            with self.trying(place, "solving"):
                key = json.dumps(task.instance)
                if key not in self._distinct:
                    deep = len(self._distinct) < DEEP_VARIANTS
                    self._distinct[key] = VariantChecks(task, self._seen, deep=deep)
                    self._examine_variant(place, self._distinct[key])
                solved.append((place, self._distinct[key]))
            if progress:
                progress(done, len(tasks))
        solutions = [checks.solved for _, checks in solved]
        favourites = probes.favourites(solutions)
        count = min(self._sample, len(solved))
        for position in (step * len(solved) // count for step in range(count)):
            copied = solutions[position - 1] if len(solved) > 1 else None
            self._cheat(*solved[position], favourites, copied)

    def _cheat(
        self,
        place: str,
        checks: VariantChecks,
        favourites: Mapping[str, Answer],
        copied: Answer | None,
    ) -> None:
        task = checks.task
        with self.trying(place, "guessing"):
            guesses = probes.guesses(task.fields, checks.solved, RandomSource(place))
            for name, guess in {**guesses, **favourites}.items():
                self._guessing[name].append(self._score(place, checks, name, guess))
            if copied is not None:
                name = "another variant's solution"
                self._copying.append(self._score(place, checks, name, copied))
        for shortcut in task.exercise.shortcuts:
            name = f"the shortcut '{shortcut.name}'"
            with self.trying(place, f"trying {name}"):
                answer = shortcut.answer(task.model)
                passes = answer is not None and self._score(place, checks, name, answer) == 1
                self._shortcuts[shortcut.name].append(passes)

    def examine_edge_case(self, place: str, task: Task) -> None:
        checks = VariantChecks(task, self._seen, deep=False)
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
            shortcuts={name: fmean(passes) for name, passes in self._shortcuts.items()},
        )

    def _examine_variant(self, place: str, checks: VariantChecks) -> None:
        task = checks.task
        solution = checks.solved
        if len(self._distinct) == 1:
            self.run(place, "checking the declarations", checks.declarations())
        self.run(place, "grading the solution", checks.solution())
        self.run(place, "rendering the texts", checks.texts())
        self.run(place, "storing the instance", checks.storage())
        # On an instructor's own instance a slip may well land on the right answer.
        untried = [one for one in task.exercise.mistakes if self.applied[one] < self._trials]
        if untried and task.exercise.fair(task.model):
            for mistake in untried:
                activity = f"trying the mistake '{mistake.code}'"
                self.run(place, activity, checks.mistake(mistake, self.applied))
        if checks.deep:
            is_new_shape = task.fields not in self._probed_shapes
            self._probed_shapes.add(task.fields)
            if is_new_shape:
                self.run(place, "grading junk", checks.unreadable())
            self.run(place, "checking closed_form", checks.closed_form())
            for name, answer in probes.extremes(task.fields, solution):
                faults = checks.judged(name, answer, extreme=is_new_shape)
                self.run(place, f"giving feedback on {name}", faults)

    def _score(self, place: str, checks: VariantChecks, name: str, answer: object) -> float:
        self.run(place, f"giving feedback on {name}", checks.judged(name, answer))
        return checks.grade(answer).score or 0.0
