"""Halfspace hypotheses in exact arithmetic: h(x) = +1 if ⟨w, x⟩ ≥ u, and else −1."""

import math
from collections.abc import Sequence
from fractions import Fraction

Rational = Fraction | int
Vector = Sequence[Rational]


def dot(a: Vector, b: Vector) -> Fraction:
    return Fraction(*_unreduced_dot(a, b))


def _unreduced_dot(a: Vector, b: Vector) -> tuple[int, int]:
    """Reducing once at the end is several times quicker than adding up fractions."""
    numerator, denominator = 0, 1
    for x, y in zip(a, b, strict=True):
        (p, q), (r, s) = x.as_integer_ratio(), y.as_integer_ratio()
        numerator = numerator * q * s + p * r * denominator
        denominator *= q * s
    return numerator, denominator


def classify(w: Vector, u: Rational, x: Vector) -> int:
    numerator, denominator = _unreduced_dot(w, x)
    return 1 if numerator * u.denominator >= u.numerator * denominator else -1


def negated(vector: Vector) -> tuple[Rational, ...]:
    return tuple(-entry for entry in vector)


def one_norm(vector: Vector) -> Fraction:
    return dot(vector, [-1 if entry.numerator < 0 else 1 for entry in vector])


def common_denominator(vector: Vector) -> int:
    return math.lcm(*(entry.denominator for entry in vector))


def without_denominators(vector: Vector) -> tuple[int, ...]:
    scale = common_denominator(vector)
    return tuple(entry.numerator * (scale // entry.denominator) for entry in vector)


def primitive(vector: Vector) -> tuple[int, ...]:
    """The smallest positive multiple of a vector that has whole entries."""
    whole = without_denominators(vector)
    divisor = math.gcd(*whole) or 1
    return tuple(entry // divisor for entry in whole)


def predictions(w: Vector, u: Rational, points: Sequence[Vector]) -> tuple[int, ...]:
    *whole_w, whole_u = without_denominators((*w, u))
    return tuple(classify(whole_w, whole_u, x) for x in points)


def misclassified(
    w: Vector, u: Rational, points: Sequence[Vector], labels: Sequence[int]
) -> list[int]:
    """The positions, from 0, of the points that get the wrong label."""
    return [i for i, label in enumerate(predictions(w, u, points)) if label != labels[i]]


def class_bounds(
    w: Vector, points: Sequence[Vector], labels: Sequence[int]
) -> tuple[Fraction | None, Fraction | None]:
    """The largest ⟨w, x⟩ of a negative point and the smallest of a positive one, if any."""
    whole, scale = without_denominators(w), common_denominator(w)
    negatives = [dot(whole, x) for x, y in zip(points, labels, strict=True) if y < 0]
    positives = [dot(whole, x) for x, y in zip(points, labels, strict=True) if y > 0]
    return (
        max(negatives) / scale if negatives else None,
        min(positives) / scale if positives else None,
    )
