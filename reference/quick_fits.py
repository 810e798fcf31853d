"""Hyperplanes from a formula. They often separate a sample, but nothing makes them."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from shatterproof.reference.affine_dependence import linear_dependences, with_bias
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    dot,
    misclassified,
    without_denominators,
)
from shatterproof.reference.linear_programs import combined

Hyperplane = tuple[Vector, Rational]


def least_squares(points: Sequence[Vector], labels: Sequence[int]) -> Hyperplane:
    """A (w, u) with the least sum of (⟨w, x⟩ − u − y)², up to a positive factor."""
    rows = with_bias(points)
    gram = [combined(rows, column) for column in zip(*rows, strict=True)]
    # The normal equations are solvable, so the last dependence involves their right-hand side.
    bias, *w, _ = linear_dependences([*gram, [-entry for entry in combined(rows, labels)]])[-1]
    return w, -bias


def between_means(points: Sequence[Vector], labels: Sequence[int]) -> Hyperplane:
    """The perpendicular bisector of the means of the two classes."""
    high, low = (
        combined(points, [Fraction(y == label, labels.count(label) or 1) for y in labels])
        for label in (1, -1)
    )
    w = [a - b for a, b in zip(high, low, strict=True)]
    return w, (dot(w, high) + dot(w, low)) / 2


def along(w: Vector, points: Sequence[Vector], labels: Sequence[int]) -> Hyperplane:
    """With the threshold that makes the fewest errors."""
    whole = without_denominators(w)
    # Among equal values the positive points come first, so that no cut falls between them.
    ranked = sorted((dot(whole, x), -y) for x, y in zip(points, labels, strict=True))
    errors = list(accumulate((-y for _, y in ranked), initial=0))
    cut = errors.index(min(errors))
    return whole, ranked[cut][0] if cut < len(ranked) else ranked[-1][0] + 1


def tuned_least_squares(points: Sequence[Vector], labels: Sequence[int]) -> Hyperplane:
    return along(least_squares(points, labels)[0], points, labels)


def defeats_formulas(points: Sequence[Vector], labels: Sequence[int], errors: int = 0) -> bool:
    """Whether both directions make more than so many errors, whatever the threshold."""
    tuned = (
        along(fit(points, labels)[0], points, labels) for fit in (between_means, least_squares)
    )
    return all(len(misclassified(w, u, points, labels)) > errors for w, u in tuned)
