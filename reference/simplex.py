"""Farkas' lemma, decided exactly by the first phase of the revised simplex method.

The basis has one row per coordinate, so thousands of columns cost little. All entries stay
whole numbers: they are kept multiplied by the basis's determinant.
"""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import mul

from shatterproof.reference.halfspaces import (
    Vector,
    common_denominator,
    primitive,
    without_denominators,
)


@dataclass(frozen=True)
class Combination:
    """Weights ≥ 0 with which the columns add up to the target."""

    weights: tuple[Fraction, ...]


@dataclass(frozen=True)
class Obstacle:
    """A vector z with ⟨z, target⟩ > 0 and ⟨z, column⟩ ≤ 0 for every column."""

    normal: tuple[int, ...]


def cone_membership(columns: Sequence[Vector], target: Vector) -> Combination | Obstacle:
    """Whether the target is a combination of the columns with weights ≥ 0, with the proof."""
    whole = [without_denominators(column) for column in columns]
    scales = [common_denominator(column) for column in columns]
    basis = _Basis(without_denominators(target))
    shortlist: list[int] = []

    def most_gainful(candidates: Iterable[int], prices: Sequence[int]) -> list[int]:
        gains = ((sum(map(mul, prices, whole[j])), j) for j in candidates)
        ranked = [((gain << 64) // scales[j], j) for gain, j in gains if gain > 0]
        return [j for _, j in heapq.nlargest(8 * len(target), ranked)]

    while not basis.reaches_target():
        prices = basis.prices()
        shortlist = most_gainful(shortlist, prices) or most_gainful(range(len(whole)), prices)
        if not shortlist:
            return Obstacle(primitive(prices))
        basis.bring_in(shortlist[0], whole[shortlist[0]])
    weights = [Fraction(0)] * len(columns)
    for j, row in zip(basis.members, basis.rows, strict=True):
        if j is not None:
            weights[j] = Fraction(
                row[0] * scales[j], basis.determinant * common_denominator(target)
            )
    return Combination(tuple(weights))


class _Basis:
    """Each row holds its member's value, then its row of the inverse. `None` is an artificial."""

    def __init__(self, target: Sequence[int]) -> None:
        size = len(target)
        self.members: list[int | None] = [None] * size
        self.determinant = 1
        self.rows = [
            [abs(value), *((-1 if value < 0 else 1) * (i == j) for j in range(size))]
            for i, value in enumerate(target)
        ]

    def reaches_target(self) -> bool:
        return not any(row[0] for row in self._artificial_rows())

    def prices(self) -> list[int]:
        return [sum(entries) for entries in zip(*self._artificial_rows(), strict=True)][1:]

    def bring_in(self, member: int, column: Sequence[int]) -> None:
        steps = [sum(map(mul, row[1:], column)) for row in self.rows]
        leaving = self._leaving_row(steps)
        pivot, pivot_row = steps[leaving], self.rows[leaving]
        self.rows = [
            [
                (pivot * a - step * b) // self.determinant
                for a, b in zip(row, pivot_row, strict=True)
            ]
            for row, step in zip(self.rows, steps, strict=True)
        ]
        self.rows[leaving], self.members[leaving], self.determinant = pivot_row, member, pivot

    def _leaving_row(self, steps: Sequence[int]) -> int:
        """The lexicographic ratio test, which rules out cycling."""
        best, *others = [i for i, step in enumerate(steps) if step > 0]
        for i in others:
            pairs = zip(self.rows[i], self.rows[best], strict=True)
            differences = (a * steps[best] - b * steps[i] for a, b in pairs)
            if next(filter(None, differences)) < 0:
                best = i
        return best

    def _artificial_rows(self) -> list[list[int]]:
        return [row for member, row in zip(self.members, self.rows, strict=True) if member is None]
