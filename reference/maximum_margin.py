"""The hard-margin program: minimise ½‖w‖² subject to y·(⟨w, x⟩ − u) ≥ 1, solved exactly."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from shatterproof.reference.affine_dependence import linear_dependences
from shatterproof.reference.halfspaces import Rational, Vector, dot


class Optimum(NamedTuple):
    w: tuple[Fraction, ...]
    u: Fraction
    multipliers: tuple[Fraction, ...]
    """One for each point. w and u are unique, but these need not be."""


def constraint_values(
    points: Sequence[Vector], labels: Sequence[int], w: Vector, u: Rational
) -> list[Fraction]:
    """y·(⟨w, x⟩ − u) for each point."""
    return [y * (dot(w, x) - u) for x, y in zip(points, labels, strict=True)]


def dual_weights(
    points: Sequence[Vector], labels: Sequence[int], multipliers: Vector
) -> tuple[Fraction, ...]:
    """Σ αᵢyᵢxᵢ, which the KKT conditions make equal to w."""
    signed = [y * alpha for y, alpha in zip(labels, multipliers, strict=True)]
    return tuple(dot(signed, column) for column in zip(*points, strict=True))


def closest_pair(points: Sequence[Vector], labels: Sequence[int]) -> tuple[int, int]:
    """The positions of the positive and the negative point that are nearest to each other."""
    positives, negatives = ([i for i, y in enumerate(labels) if y == side] for side in (1, -1))

    def squared_distance(pair: tuple[int, int]) -> Fraction:
        gap = [a - b for a, b in zip(points[pair[0]], points[pair[1]], strict=True)]
        return dot(gap, gap)

    return min(product(positives, negatives), key=squared_distance)


def supported_by(
    points: Sequence[Vector], labels: Sequence[int], support: Sequence[int]
) -> Optimum | None:
    """Solves the KKT equations with these points on the margin. Multipliers may be negative."""
    # The unknowns are the αᵢyᵢ and u. A dependence that involves the right side solves for them.
    columns: list[Vector] = [(*(dot(points[i], points[j]) for j in support), 1) for i in support]
    columns += [(*[-1] * len(support), 0), (*(-labels[j] for j in support), 0)]
    found = linear_dependences(columns)
    if len(found) != 1 or not found[0][-1]:
        return None
    *signed, u, _ = (Fraction(entry, found[0][-1]) for entry in found[0])
    multipliers = [Fraction(0)] * len(points)
    for i, value in zip(support, signed, strict=True):
        multipliers[i] = labels[i] * value
    return Optimum(dual_weights(points, labels, multipliers), u, tuple(multipliers))


@lru_cache(maxsize=256)
def maximum_margin(points: tuple[Vector, ...], labels: tuple[int, ...]) -> Optimum:
    """For a separable sample with both labels.

    Each round solves the program for the last support and the worst point. That lengthens w, so
    no support comes twice.
    """
    best = supported_by(points, labels, closest_pair(points, labels))
    while best:
        values = constraint_values(points, labels, best.w, best.u)
        if min(values) >= 1:
            return best
        support = [i for i, alpha in enumerate(best.multipliers) if alpha]
        best = _with_point(points, labels, support, values.index(min(values)))
    raise ValueError("no hyperplane separates the sample")


def _with_point(
    points: Sequence[Vector], labels: Sequence[int], support: list[int], new: int
) -> Optimum | None:
    for size in range(min(len(support), len(points[0])), 0, -1):
        for kept in combinations(support, size):
            found = supported_by(points, labels, (*kept, new))
            if found and min(found.multipliers) >= 0:
                values = constraint_values(points, labels, found.w, found.u)
                if all(values[i] >= 1 for i in support):
                    return found
    return None
