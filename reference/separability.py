"""Whether a halfspace separates a labelled sample: an exact separator, or a Farkas vector."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain, count

from shatterproof.reference.halfspaces import Rational, Vector, class_bounds, primitive
from shatterproof.reference.simplex import Combination, cone_membership


@dataclass(frozen=True)
class Separator:
    """Classifies every point correctly, and has none on its boundary."""

    w: tuple[int, ...]
    u: Fraction


@dataclass(frozen=True)
class Conflict:
    """A Farkas vector: weights λ ≥ 0, not all 0, with Σ λᵢyᵢ = 0 and Σ λᵢyᵢxᵢ = 0."""

    weights: tuple[int, ...]

    @property
    def positions(self) -> list[int]:
        """The points that take part, counted from 0. No halfspace gets all of them right."""
        return [i for i, weight in enumerate(self.weights) if weight]


def separation_rows(points: Sequence[Vector], labels: Sequence[int]) -> list[tuple[Rational, ...]]:
    """The rows (y·x, −y) of the linear program A(w, u) ≥ 1."""
    return [(*(y * entry for entry in x), -y) for x, y in zip(points, labels, strict=True)]


def separate(points: Sequence[Vector], labels: Sequence[int]) -> Separator | Conflict:
    """Decide a sample of at least one point. A separator has small whole weights."""
    return _separate(tuple(map(tuple, points)), tuple(labels))


def is_separable(points: Sequence[Vector], labels: Sequence[int]) -> bool:
    return not isinstance(_decide(points, labels), Conflict)


@lru_cache(maxsize=16)
def _separate(points: tuple[Vector, ...], labels: tuple[int, ...]) -> Separator | Conflict:
    direction = _decide(points, labels)
    if isinstance(direction, Conflict):
        return direction
    if not any(direction):  # One class only: any direction will do.
        direction = (1, *direction[1:])
    longest = max(map(abs, direction))
    # The separating directions form an open set, so rounding succeeds once it is fine enough.
    lengths = chain(range(1, 10), (10 ** (1 + step * step // 4) for step in count(1)))
    roundings = ([round(Fraction(entry * n, longest)) for entry in direction] for n in lengths)
    return next(filter(None, (separator_along(primitive(w), points, labels) for w in roundings)))


def _decide(points: Sequence[Vector], labels: Sequence[int]) -> tuple[int, ...] | Conflict:
    columns = [(*row, 1) for row in separation_rows(points, labels)]
    found = cone_membership(columns, [0] * (len(points[0]) + 1) + [1])
    if isinstance(found, Combination):
        return Conflict(primitive(found.weights))
    return tuple(-entry for entry in found.normal[:-2])


def separator_along(
    w: tuple[int, ...], points: Sequence[Vector], labels: Sequence[int]
) -> Separator | None:
    """The separator with this w and a threshold between the classes, if w keeps them apart."""
    q, p = class_bounds(w, points, labels)
    if q is None:
        return Separator(w, (p or Fraction(0)) - 1)
    if p is None:
        return Separator(w, q + 1)
    if q >= p:
        return None
    middle = (q + p) / 2
    roundings = (round(middle, decimals) for decimals in count())
    u = next(u for u in roundings if q < u < p)
    # Scaled so that writing u with four decimals changes nothing.
    scale = next(10**k for k in count() if (u * 10 ** (k + 4)).denominator == 1)
    return Separator(tuple(scale * entry for entry in w), scale * u)
