"""Classes of closed sets in the plane: which labellings they give, and which points they shatter.

A member is a tuple of numbers:

    rectangles  (a, b, c, d)  [a, b] × [c, d]
    squares     (a, c, s)     [a, a + s] × [c, c + s]
    discs       (a, b, s)     (x − a)² + (y − b)² ≤ s
    rings       (s, t)        s ≤ x² + y² ≤ t
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise, product
from typing import Literal

from shatterproof.reference.polygons import Number, Spot, convex_hull

Family = Literal["rectangles", "squares", "discs", "rings", "three-halfplanes"]
Member = tuple[Number, ...]

VC_DIMENSION: dict[Family, int] = {
    "rectangles": 4,
    "squares": 3,
    "discs": 3,
    "rings": 2,
    "three-halfplanes": 7,
}
_SEARCH_STEPS = 20_000


def depth(family: Family, member: Sequence[Number], point: Spot) -> Number:
    """Positive inside the member, 0 on its boundary, and negative outside."""
    x, y = point
    if family == "discs":
        a, b, s = member
        return s - (x - a) ** 2 - (y - b) ** 2
    if family == "rings":
        return min(x * x + y * y - member[0], member[1] - x * x - y * y)
    a, b, c, d = square_bounds(member) if family == "squares" else member
    return min(x - a, b - x, y - c, d - y)


def square_bounds(square: Sequence[Number]) -> Member:
    a, c, side = square
    return a, a + side, c, c + side


def bounding_box(points: Iterable[Spot]) -> Member:
    xs, ys = zip(*points, strict=True)
    return min(xs), max(xs), min(ys), max(ys)


def separating_member(
    family: Family, inside: Sequence[Spot], outside: Sequence[Spot]
) -> Member | None:
    """One that holds all of `inside`, which are distinct and not none, and none of `outside`."""
    for member in _tight_members(family, inside, outside):
        if all(depth(family, member, point) < 0 for point in outside) and all(
            depth(family, member, point) >= 0 for point in inside
        ):
            return member
    return None


def _tight_members(
    family: Family, inside: Sequence[Spot], outside: Sequence[Spot]
) -> Iterator[Member]:
    """Any member shrinks to one that is as tight as these, and shrinking lets no point in."""
    a, b, c, d = bounding_box(inside)
    if family == "rectangles":
        yield a, b, c, d
    elif family == "rings":
        squares = [x * x + y * y for x, y in inside]
        yield min(squares), max(squares)
    elif family == "squares":
        side = max(b - a, d - c)
        for left in _trials([a, b - side, *(x - k for x, _ in outside for k in (0, side))]):
            for low in _trials([c, d - side, *(y - k for _, y in outside for k in (0, side))]):
                if b - side <= left <= a and d - side <= low <= c:
                    yield left, low, side
    elif len(inside) == 1:
        yield a, c, 0
    else:
        for p, q in combinations(inside, 2):
            yield from _discs_through(p, q, [*inside, *outside])


def _discs_through(p: Spot, q: Spot, points: Sequence[Spot]) -> Iterator[Member]:
    """The centre moves along the bisector. Each point enters or leaves at one moment."""
    nx, ny = p[1] - q[1], q[0] - p[0]
    moments = [
        Fraction((x - p[0]) * (x - q[0]) + (y - p[1]) * (y - q[1]), 2 * across)
        for x, y in points
        if (across := nx * (x - p[0]) + ny * (y - p[1]))
    ]
    round_ones = [Fraction(math.floor(2 * t) + k, 2) for t in moments for k in (-1, 0, 1)]
    for t in (*sorted([Fraction(0), *round_ones], key=abs), *_trials(moments)):
        a, b = Fraction(p[0] + q[0], 2) + t * nx, Fraction(p[1] + q[1], 2) + t * ny
        yield a, b, (p[0] - a) ** 2 + (p[1] - b) ** 2


def _trials(critical: Sequence[Number]) -> list[Number]:
    """The values at which something changes, and one between any two."""
    between = (Fraction(low + high, 2) for low, high in pairwise(sorted(set(critical))))
    return [*critical, *between]


def failing_labelling(family: Family, points: Sequence[Spot]) -> tuple[int, ...] | None:
    """Labels ±1 that no member gives to these distinct points. `None` if they are shattered."""
    if family == "three-halfplanes":
        return _failing_on_three_halfplanes(points)
    for count in range(1, len(points)):
        for outside in combinations(points, count):
            inside = [point for point in points if point not in outside]
            if separating_member(family, inside, outside) is None:
                return tuple(-1 if point in outside else 1 for point in points)
    return None


def _failing_on_three_halfplanes(points: Sequence[Spot]) -> tuple[int, ...] | None:
    """In convex position, each half-plane cuts off one run of neighbouring corners, and any."""
    corners = convex_hull(points)
    if len(corners) < len(points):
        outside = [next(point for point in points if point not in corners)]
    elif len(corners) > 7:
        outside = corners[0:8:2]
    else:
        return None
    return tuple(-1 if point in outside else 1 for point in points)


def extension(family: Family, points: Sequence[Spot], window: Sequence[int]) -> list[Spot] | None:
    """Points of the window that make these a largest shattered set, if a search finds some.

    It tries whole coordinates, then halves, and starts at the circle that fills the window.
    """
    if len(points) >= VC_DIMENSION[family] or failing_labelling(family, points):
        return None
    for scale in (1, 2):
        a, b, c, d = (scale * bound for bound in window)
        square = min(b - a, d - c) ** 2
        spots = sorted(
            product(range(a, b + 1), range(c, d + 1)),
            key=lambda p: abs((2 * p[0] - a - b) ** 2 + (2 * p[1] - c - d) ** 2 - square),
        )
        start = [(scale * x, scale * y) for x, y in points]
        if found := _extended(family, start, spots, iter(range(_SEARCH_STEPS))):
            return [(Fraction(x, scale), Fraction(y, scale)) for x, y in found[len(points) :]]
    return None


def _extended(
    family: Family, chosen: list[Spot], spots: Sequence[Spot], budget: Iterator[int]
) -> list[Spot] | None:
    fitting: Iterable[Spot] = (
        spot
        for spot, _ in zip(spots, budget, strict=False)
        if spot not in chosen and failing_labelling(family, [*chosen, spot]) is None
    )
    if len(chosen) + 1 == VC_DIMENSION[family]:
        return next(([*chosen, spot] for spot in fitting), None)
    fitting = list(fitting)
    for index, spot in enumerate(fitting):
        if found := _extended(family, [*chosen, spot], fitting[index + 1 :], budget):
            return found
    return None
