"""How far rounding and floats move a number, and how much of that data can bear."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import median_low

from shatterproof.reference.halfspaces import Rational, Vector, common_denominator

FOUR_DECIMALS = Fraction(5, 10**5)
SOLVER_NOISE = Fraction(1, 10**6)
FLOAT_NOISE = Fraction(1, 10**12)
SMALL_SHARE = Fraction(1, 100)
"""Of the data's own spacing, no more than this is ever forgiven."""


def largest(vector: Vector) -> Fraction:
    return Fraction(max(max(vector), -min(vector)))


def nearly_equal(a: Rational, b: Rational) -> bool:
    """Equal but for the last digits of a float."""
    return a == b or abs(Fraction(a - b)) <= FLOAT_NOISE * largest((a, b))


def rounding_radius(vector: Vector) -> Fraction:
    """Half the last place of a vector that was cut to 4 to 8 decimals, and else 0.

    Whole numbers count as exact, and so do those of which rounding would have left too little.
    """
    denominator = common_denominator(vector)
    if denominator == 1 or 10**8 % denominator:
        return Fraction(0)
    radius = next(Fraction(1, 2 * 10**k) for k in range(4, 9) if 10**k % denominator == 0)
    return radius if 1000 * radius <= largest(vector) else Fraction(0)


def spacing(points: Sequence[Vector]) -> Fraction:
    """The usual step between neighbouring values, in the coordinate where it is least.

    A median, so that neither an outlier nor a near duplicate decides. 0 for a single spot.
    """
    columns = (sorted(set(column)) for column in zip(*points, strict=True))
    steps = ([high - low for low, high in pairwise(column)] for column in columns)
    return Fraction(min((median_low(some) for some in steps if some), default=0))
