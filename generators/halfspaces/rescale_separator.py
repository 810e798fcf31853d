"""A sample with a halfspace that separates it."""

from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource
from shatterproof.generators.halfspaces.given_halfspaces import (
    HalfspaceSettings,
    SampleWithHalfspace,
)
from shatterproof.generators.halfspaces.samples import GridPoint, RoundedPoints, grid_point
from shatterproof.reference.halfspaces import classify, dot, misclassified
from shatterproof.reference.rescaling import normalised

_LEAST_GAP = 3
"""At 1, u′ = u − ½ would do without a look at the points; at 2, nothing would be rescaled."""


class SampleWithSeparator(SampleWithHalfspace, RoundedPoints):
    widest: Literal[True] | None = None
    """Asks for the best u′ and γ. Otherwise u − ε and ε will do, for any tiny ε."""

    @model_validator(mode="after")
    def _both_classes(self) -> Self:
        if len(set(self.labels)) < 2:
            raise ValueError("all points have the same label. Give points of both classes")
        return self

    @cached_property
    def gap(self) -> tuple[Fraction, Fraction]:
        """q and p: where the negative points end along w, and where the positive ones begin."""
        q, p = self.bounds(self.w)
        assert q is not None and p is not None
        return q, p

    @cached_property
    def unit(self) -> tuple[Fraction, ...]:
        return normalised(self.w)

    def check(self) -> None:
        wrong = misclassified(self.w, self.u, self.points, self.labels)
        if wrong:
            raise ValueError(
                f"w and u misclassify point {wrong[0] + 1}. Give a hyperplane that separates "
                "the sample, with no negative point on it"
            )


class RescaleSettings(HalfspaceSettings):
    size: int = Field(7, ge=3, le=60, description="Number of points.")
    widest: bool = Field(True, description="Whether the largest possible margin γ is asked for.")


def draw(source: RandomSource, settings: RescaleSettings) -> SampleWithSeparator:
    """The separator passes through a positive point, so that its threshold has to move."""
    w, u, anchor = settings.draw_hyperplane(source)
    spots = (grid_point(source, len(w), 8) for _ in count())
    # Left to chance, the gap is mostly small, and so can be guessed.
    nearest = next(x for x in spots if _LEAST_GAP <= u - dot(w, x) <= _widest_gap(w))
    points, q = {anchor: 1, nearest: -1}, dot(w, nearest)
    while len(points) < settings.size:
        if not q < dot(w, x := next(spots)) <= u:
            points[x] = classify(w, u, x)
    order = source.shuffled(points)
    labels, widest = [points[x] for x in order], settings.widest or None
    return SampleWithSeparator.model_validate(
        {"points": order, "labels": labels, "w": w, "u": u, "widest": widest}
    )


def _widest_gap(w: GridPoint) -> int:
    """It leaves room for other points on the grid."""
    return 4 * sum(map(abs, w))
