"""Which part of the plane a figure shows, and where its points and lines fall in pixels.

It is exact, because a student's numbers may be far outside the range of floats. It computes with
numerators and denominators, which is many times quicker than with `Fraction`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain, pairwise

from shatterproof.rendering.clipping import Pixel, Side, clip_line, clip_polygon, normal, split
from shatterproof.rendering.figures import (
    Coordinate,
    Halfplane,
    Place,
    Plane,
    Point,
    Polygon,
    Shape,
)

LEFT, TOP = 44, 10
_FAR_AWAY = 10**6
_LEAST_GRID_PIXELS = 26


def finite(*values: Coordinate) -> bool:
    for value in values:  # noqa: SIM110
        if isinstance(value, float) and not math.isfinite(value):
            return False
    return True


@dataclass(frozen=True, eq=False)
class Viewport:
    left: Fraction
    top: Fraction
    scale: Fraction
    """Pixels per unit, on both axes."""
    width: float
    height: float
    step: Fraction
    """The distance between grid lines."""
    _map: tuple[int, int, int, int]
    """(a, b, c, d): (x, y) lies (ax − b)/d pixels right of the corner, and (c − ay)/d below."""
    _ticks: tuple[range, range]

    @classmethod
    def around(cls, plane: Plane) -> "Viewport":
        return view_and_points(plane)[0]

    def x(self, value: Coordinate) -> float:
        a, b, _, d = self._map
        top, bottom = value.as_integer_ratio()
        return LEFT + _pixels(a * top - b * bottom, d * bottom)

    def y(self, value: Coordinate) -> float:
        a, _, c, d = self._map
        top, bottom = value.as_integer_ratio()
        return TOP + _pixels(c * bottom - a * top, d * bottom)

    def ticks(self, horizontal: bool) -> range:
        """The multiples of `step` that are in view."""
        return self._ticks[horizontal]

    def first_tick(self, horizontal: bool) -> tuple[float, float]:
        """The pixel of the least of them, and the pixels from one to the next."""
        a, b, c, d = self._map
        top, bottom = self.step.as_integer_ratio()
        first, d = a * top * self._ticks[horizontal].start, d * bottom
        pixel = LEFT + (first - b * bottom) / d if horizontal else TOP + (c * bottom - first) / d
        return pixel, a * top / d

    def cut(self, halfplane: Halfplane) -> tuple[list[Pixel], list[Pixel], Pixel]:
        """The corners of its visible part, the ends of its boundary, and its unit normal."""
        side = self.side(halfplane)
        return *split(self.corners, side), normal(side)

    def side(self, halfplane: Halfplane) -> Side:
        (w1, w2, u), _ = _over_one_denominator([*[*halfplane.w, 0, 0][:2], halfplane.u])
        largest = max(abs(w1), abs(w2))
        if not largest:
            return 0, 0, 1 if u <= 0 else -1
        a, b, c, d = self._map
        at_top_left = _pixels(w1 * b + w2 * c - u * a, d * largest)
        across, down = w1 / largest, -(w2 / largest)
        return across, down, at_top_left - across * LEFT - down * TOP

    @property
    def corners(self) -> list[Pixel]:
        right, bottom = LEFT + self.width, TOP + self.height
        return [(LEFT, TOP), (right, TOP), (right, bottom), (LEFT, bottom)]

    def trace(self, shape: Shape) -> tuple[list[list[Pixel]], list[tuple[Pixel, Pixel]]]:
        """What is visible of a shape: its area followed by any hole, and its edges."""
        right, bottom = self.corners[2]
        frame = [(1, 0, -LEFT), (-1, 0, right), (0, 1, -TOP), (0, -1, bottom)]
        outlines = self._outlines(shape)
        edges = [
            edge
            for outline in outlines
            for edge in pairwise(outline if len(outline) == 2 else outline + outline[:1])
        ]
        if all(LEFT <= x <= right and TOP <= y <= bottom for one in outlines for x, y in one):
            return outlines, edges
        areas = [area for outline in outlines if (area := clip_polygon(outline, frame))]
        return areas, [part for edge in edges if (part := clip_line(*edge, frame))]

    def _outlines(self, shape: Shape) -> list[list[Pixel]]:
        """A vast circle is not drawn: floats cannot place it."""
        if isinstance(shape, Polygon):
            if not all(finite(x, y) for x, y in shape.corners):
                return []
            return [[(self.x(x), self.y(y)) for x, y in shape.corners]]
        if not finite(shape.x, shape.y, shape.radius) or not 0 <= shape.hole <= shape.radius:
            return []
        a, _, _, d = self._map
        (outer, inner), unit = _over_one_denominator([shape.radius, shape.hole])
        radii = [_pixels(a * radius, d * unit) for radius in (outer, inner)[: 2 if inner else 1]]
        centre = self.x(shape.x), self.y(shape.y)
        return [_circle(centre, radius) for radius in radii] if radii[0] < _FAR_AWAY / 2 else []


def view_and_points(plane: Plane) -> tuple[Viewport, Sequence[Point], tuple[Pixel, ...]]:
    """With the points that can be drawn, and their pixels.

    Planes that reach equally far share one viewport, and so whatever is cached for it.
    """
    points, flat = plane.points, plane.number_line
    others = [place for arrow in plane.arrows for place in ((arrow.x, arrow.y), arrow.start)]
    for shape in plane.shapes:
        others += _extent(shape) if shape.in_view else ()
    if plane.radius or not (points or others):
        reach = plane.radius or 1
        others += [(-reach, -reach), (reach, reach)]
    try:
        values = [value for point in points for value in (point.x, point.y)]
        whole, unit = _over_one_denominator([*values, *chain.from_iterable(others)])
    except (OverflowError, ValueError):  # One is infinite, or no number.
        points = tuple(point for point in points if finite(point.x, point.y))
        shown = [(p.x, p.y) for p in points] + [place for place in others if finite(*place)]
        whole, unit = _over_one_denominator(list(chain.from_iterable(shown)) or [0, 0])
    xs = whole[::2]
    ys = [0] * len(xs) if flat else whole[1::2]
    view = _fitting(min(xs), max(xs), min(ys), max(ys), unit, flat, plane.size)
    a, b, c, d = view._map
    b, c, d = b * unit, c * unit, d * unit
    own = zip(xs[: len(points)], ys, strict=False)
    return view, points, tuple([(LEFT + (a * x - b) / d, TOP + (c - a * y) / d) for x, y in own])


def _over_one_denominator(values: Sequence[Coordinate]) -> tuple[list[int], int]:
    try:
        ratios = [value.as_integer_ratio() for value in values]
    except AttributeError:  # numpy's integers lack it.
        exact = [Fraction(value) for value in values]
        ratios = [(int(one.numerator), int(one.denominator)) for one in exact]
    unit = math.lcm(*{bottom for _, bottom in ratios})
    if unit == 1:
        return [top for top, _ in ratios], 1
    return [top * (unit // bottom) for top, bottom in ratios], unit


def _pixels(top: int, bottom: int) -> float:
    """What lies very far away is drawn nearer."""
    if abs(top) < _FAR_AWAY * bottom:
        return top / bottom
    return _FAR_AWAY if top > 0 else -_FAR_AWAY


@lru_cache(maxsize=1024)
def _fitting(
    x_low: int, x_high: int, y_low: int, y_high: int, unit: int, number_line: bool, size: int
) -> Viewport:
    """The bounds are multiples of 1/unit."""
    is_whole = unit == 1
    # In fiftieths of that, the halves and fifths below are whole numbers.
    x_low, x_high, y_low, y_high, unit = 50 * x_low, 50 * x_high, 50 * y_low, 50 * y_high, 50 * unit
    spread = max(x_high - x_low, y_high - y_low) or 2 * unit
    # The origin helps the eye, unless it would squeeze the points into a corner.
    if 2 * max(x_low, -x_high) <= spread:
        x_low, x_high = min(x_low, 0), max(x_high, 0)
    if 2 * max(y_low, -y_high) <= spread:
        y_low, y_high = min(y_low, 0), max(y_high, 0)
    spread = max(x_high - x_low, y_high - y_low, spread)
    across = max(x_high - x_low, spread * 3 // 5) + spread // 5
    up = across // 5 if number_line else max(y_high - y_low, spread * 3 // 5) + spread // 5
    longer = max(across, up)
    left, top = (x_low + x_high - across) // 2, (y_low + y_high + up) // 2
    least = _LEAST_GRID_PIXELS * longer
    if is_whole and spread >= 2 * unit:
        least = max(least, size * unit)
    step = _round_step(least, size * unit)
    length, parts = step.numerator * unit, step.denominator

    def ticks(low: int, high: int) -> range:
        return range(-(-low * parts // length), high * parts // length + 1)

    return Viewport(
        left=Fraction(left, unit),
        top=Fraction(top, unit),
        scale=Fraction(size * unit, longer),
        width=size * across / longer,
        height=size * up / longer,
        step=step,
        _map=(size * unit, size * left, size * top, longer),
        _ticks=(ticks(top - up, top), ticks(left, left + across)),
    )


def _round_step(top: int, bottom: int) -> Fraction:
    """The smallest of 1, 2 and 5 times a power of ten that is at least top/bottom."""
    exponent = math.floor(math.log10(top) - math.log10(bottom))
    above, below = 10 ** max(exponent, 0), 10 ** max(-exponent, 0)
    factor = next(one for one in (1, 2, 5, 10, 20) if one * above * bottom >= top * below)
    return Fraction(factor * above, below)


def _extent(shape: Shape) -> Sequence[Place]:
    if isinstance(shape, Polygon):
        return shape.corners
    if not finite(shape.x, shape.y, shape.radius):
        return [(math.inf, math.inf)]
    x, y, radius = Fraction(shape.x), Fraction(shape.y), Fraction(shape.radius)
    return [(x - radius, y - radius), (x + radius, y + radius)]


def _circle(centre: Pixel, radius: float) -> list[Pixel]:
    """From the top, with so many corners that it stays within a tenth of a pixel of the circle."""
    count = 8 + int(7 * math.sqrt(radius))
    angles = (math.tau * step / count for step in range(count))
    return [(centre[0] + radius * math.sin(t), centre[1] - radius * math.cos(t)) for t in angles]
