"""Points whose dichotomies cannot be told from their number: repeated and collinear ones."""

from fractions import Fraction
from itertools import combinations, product
from typing import Annotated

from pydantic import Field

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.reference.dichotomies import Spot, blocked_pairs, turn

MAX_PLANE_POINTS = 13
_GRID = tuple(product(range(-3, 4), range(-2, 3)))
_TRIES = 12


class PointSets(Instance):
    line: Annotated[tuple[Exact, ...], Field(min_length=1, max_length=200)]
    points: Annotated[
        tuple[tuple[Exact, Exact], ...], Field(min_length=1, max_length=MAX_PLANE_POINTS)
    ]
    two_sided: bool = False
    """Whether rays may also point to the left."""
    pieces: Annotated[int, Field(ge=1, le=5)] = 1
    """How many intervals a hypothesis may join."""


class PointSetSettings(Settings):
    line_points: int = Field(
        18, ge=4, le=60, description="The most distinct points on the line; at least 4 are drawn."
    )
    plane_points: int = Field(7, ge=5, le=11, description="The distinct points in the plane.")
    two_sided: bool = Field(True, description="Whether rays may point either way.")
    pieces: int = Field(1, ge=1, le=3, description="How many intervals a hypothesis may join.")


def draw(source: RandomSource, settings: PointSetSettings) -> PointSets:
    most = settings.line_points
    line = source.sample(range(-most, most + 1), source.integer(4, most))
    # With one repeat, two different slips would give the same number of two-sided rays.
    line += source.sample(line, source.integer(2 if settings.two_sided else 1, 3))
    points = _plane_points(source, settings.plane_points)
    points.append(source.choice(points))
    return PointSets(
        line=tuple(map(Fraction, source.shuffled(line))),
        points=tuple((Fraction(x), Fraction(y)) for x, y in source.shuffled(points)),
        two_sided=settings.two_sided,
        pieces=settings.pieces,
    )


def _plane_points(source: RandomSource, size: int) -> list[Spot]:
    """Aims at a number of blocked pairs. Left to chance it is mostly 1, and counts are guessed."""
    wanted = source.integer(1, 2 * size - 7)
    drawn: dict[int, list[Spot]] = {}
    for _ in range(_TRIES):
        points = source.sample(_GRID, size - min(size - 3, 1 + wanted // 2))
        while len(points) < size:
            free = [spot for spot in _GRID if spot not in points]
            pairs = source.shuffled(combinations(points, 2))
            on_lines = ([spot for spot in free if not turn(a, b, spot)] for a, b in pairs)
            points.append(source.choice(next(filter(None, on_lines), free)))
        drawn[blocked_pairs(points)] = points
        if wanted in drawn:
            break
    return drawn[min(drawn, key=lambda pairs: abs(pairs - wanted))]
