"""Labelled samples: points with the labels +1 and −1."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from shatterproof.answers.plain import within_size
from shatterproof.authoring import Exact, Instance
from shatterproof.reference.fewest_errors import best_halfspace
from shatterproof.reference.halfspaces import Rational, misclassified
from shatterproof.reference.separability import Conflict, separate

MAX_POINTS = 10_000
MAX_DIMENSION = 30
MAX_POINTS_TO_ENUMERATE = {1: 3000, 2: 300, 3: 80}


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


class AnySample(Sample):
    """Separable or not."""

    def check(self) -> None:
        found = separate(self.points, self.labels)
        require_writable(found.weights if isinstance(found, Conflict) else (*found.w, found.u))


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


class SampleWithHalfspace(Sample):
    w: tuple[Exact, ...]
    u: Exact

    @model_validator(mode="after")
    def _w_fits_the_points(self) -> Self:
        if len(self.w) != self.dimension:
            raise ValueError(
                f"w has {len(self.w)} entries but the points have {self.dimension}. "
                "Give one weight per coordinate"
            )
        if not any(self.w):
            raise ValueError("w is 0, which is no hyperplane. Give a weight other than 0")
        return self


class SampleWithSeparator(SampleWithHalfspace):
    @model_validator(mode="after")
    def _both_classes(self) -> Self:
        if len(set(self.labels)) < 2:
            raise ValueError("all points have the same label. Give points of both classes")
        return self

    def check(self) -> None:
        wrong = misclassified(self.w, self.u, self.points, self.labels)
        if wrong:
            raise ValueError(
                f"w and u misclassify point {wrong[0] + 1}. Give a hyperplane that separates "
                "the sample, with no negative point on it"
            )
