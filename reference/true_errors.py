"""The true error of one convex set against another: the probability of where they differ."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.reference.polygons import Number, Spot, area, box_corners, cut

Region = Sequence[Number]
"""(a, b, c, d) for the rectangle [a, b] × [c, d], or (w1, w2, u) for w1·x + w2·y ≥ u."""
Law = Sequence[tuple[Number, Number, Fraction]]
"""Points (x, y), each with its probability."""


def sides(region: Region) -> list[tuple[Number, Number, Number]]:
    """The half-planes whose intersection it is."""
    if len(region) == 3:
        return [(region[0], region[1], region[2])]
    a, b, c, d = region
    return [(1, 0, a), (-1, 0, -b), (0, 1, c), (0, -1, -d)]


def position(region: Region, x: Number, y: Number) -> int:
    """1 inside, 0 on the boundary, and −1 outside."""
    least = min(w1 * x + w2 * y - u for w1, w2, u in sides(region))
    return (least > 0) - (least < 0)


def within_square(side: Number, *regions: Region) -> list[Spot]:
    """The corners of the part of [0, side]² that lies in all the regions."""
    corners = box_corners((0, side, 0, side))
    for halfplane in (halfplane for region in regions for halfplane in sides(region)):
        corners = cut(corners, *halfplane)
    return corners


def mass(side: Number, law: Law, *regions: Region) -> Fraction:
    """The probability of lying in all the regions. An empty law is uniform on [0, side]²."""
    if not law:
        return area(within_square(side, *regions)) / side**2
    inside = (p for x, y, p in law if all(position(one, x, y) >= 0 for one in regions))
    return sum(inside, Fraction(0))


def true_error(side: Number, law: Law, target: Region, hypothesis: Region) -> Fraction:
    both = mass(side, law, target, hypothesis)
    return mass(side, law, target) + mass(side, law, hypothesis) - 2 * both
