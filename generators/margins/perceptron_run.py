"""A sample and a start from which the perceptron makes a set number of updates."""

from itertools import islice
from math import gcd
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings, ShatterproofError
from shatterproof.generators.halfspaces.samples import (
    Coordinates,
    Sample,
    grid_point,
    slanted_normal,
)
from shatterproof.reference.perceptron import (
    Update,
    Weights,
    agreement,
    cyclic_run,
    moved,
    signed_points,
)
from shatterproof.reference.rounding import largest

MAX_UPDATES = 100
MAX_RUN_POINTS = 100
_RADIUS = 4
_DRAWS = 20_000


class Run(Sample):
    start: Coordinates

    @model_validator(mode="after")
    def _sizes(self) -> Self:
        if len(self.start) != self.dimension:
            raise ValueError(f"start needs {self.dimension} entries, as the points have")
        if len(self.points) > MAX_RUN_POINTS:
            raise ValueError(f"there are {len(self.points)} points. Give at most {MAX_RUN_POINTS}")
        return self

    @property
    def steps(self) -> tuple[Weights, ...]:
        return signed_points(self.points, self.labels)

    @property
    def first_weights(self) -> Weights:
        return signed_points([self.start], [1])[0]

    def updates(self) -> list[Update]:
        return list(islice(cyclic_run(self.steps, self.first_weights), MAX_UPDATES + 1))

    def check(self) -> None:
        count = len(self.updates())
        if not count:
            raise ValueError("start already classifies every point, so there is no update to give")
        if count > MAX_UPDATES:
            raise ValueError(
                f"the perceptron has not stopped after {MAX_UPDATES} updates. Give a sample that "
                "a hyperplane through the origin separates with more room"
            )


class RunSettings(Settings):
    size: int = Field(5, ge=4, le=10, description="Number of points.")
    updates: int = Field(5, ge=4, le=10, description="Number of updates until the run stops.")
    dimension: int = Field(2, ge=2, le=4, description="Only 2 has pictures.")


def draw(source: RandomSource, settings: RunSettings) -> Run:
    """The run meets a positive point on its boundary, and needs a second pass."""
    for _ in range(_DRAWS):
        start = slanted_normal(source, settings.dimension, 3)
        boundary = source.integer(1, settings.size - 1)
        steps = _steps(source, settings.size, start, boundary)
        if not steps or start in steps:
            continue
        run = list(islice(cyclic_run(steps, start), settings.updates + 1))
        if len(run) != settings.updates or run[-1].visit < settings.size:
            continue
        if all(any(update.after) for update in run):
            half = settings.size // 2
            labels = source.shuffled([-1] * half + [1] * (settings.size - half - 1))
            labels.insert(boundary, 1)
            points = signed_points(steps, labels)
            return Run.model_validate({"points": points, "labels": labels, "start": start})
    raise ShatterproofError(f"No run of {settings.updates} updates turned up. Change the settings.")


def _steps(source: RandomSource, size: int, start: Weights, boundary: int) -> list[Weights] | None:
    """Distinct steps on one side of a hidden hyperplane. The one at `boundary` has ⟨w, x⟩ = 0."""
    target = slanted_normal(source, len(start), 9)
    steps: list[Weights] = []
    w = start
    while len(steps) < size:
        on_boundary = len(steps) == boundary
        x = _orthogonal(source, w) if on_boundary else grid_point(source, len(w), _RADIUS)
        side = agreement(target, x)
        [step] = signed_points([x], [1 if side > 0 else -1])
        if side and step not in steps and largest(step) <= _RADIUS + 1:
            steps.append(step)
            w = moved(w, step) if agreement(w, step) <= 0 else w
        elif on_boundary:
            return None
    return steps


def _orthogonal(source: RandomSource, w: Weights) -> Weights:
    i, j = source.sample(range(len(w)), 2)
    divisor = gcd(int(w[i]), int(w[j])) or 1
    return tuple({i: w[j] // divisor, j: -w[i] // divisor}.get(k, 0) for k in range(len(w)))
