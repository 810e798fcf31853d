"""From a separator to a solution of the linear program, and from that to a normalised one."""

from fractions import Fraction
from math import isqrt

from shatterproof.reference.halfspaces import Rational, Vector, primitive

_SCALE = 10**60


def rescaled(w: Vector, u: Rational, gamma: Rational) -> tuple[Fraction, ...]:
    return tuple(Fraction(entry) / gamma for entry in (*w, u))


def normalised(w: Vector) -> tuple[Fraction, ...]:
    """w/‖w‖ for w ≠ 0, to 60 decimals."""
    whole = primitive(w)
    length = isqrt(sum(entry * entry for entry in whole) * _SCALE**2)
    return tuple(Fraction(entry * _SCALE**2 // length, _SCALE) for entry in whole)
