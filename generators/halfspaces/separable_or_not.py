"""A sample that is separable half of the time."""

from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import (
    Difficulty,
    RoundedSample,
    require_writable,
    separated_points,
)
from shatterproof.generators.halfspaces.separating_hyperplane import worth_separating
from shatterproof.reference.separability import Conflict, is_separable, separate


class AnySample(RoundedSample):
    """Separable or not."""

    def check(self) -> None:
        found = separate(self.points, self.labels)
        require_writable(found.weights if isinstance(found, Conflict) else (*found.w, found.u))


class UndecidedSettings(Settings):
    dimension: int = Field(2, ge=1, le=8, description="Number of coordinates of a point.")
    size: int = Field(10, ge=4, le=200, description="Number of points, at least 2 · dimension + 2.")
    difficulty: Difficulty = Field(
        "medium", description="How near the classes come. On hard, least squares fails."
    )
    outcome: Literal["any", "separable", "inseparable"] = Field(
        "any", description="The answer, and so the kind of witness, that every variant has."
    )

    @model_validator(mode="after")
    def _enough_points_to_conflict(self) -> Self:
        if self.size < 2 * self.dimension + 2:
            raise ValueError(
                f"so few points are nearly always separable. In dimension {self.dimension}, "
                f"set size to at least {2 * self.dimension + 2}"
            )
        return self


def draw(source: RandomSource, settings: UndecidedSettings) -> AnySample:
    """Separable half of the time. Otherwise labels are flipped until it no longer is."""
    separable = source.sign() > 0 if settings.outcome == "any" else settings.outcome == "separable"
    points = worth_separating if separable else separated_points
    while True:
        sample = points(source, settings.dimension, settings.size, settings.difficulty)
        if separable:
            return AnySample.of(sample)
        for x in source.sample(sample, settings.size // 2):
            sample[x] *= -1
            if not is_separable(list(sample), list(sample.values())):
                return AnySample.of(sample)
