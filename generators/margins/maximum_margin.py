"""Integer points in the plane, built around the strip of their maximum margin."""

from itertools import product
from math import gcd

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import GridPoint, Sample, require_writable
from shatterproof.reference.maximum_margin import Optimum, maximum_margin

MAX_MARGIN_POINTS = 100
MAX_MARGIN_DIMENSION = 5
_GRID: list[GridPoint] = list(product(range(-6, 7), repeat=2))
_NORMALS = [(a, b) for a, b in product(range(-3, 4), repeat=2) if a and b and gcd(a, b) == 1]


class MarginSample(Sample):
    def optimum(self) -> Optimum:
        return maximum_margin(self.points, self.labels)

    def check(self) -> None:
        if len(self.points) > MAX_MARGIN_POINTS or self.dimension > MAX_MARGIN_DIMENSION:
            raise ValueError(
                f"give at most {MAX_MARGIN_POINTS} points with at most {MAX_MARGIN_DIMENSION} "
                "coordinates"
            )
        if len(set(self.labels)) < 2:
            raise ValueError("all points have the same label, so no margin is the largest")
        w, u, multipliers = self.optimum()
        require_writable((*w, u, *multipliers))


class MarginSettings(Settings):
    size: int = Field(7, ge=5, le=8, description="Number of points.")
    support: int = Field(
        3, ge=2, le=3, description="Number of support vectors. With 2, they are the closest pair."
    )


def draw(source: RandomSource, settings: MarginSettings) -> MarginSample:
    """Only the support vectors lie on the strip's edges, and the other points lie near them."""
    while True:
        a, b = source.choice(_NORMALS)
        square = a * a + b * b
        low = source.integer(-12, 6)
        high = low + source.integer(3, 12)
        height = {x: a * x[0] + b * x[1] for x in _GRID}
        lone = source.choice([x for x in _GRID if height[x] == low] or [None])
        edge = [x for x in _GRID if height[x] == high]
        if lone is None or low + high == 0 or (high - low) ** 2 < 2 * square:
            continue
        partners = _partners(source, lone, edge, (a, b), settings.support)
        if not partners:
            continue
        reach = 3 * max(abs(a), abs(b))
        below = [x for x in _GRID if low - reach <= height[x] < low]
        above = [x for x in _GRID if high < height[x] <= high + reach]
        count = settings.size // 2 - 1
        others = settings.size - settings.support - count
        if len(below) < count or len(above) < others:
            continue
        label = source.sign()
        entries = [(x, label) for x in (lone, *source.sample(below, count))]
        entries += [(x, -label) for x in (*partners, *source.sample(above, others))]
        return MarginSample.of(dict(source.shuffled(entries)))


def _partners(
    source: RandomSource, lone: GridPoint, edge: list[GridPoint], normal: GridPoint, support: int
) -> list[GridPoint]:
    """The point of the far edge that faces the lone one, or a point on either side of there."""
    along = {x: normal[1] * (x[0] - lone[0]) - normal[0] * (x[1] - lone[1]) for x in edge}
    if support == 2:
        return [x for x in edge if not along[x]]
    pairs = [[p, q] for p, q in product(edge, edge) if along[p] < 0 < along[q] != -along[p]]
    return source.choice(pairs) if pairs else []
