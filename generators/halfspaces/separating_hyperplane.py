"""A sample that some halfspace classifies correctly."""

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import (
    Difficulty,
    Sample,
    require_writable,
    separated_points,
)
from shatterproof.reference.separability import Conflict, separate


class SeparableSample(Sample):
    def check(self) -> None:
        found = separate(self.points, self.labels)
        if isinstance(found, Conflict):
            raise ValueError(
                "the sample is not separable: the convex hull of the positive "
                f"{self._named(found, 1)} meets that of the negative {self._named(found, -1)} "
                "(counted from 1). Remove or relabel one of them, or use the exercise "
                "separable-or-not or fewest-errors"
            )
        require_writable((*found.w, found.u))

    def _named(self, conflict: Conflict, label: int) -> str:
        numbers = [str(i + 1) for i in conflict.positions if self.labels[i] == label]
        return f"point{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}"


class SeparableSettings(Settings):
    dimension: int = Field(2, ge=1, le=10, description="Number of coordinates of a point.")
    size: int = Field(12, ge=2, le=1000, description="Number of points.")
    difficulty: Difficulty = Field("medium", description="How near the classes come to each other.")


def draw(source: RandomSource, settings: SeparableSettings) -> SeparableSample:
    sample = separated_points(source, settings.dimension, settings.size, settings.difficulty)
    return SeparableSample.of(sample)
