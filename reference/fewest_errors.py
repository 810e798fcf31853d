"""The least number of errors that a halfspace makes on a sample, by exact enumeration.

Unless it is constant on the sample, a best halfspace can be moved until its boundary is spanned
by sample points, without any point crossing it. Tilting it slightly then labels the points in
that boundary like any halfspace of one dimension less, so the search recurses on them.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from operator import mul, sub

from shatterproof.reference.halfspaces import Vector, primitive, without_denominators
from shatterproof.reference.separability import Separator, separate

_Point = tuple[int, ...]
_Entry = tuple[_Point, int, int]
"""Coordinates, label, and position in the sample."""


def fewest_errors(points: Sequence[Vector], labels: Sequence[int]) -> tuple[int, ...]:
    """The positions of the points that a best halfspace gets wrong, in dimension 1, 2 or 3."""
    return _fewest_errors(tuple(map(tuple, points)), tuple(labels))


def best_halfspace(points: Sequence[Vector], labels: Sequence[int]) -> Separator:
    wrong = set(fewest_errors(points, labels))
    kept = [i for i in range(len(points)) if i not in wrong]
    found = separate([points[i] for i in kept], [labels[i] for i in kept])
    assert isinstance(found, Separator)
    return found


@lru_cache(maxsize=512)
def _fewest_errors(points: tuple[Vector, ...], labels: tuple[int, ...]) -> tuple[int, ...]:
    axes = [without_denominators(axis) for axis in zip(*points, strict=True)]
    entries = [(x, labels[i], i) for i, x in enumerate(zip(*axes, strict=True))]
    return tuple(sorted(_search(entries)))


def _search(entries: list[_Entry]) -> list[int]:
    best = min(([i for _, y, i in entries if y == label] for label in (-1, 1)), key=len)
    if not best:
        return best
    axes = _spanning_axes([x for x, _, _ in entries])
    entries = [(tuple(x[axis] for axis in axes), y, i) for x, y, i in entries]
    for normal, offset in _spanned_planes([x for x, _, _ in entries]):
        sides = _split(entries, normal, offset, len(best))
        if sides is not None:
            best = min(best, sides[0] + _search(sides[1]), key=len)
    return best


def _split(
    entries: list[_Entry], normal: _Point, offset: int, limit: int
) -> tuple[list[int], list[_Entry]] | None:
    """The better side's errors off the plane and the points in it, if there are under `limit`."""
    agreeing, disagreeing, inside = [], [], []
    for entry in entries:
        margin = entry[1] * (sum(map(mul, normal, entry[0])) - offset)
        if margin > 0:
            agreeing.append(entry[2])
        elif margin < 0:
            disagreeing.append(entry[2])
        else:
            inside.append(entry)
        if len(agreeing) >= limit and len(disagreeing) >= limit:
            return None
    return min(agreeing, disagreeing, key=len), inside


def _spanning_axes(points: list[_Point]) -> list[int]:
    """Coordinates that identify a point of the affine hull, found by elimination."""
    rows = [tuple(map(sub, x, points[0])) for x in points]
    axes = []
    for axis in range(len(points[0])):
        pivot = next((row for row in rows if row[axis]), None)
        if pivot is not None:
            axes.append(axis)
            rows = [
                tuple(pivot[axis] * a - row[axis] * b for a, b in zip(row, pivot, strict=True))
                for row in rows
            ]
    return axes


def _spanned_planes(points: list[_Point]) -> Iterator[tuple[_Point, int]]:
    if not points[0]:
        return
    seen = set()
    for first, *others in combinations(dict.fromkeys(points), len(points[0])):
        normal = _normal([tuple(map(sub, x, first)) for x in others])
        plane = normal, sum(map(mul, normal, first))
        if any(normal) and plane not in seen:
            seen.add(plane)
            yield plane


def _normal(edges: list[_Point]) -> _Point:
    if not edges:
        return (1,)
    if len(edges) == 1:
        return primitive((edges[0][1], -edges[0][0]))
    a, b = edges
    return primitive([a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1))])
