"""How many dichotomies some hypothesis classes produce on given points."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

from shatterproof.reference.halfspaces import Rational, Vector, without_denominators

Spot = tuple[int, int]


def ray_dichotomies(distinct: int, *, two_sided: bool) -> int:
    return 2 * distinct if two_sided else distinct + 1


def interval_dichotomies(distinct: int, pieces: int) -> int:
    """A union of i separate intervals has its ends in 2i of the gaps around the points."""
    return sum(comb(distinct + 1, 2 * i) for i in range(pieces + 1))


def distinct_spots(points: Iterable[Sequence[Rational]]) -> tuple[Spot, ...]:
    """Points of the plane without repeats, scaled to whole coordinates."""
    whole = without_denominators([entry for point in points for entry in point])
    return tuple(dict.fromkeys(zip(whole[::2], whole[1::2], strict=True)))


def turn(a: Spot, b: Spot, c: Spot) -> int:
    """Positive for a left turn, and 0 if the three are collinear."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _in_hull(point: Spot, corners: Sequence[Spot]) -> bool:
    """For one, two or three corners, which may be collinear."""
    turns = [turn(corners[i - 1], corner, point) for i, corner in enumerate(corners)]
    if any(turns):
        return min(turns) >= 0 or max(turns) <= 0
    return min(corners) <= point <= max(corners)


def blocked_pairs(points: Sequence[Vector]) -> int:
    """The number of pairs of distinct points that have a third between them."""
    spots = distinct_spots(points)
    return sum(
        any(_in_hull(spot, pair) for spot in spots if spot not in pair)
        for pair in combinations(spots, 2)
    )


def halfplane_dichotomies(points: Sequence[Vector]) -> int:
    """Turning a separating line stops at two neighbouring points, in one of two orientations."""
    return 2 + 2 * (comb(len(distinct_spots(points)), 2) - blocked_pairs(points))


def convex_dichotomies(points: Sequence[Vector]) -> int:
    """The positive points are fixed by the corners of their convex hull."""
    return sum(corner_sets(points))


def corner_sets(points: Sequence[Vector]) -> tuple[int, ...]:
    """By size, the number of subsets in which no point lies in the convex hull of the others."""
    return _corner_sets(distinct_spots(points))


@lru_cache(maxsize=512)
def _corner_sets(spots: tuple[Spot, ...]) -> tuple[int, ...]:
    sizes: Counter[int] = Counter()

    def extend(corners: tuple[Spot, ...], candidates: Sequence[Spot]) -> None:
        sizes[len(corners)] += 1
        for i, spot in enumerate(candidates):
            grown = (*corners, spot)
            # In the plane, a point in the hull of others is in the hull of at most three of them.
            groups = [(*some, spot) for some in combinations(corners, min(3, len(corners)))]
            if not corners or not any(map(_has_covered_point, groups)):
                extend(grown, candidates[i + 1 :])

    extend((), spots)
    return tuple(sizes[size] for size in range(len(sizes)))


def _has_covered_point(group: tuple[Spot, ...]) -> bool:
    return any(_in_hull(spot, group[:i] + group[i + 1 :]) for i, spot in enumerate(group))
