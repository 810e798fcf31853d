"""Samples that start out separable and then have some labels flipped."""

from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.separable_samples import Difficulty, GridPoint, separated_points
from shatterproof.instances.samples import AnySample, SmallSample
from shatterproof.reference.separability import is_separable


class UndecidedSettings(Settings):
    dimension: int = Field(2, ge=1, le=8, description="Number of coordinates of a point.")
    size: int = Field(10, ge=4, le=200, description="Number of points, at least 2 · dimension + 2.")
    difficulty: Difficulty = Field("medium", description="How near the classes come to each other.")

    @model_validator(mode="after")
    def _enough_points_to_conflict(self) -> Self:
        if self.size < 2 * self.dimension + 2:
            raise ValueError(
                f"so few points are nearly always separable. In dimension {self.dimension}, "
                f"set size to at least {2 * self.dimension + 2}"
            )
        return self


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


def _as_data(sample: dict[GridPoint, int]) -> dict[str, object]:
    return {"points": list(sample), "labels": list(sample.values())}


def undecided_sample(source: RandomSource, settings: UndecidedSettings) -> AnySample:
    """Separable half of the time. Otherwise labels are flipped until it no longer is."""
    separable = source.sign() > 0
    while True:
        sample = separated_points(source, settings.dimension, settings.size, settings.difficulty)
        if separable:
            return AnySample.model_validate(_as_data(sample))
        for x in source.sample(sample, settings.size // 2):
            sample[x] *= -1
            if not is_separable(list(sample), list(sample.values())):
                return AnySample.model_validate(_as_data(sample))


def noisy_sample(source: RandomSource, settings: NoisySettings) -> SmallSample:
    sample = separated_points(source, settings.dimension, settings.size, "medium")
    for x in source.sample(sample, settings.flips):
        sample[x] *= -1
    return SmallSample.model_validate(_as_data(sample))
