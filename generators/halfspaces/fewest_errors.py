"""A separable sample with some labels flipped."""

from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import (
    GridPoint,
    Sample,
    require_writable,
    separated_points,
)
from shatterproof.reference.fewest_errors import best_halfspace, fewest_errors
from shatterproof.reference.quick_fits import defeats_formulas

MAX_POINTS_TO_ENUMERATE = {1: 3000, 2: 300, 3: 80}
_DRAWS = 40
_SOLVED = 4


class SmallSample(Sample):
    """Small enough to find the least training error by enumeration."""

    @model_validator(mode="after")
    def _can_be_enumerated(self) -> Self:
        limit = MAX_POINTS_TO_ENUMERATE.get(self.dimension)
        if limit is None:
            raise ValueError(f"the points have {self.dimension} coordinates. Give at most 3")
        if len(self.points) > limit:
            raise ValueError(
                f"there are {len(self.points)} points, too many to find the optimum exactly. "
                f"In dimension {self.dimension}, give at most {limit}"
            )
        return self

    def check(self) -> None:
        best = best_halfspace(self.points, self.labels)
        require_writable((*best.w, best.u))


class NoisySettings(Settings):
    dimension: int = Field(2, ge=1, le=3, description="Number of coordinates of a point.")
    size: int = Field(16, ge=8, le=40, description="Number of points.")
    flips: int = Field(
        3, ge=1, le=10, description="Number of flipped labels, at most a quarter of the points."
    )

    @model_validator(mode="after")
    def _most_labels_stay(self) -> Self:
        if 4 * self.flips > self.size:
            raise ValueError(f"for {self.size} points, set flips to at most {self.size // 4}")
        return self


def draw(source: RandomSource, settings: NoisySettings) -> SmallSample:
    """As many errors as flips are unavoidable, and no formula finds a best halfspace.

    Some sizes rarely allow that, and get the best of a few draws.
    """
    drawn: dict[int, dict[GridPoint, int]] = {}
    for _ in range(_SOLVED):
        sample = _flipped(source, settings)
        drawn[len(fewest_errors(tuple(sample), tuple(sample.values())))] = sample
        if settings.flips in drawn:
            break
    return SmallSample.of(drawn[max(drawn)])


def _flipped(source: RandomSource, settings: NoisySettings) -> dict[GridPoint, int]:
    for _ in range(_DRAWS if settings.dimension > 1 else 1):
        sample = separated_points(source, settings.dimension, settings.size, "hard")
        for x in source.sample(sample, settings.flips):
            sample[x] *= -1
        if defeats_formulas(list(sample), list(sample.values()), settings.flips):
            break
    return sample
