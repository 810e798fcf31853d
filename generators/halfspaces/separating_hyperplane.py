"""A sample that some halfspace classifies correctly."""

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import (
    Difficulty,
    GridPoint,
    RoundedSample,
    Sample,
    require_writable,
    separated_points,
)
from shatterproof.reference.quick_fits import defeats_formulas
from shatterproof.reference.separability import Conflict, separate

_DRAWS = 300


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


class SampleToSeparate(SeparableSample, RoundedSample):
    pass


class SeparableSettings(Settings):
    dimension: int = Field(2, ge=1, le=10, description="Number of coordinates of a point.")
    size: int = Field(12, ge=2, le=1000, description="Number of points.")
    difficulty: Difficulty = Field(
        "medium", description="How near the classes come. On hard, least squares fails."
    )


def draw(source: RandomSource, settings: SeparableSettings) -> SampleToSeparate:
    return SampleToSeparate.of(
        worth_separating(source, settings.dimension, settings.size, settings.difficulty)
    )


def worth_separating(
    source: RandomSource, dimension: int, size: int, difficulty: Difficulty
) -> dict[GridPoint, int]:
    """On hard no formula separates it, unless there are too few points or dimensions for that."""
    for _ in range(_DRAWS):
        sample = separated_points(source, dimension, size, difficulty)
        is_vetted = difficulty == "hard" and dimension > 1 and size >= 2 * dimension + 2
        if not is_vetted or defeats_formulas(list(sample), list(sample.values())):
            break
    return sample
