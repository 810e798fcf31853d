"""Points of the integer grid, labelled by a hidden hyperplane that keeps its distance from them."""

from fractions import Fraction
from itertools import count
from math import isqrt
from operator import mul
from typing import Literal

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.instances.samples import SeparableSample

Difficulty = Literal["easy", "medium", "hard"]
GridPoint = tuple[int, ...]

# The least distance from the hyperplane, and of how many draws the nearest to it is kept.
_CLEARANCE = {"easy": (Fraction(2), 1), "medium": (Fraction(1), 2), "hard": (Fraction(1, 4), 5)}


class SeparableSettings(Settings):
    dimension: int = Field(2, ge=1, le=10, description="Number of coordinates of a point.")
    size: int = Field(12, ge=2, le=1000, description="Number of points.")
    difficulty: Difficulty = Field("medium", description="How near the classes come to each other.")


def grid_radius(dimension: int, size: int) -> int:
    """10, or as many tens as leave most of the grid empty."""
    return next(radius for radius in count(10, 10) if (2 * radius) ** dimension >= 4 * size)


def grid_point(source: RandomSource, dimension: int, radius: int) -> GridPoint:
    return tuple(source.integer(-radius, radius) for _ in range(dimension))


def slanted_normal(source: RandomSource, dimension: int, largest: int) -> GridPoint:
    """Whole weights, none of them 0."""
    return tuple(source.sign() * source.integer(1, largest) for _ in range(dimension))


def separated_points(
    source: RandomSource, dimension: int, size: int, difficulty: Difficulty
) -> dict[GridPoint, int]:
    """Distinct points with their labels. Each class has at least a third, rounded up."""
    # A few points, or points on a line, may always be told apart by one coordinate.
    for _ in range(30 if dimension > 1 else 1):
        sample = _draw(source, dimension, size, difficulty)
        if difficulty == "easy" or not _one_coordinate_decides(sample):
            break
    return sample


def _one_coordinate_decides(sample: dict[GridPoint, int]) -> bool:
    positives = zip(*(x for x, y in sample.items() if y > 0), strict=True)
    negatives = zip(*(x for x, y in sample.items() if y < 0), strict=True)
    return any(
        max(a) < min(b) or max(b) < min(a) for a, b in zip(positives, negatives, strict=True)
    )


def _draw(
    source: RandomSource, dimension: int, size: int, difficulty: Difficulty
) -> dict[GridPoint, int]:
    clearance, draws = _CLEARANCE[difficulty]
    radius = grid_radius(dimension, size)
    w = slanted_normal(source, dimension, 30)
    length = isqrt(sum(map(mul, w, w)))
    u = source.sign() * source.integer(radius * length // 10, radius * length * 2 // 5)
    sample: dict[GridPoint, int] = {}

    def height(x: GridPoint) -> int:
        return int(sum(map(mul, w, x))) - u

    def free_point(label: int) -> GridPoint:
        candidates = (grid_point(source, dimension, radius) for _ in count())
        return next(x for x in candidates if label * height(x) >= least and x not in sample)

    least = int(clearance * length) + 1
    third = (size + 2) // 3
    positives = source.integer(third, size - third)
    for label in source.shuffled([1] * positives + [-1] * (size - positives)):
        nearest = min((free_point(label) for _ in range(draws)), key=lambda x: abs(height(x)))
        sample[nearest] = label
    return sample


def separable_sample(source: RandomSource, settings: SeparableSettings) -> SeparableSample:
    sample = separated_points(source, settings.dimension, settings.size, settings.difficulty)
    return SeparableSample.model_validate({"points": list(sample), "labels": list(sample.values())})


class ProgramSampleSettings(SeparableSettings):
    """For a sample whose linear program is written out by hand."""

    size: int = Field(5, ge=2, le=100, description="Number of points.")
