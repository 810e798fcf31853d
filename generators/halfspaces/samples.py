"""Labelled samples, and how they are drawn: grid points on two sides of a hidden hyperplane."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from itertools import count
from math import isqrt
from operator import mul
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from shatterproof.answers.plain import within_size
from shatterproof.authoring import Exact, Instance, RandomSource
from shatterproof.generators.rounding import Rounded
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    class_bounds,
    common_denominator,
    one_norm,
    without_denominators,
)
from shatterproof.reference.rounding import FOUR_DECIMALS, SMALL_SHARE, spacing

MAX_POINTS = 10_000
MAX_DIMENSION = 30
Difficulty = Literal["easy", "medium", "hard"]
GridPoint = tuple[int, ...]
# The least distance from the hyperplane, and of how many draws the nearest to it is kept.
_CLEARANCE = {"easy": (Fraction(2), 1), "medium": (Fraction(1), 2), "hard": (Fraction(1, 4), 5)}


def _label(value: object) -> int:
    if isinstance(value, bool) or value not in (1, -1, "1", "+1", "-1", "−1"):
        raise ValueError(f"a label is 1 or -1, not {str(value)[:40]}")
    return 1 if value in (1, "1", "+1") else -1


def _coordinates(value: object) -> object:
    """A bare number is a point on the line."""
    return (value,) if isinstance(value, int | float) else value


Label = Annotated[int, PlainValidator(_label)]
Coordinates = Annotated[tuple[Exact, ...], BeforeValidator(_coordinates)]


def require_writable(solution: Iterable[Rational]) -> None:
    if not all(map(within_size, solution)):
        raise ValueError("the solution needs more digits than an answer may have. Round the data")


class Points(Instance):
    points: tuple[Coordinates, ...]

    @property
    def dimension(self) -> int:
        return len(self.points[0])

    @cached_property
    def grid(self) -> tuple[GridPoint, ...] | None:
        """The points as integers, if they are whole. Those are many times quicker."""
        if any(entry.denominator != 1 for x in self.points for entry in x):
            return None
        return tuple(tuple(entry.numerator for entry in x) for x in self.points)

    @cached_property
    def reach(self) -> Fraction:
        """B: changing each entry of w, and u, by at most 1 changes ⟨w, x⟩ − u by at most this."""
        if self.grid:
            return Fraction(1 + max(sum(map(abs, x)) for x in self.grid))
        return 1 + max(map(one_norm, self.points))

    @cached_property
    def spacing(self) -> Fraction:
        return spacing(self.grid or self.points)

    @model_validator(mode="after")
    def _one_dimension(self) -> Self:
        if not 1 <= (size := len(self.points)) <= MAX_POINTS:
            raise ValueError(f"there are {size} points. Give between 1 and {MAX_POINTS}")
        if not 1 <= self.dimension <= MAX_DIMENSION:
            raise ValueError(f"point 1 has {self.dimension} coordinates. Give 1 to {MAX_DIMENSION}")
        for number, point in enumerate(self.points, 1):
            if len(point) != self.dimension:
                raise ValueError(
                    f"point {number} has {len(point)} coordinates, but point 1 has "
                    f"{self.dimension}. Give every point the same number"
                )
        return self


class RoundedPoints(Points, Rounded):
    """Points for which a student may round a threshold."""

    def bears_rounding(self) -> bool:
        return FOUR_DECIMALS * self.reach <= SMALL_SHARE * self.spacing


class Sample(Points):
    labels: tuple[Label, ...]

    def bounds(self, w: Vector) -> tuple[Fraction | None, Fraction | None]:
        """The largest ⟨w, x⟩ of a negative point and the smallest of a positive one, if any."""
        if not self.grid:
            return class_bounds(w, self.points, self.labels)
        whole, scale = without_denominators(w), common_denominator(w)
        values: dict[int, list[int]] = {-1: [], 1: []}
        for x, y in zip(self.grid, self.labels, strict=True):
            values[y].append(sum(map(mul, whole, x)))
        return (
            Fraction(max(values[-1]), scale) if values[-1] else None,
            Fraction(min(values[1]), scale) if values[1] else None,
        )

    @classmethod
    def of(cls, label_of: dict[GridPoint, int]) -> Self:
        return cls.model_validate({"points": list(label_of), "labels": list(label_of.values())})

    @model_validator(mode="after")
    def _one_label_per_point(self) -> Self:
        if len(self.labels) != len(self.points):
            raise ValueError(
                f"there are {len(self.points)} points but {len(self.labels)} labels. "
                "Give one label per point"
            )
        return self


class RoundedSample(Sample, RoundedPoints):
    pass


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
