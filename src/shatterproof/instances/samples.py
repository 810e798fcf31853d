"""Labelled samples: points with the labels +1 and −1."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from shatterproof.answers.plain import within_size
from shatterproof.authoring import Exact, Instance
from shatterproof.reference.halfspaces import Rational
from shatterproof.reference.separability import Conflict, separate

MAX_POINTS = 10_000
MAX_DIMENSION = 30


def _label(value: object) -> int:
    if isinstance(value, bool) or value not in (1, -1, "1", "+1", "-1", "−1"):
        raise ValueError(f"a label is 1 or -1, not {str(value)[:40]}")
    return 1 if value in (1, "1", "+1") else -1


def _coordinates(value: object) -> object:
    """A bare number is a point on the line."""
    return (value,) if isinstance(value, int | float) else value


Label = Annotated[int, PlainValidator(_label)]
Coordinates = Annotated[tuple[Exact, ...], BeforeValidator(_coordinates)]


def require_points(points: tuple[Coordinates, ...]) -> None:
    if not 1 <= len(points) <= MAX_POINTS:
        raise ValueError(f"there are {len(points)} points. Give between 1 and {MAX_POINTS}")
    dimension = len(points[0])
    if not 1 <= dimension <= MAX_DIMENSION:
        raise ValueError(f"point 1 has {dimension} coordinates. Give 1 to {MAX_DIMENSION}")
    for number, point in enumerate(points, 1):
        if len(point) != dimension:
            raise ValueError(
                f"point {number} has {len(point)} coordinates, but point 1 has {dimension}. "
                "Give every point the same number"
            )


def require_writable(solution: Iterable[Rational]) -> None:
    if not all(map(within_size, solution)):
        raise ValueError("the solution needs more digits than an answer may have. Round the data")


class Sample(Instance):
    points: tuple[Coordinates, ...]
    labels: tuple[Label, ...]

    @property
    def dimension(self) -> int:
        return len(self.points[0])

    @model_validator(mode="after")
    def _one_label_per_point(self) -> Self:
        require_points(self.points)
        if len(self.labels) != len(self.points):
            raise ValueError(
                f"there are {len(self.points)} points but {len(self.labels)} labels. "
                "Give one label per point"
            )
        return self

    def require_length(self, name: str, length: int, expected: int) -> None:
        if length != expected:
            raise ValueError(
                f"{name} has {length} entries. For points of dimension {self.dimension}, "
                f"give {expected}"
            )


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
