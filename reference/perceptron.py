"""The perceptron without a threshold, and the bound on its number of updates.

It sees a labelled point only as its step y·x, and updates w to w + y·x if ⟨w, y·x⟩ ≤ 0.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import count
from operator import add, mul
from typing import NamedTuple

from shatterproof.reference.halfspaces import Rational, Vector, dot
from shatterproof.reference.precision import Real, precise, to_decimal

Weights = tuple[Rational, ...]


class Update(NamedTuple):
    visit: int
    """How many points were looked at before this one."""
    position: int
    before: Weights
    after: Weights


def signed_points(points: Sequence[Vector], labels: Sequence[int]) -> tuple[Weights, ...]:
    """The steps y·x. Whole entries become ints, which are much quicker than fractions."""
    return tuple(
        tuple(y * (entry.numerator if entry.denominator == 1 else entry) for entry in x)
        for x, y in zip(points, labels, strict=True)
    )


def agreement(w: Vector, step: Vector) -> Rational:
    """y·⟨w, x⟩."""
    total: Rational = sum(map(mul, w, step))
    return total


def moved(w: Vector, step: Vector) -> Weights:
    return tuple(map(add, w, step))


def cyclic_run(steps: Sequence[Vector], start: Vector) -> Iterator[Update]:
    """Goes round until every point is strictly right, which may be never."""
    w, last = tuple(start), -1
    for visit in count():
        if visit - last > len(steps):
            return
        position = visit % len(steps)
        if agreement(w, steps[position]) <= 0:
            before, w, last = w, moved(w, steps[position]), visit
            yield Update(visit, position, before, w)


def length(vector: Vector) -> Decimal:
    with precise():
        return to_decimal(dot(vector, vector)).sqrt()


def largest_length(points: Sequence[Vector]) -> Decimal:
    """R."""
    return length(max(points, key=lambda x: dot(x, x)))


@precise()
def geometric_margin(steps: Sequence[Vector], w: Vector) -> Decimal:
    """γ = min y·⟨w, x⟩ / ‖w‖."""
    return to_decimal(min(dot(w, step) for step in steps)) / length(w)


@precise()
def mistake_bound(radius: Real, margin: Real) -> Decimal:
    """Block and Novikoff: from w = 0, no order of the points forces more than (R/γ)² updates."""
    return (to_decimal(radius) / to_decimal(margin)) ** 2


def forcing_sequence(steps: Sequence[Vector], updates: int) -> tuple[int, ...] | None:
    """Positions of points, repeats allowed, on each of which the perceptron updates from w = 0."""

    @cache
    def onwards(w: Weights, left: int) -> tuple[int, ...] | None:
        if not left:
            return ()
        for position, step in enumerate(steps):
            if agreement(w, step) <= 0 and (rest := onwards(moved(w, step), left - 1)) is not None:
                return (position, *rest)
        return None

    return onwards((0,) * len(steps[0]), updates)
