"""Convex polygons in the plane, exactly: hulls, cuts and areas."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

Number = Fraction | int
Spot = tuple[Number, Number]


def convex_hull(points: Iterable[Spot]) -> list[Spot]:
    """The corners, anticlockwise. A point on an edge is no corner."""
    ordered = sorted(set(points))
    if len(ordered) < 3:
        return ordered
    return _chain(ordered)[:-1] + _chain(ordered[::-1])[:-1]


def _chain(points: Sequence[Spot]) -> list[Spot]:
    chain: list[Spot] = []
    for x, y in points:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append((x, y))
    return chain


def box_corners(bounds: Sequence[Number]) -> list[Spot]:
    """Of the rectangle [a, b] × [c, d], from (a, b, c, d)."""
    a, b, c, d = bounds
    return [(a, c), (b, c), (b, d), (a, d)]


def cut(corners: Sequence[Spot], w1: Number, w2: Number, u: Number) -> list[Spot]:
    """The part of a convex polygon in which w1·x + w2·y ≥ u."""
    kept: list[Spot] = []
    for index, (x, y) in enumerate(corners):
        x0, y0 = corners[index - 1]
        before, here = w1 * x0 + w2 * y0 - u, w1 * x + w2 * y - u
        if before * here < 0:
            share = Fraction(before, before - here)
            kept.append((x0 + share * (x - x0), y0 + share * (y - y0)))
        if here >= 0:
            kept.append((x, y))
    return kept


def area(corners: Sequence[Spot]) -> Fraction:
    """By the shoelace formula."""
    twice = sum(corners[i - 1][0] * y - corners[i - 1][1] * x for i, (x, y) in enumerate(corners))
    return abs(Fraction(twice, 2))
