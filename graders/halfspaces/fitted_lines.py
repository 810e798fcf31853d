"""Recognises weights that were fitted to the sample on average, and not to each of its points."""

from collections.abc import Iterator
from fractions import Fraction

from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.reference.halfspaces import Vector, dot
from shatterproof.reference.linear_programs import combined
from shatterproof.reference.rounding import largest

ANGLE = Fraction(2, 1000)
"""In radians: room for weights with four digits, and too little to be hit often by chance."""


def fitting_methods(sample: Sample, w: Vector) -> Iterator[str]:
    """The methods that give the direction of w. Along an axis, it is likelier to be a guess."""
    if sum(map(bool, w)) < 2:
        return
    # Nine digits settle the direction, and sums of long fractions are slow.
    scale = largest(w)
    w = [round(10**9 * entry / scale) for entry in w]
    between_means = _covariance(sample, sample.labels)
    if _same_direction(w, between_means):
        yield "class-means"
    # The normal equations: the fitted values vary with the points as the labels do.
    if _same_direction(_covariance(sample, [dot(w, x) for x in sample.points]), between_means):
        yield "least-squares"


def _covariance(sample: Sample, values: Vector) -> Vector:
    """Of each coordinate with the values, up to a positive factor."""
    total = sum(values)
    return combined(sample.points, [len(values) * value - total for value in values])


def _same_direction(a: Vector, b: Vector) -> bool:
    product = dot(a, b)
    return product > 0 and product**2 >= (1 - ANGLE**2) * dot(a, a) * dot(b, b)
