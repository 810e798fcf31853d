"""Which part of the plane a figure shows, and where its points and lines fall in pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from shatterproof.rendering.clipping import Pixel, Side, clip_line, clip_polygon, split
from shatterproof.rendering.figures import Coordinate, Halfplane, Place, Plane, Polygon, Shape

LEFT, TOP = 44, 10
_FAR_AWAY = Fraction(10**6)
_NUMBER_LINE_SHARE = Fraction(1, 5)


def finite(*values: Coordinate) -> bool:
    return all(math.isfinite(value) for value in values if isinstance(value, float))


@dataclass(frozen=True)
class Viewport:
    """Exact, because a student's numbers may be far outside the range of floats."""

    left: Fraction
    top: Fraction
    scale: Fraction
    """Pixels per unit, on both axes."""
    width: float
    height: float
    step: Fraction
    """The distance between grid lines."""

    @classmethod
    def around(cls, plane: Plane) -> "Viewport":
        shown = [(p.x, p.y) for p in plane.points] + [(a.x, a.y) for a in plane.arrows]
        shown += [arrow.start for arrow in plane.arrows]
        shown += [place for shape in plane.shapes if shape.in_view for place in _extent(shape)]
        if plane.radius or not shown:
            reach = plane.radius or (0 if shown else 1)
            shown += [(-reach, -reach), (reach, reach)]
        shown = [place for place in shown if finite(*place)] or [(0, 0)]
        xs, ys = [x for x, _ in shown], [0 if plane.number_line else y for _, y in shown]
        bounds = [(Fraction(min(axis)), Fraction(max(axis))) for axis in (xs, ys)]
        spread = max(high - low for low, high in bounds) or Fraction(2)
        # The origin helps the eye, unless it would squeeze the points into a corner.
        bounds = [
            (min(low, Fraction(0)), max(high, Fraction(0)))
            if max(low, -high) <= spread / 2
            else (low, high)
            for low, high in bounds
        ]
        (x_low, x_high), (y_low, y_high) = bounds
        spread = max(x_high - x_low, y_high - y_low, spread)
        across, up = (max(high - low, spread * 3 / 5) + spread / 5 for low, high in bounds)
        if plane.number_line:
            up = across * _NUMBER_LINE_SHARE
        scale = plane.size / max(across, up)
        whole = spread >= 2 and all(value == int(value) for value in (*xs, *ys))
        return cls(
            left=(x_low + x_high - across) / 2,
            top=(y_low + y_high + up) / 2,
            scale=scale,
            width=float(across * scale),
            height=float(up * scale),
            step=_round_step(max(26 / scale, Fraction(whole))),
        )

    def x(self, value: Coordinate) -> float:
        return LEFT + _scaled(value, self.left, self.scale)

    def y(self, value: Coordinate) -> float:
        return TOP - _scaled(value, self.top, self.scale)

    def ticks(self, horizontal: bool) -> range:
        """The multiples of `step` that are in view."""
        extent = Fraction(self.width if horizontal else self.height) / self.scale
        low = self.left if horizontal else self.top - extent
        return range(math.ceil(low / self.step), math.floor((low + extent) / self.step) + 1)

    def cut(self, halfplane: Halfplane) -> tuple[list[Pixel], list[Pixel], Pixel]:
        """The corners of its visible part, the ends of its boundary, and its unit normal."""
        a, b, _ = side = self.side(halfplane)
        length = math.hypot(a, b) or 1
        return *split(self.corners, side), (a / length, b / length)

    def side(self, halfplane: Halfplane) -> Side:
        w1, w2 = (Fraction(entry) for entry in [*halfplane.w, 0, 0][:2])
        largest = max(abs(w1), abs(w2))
        if not largest:
            return 0, 0, 1 if halfplane.u <= 0 else -1
        at_top_left = (w1 * self.left + w2 * self.top - Fraction(halfplane.u)) / largest
        offset = float(max(-_FAR_AWAY, min(_FAR_AWAY, at_top_left * self.scale)))
        a, b = float(w1 / largest), -float(w2 / largest)
        return a, b, offset - a * LEFT - b * TOP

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
            for start, end in pairwise(outline if len(outline) == 2 else outline + outline[:1])
            if (edge := clip_line(start, end, frame))
        ]
        return [area for outline in outlines if (area := clip_polygon(outline, frame))], edges

    def _outlines(self, shape: Shape) -> list[list[Pixel]]:
        """Far corners are drawn nearer, and a vast circle not at all: floats cannot place them."""
        reach = _FAR_AWAY / self.scale
        if not all(finite(*place) for place in _extent(shape)):
            return []

        def near(x: Coordinate, y: Coordinate) -> Pixel:
            x = max(self.left - reach, min(self.left + reach, x))
            return self.x(x), self.y(max(self.top - reach, min(self.top + reach, y)))

        if isinstance(shape, Polygon):
            return [[near(x, y) for x, y in shape.corners]]
        if not 0 <= shape.hole <= shape.radius < reach / 2:
            return []
        radii = (shape.radius, shape.hole) if shape.hole else (shape.radius,)
        return [_circle(near(shape.x, shape.y), float(Fraction(r) * self.scale)) for r in radii]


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


def _scaled(value: Coordinate, origin: Fraction, scale: Fraction) -> float:
    """(value - origin) * scale, in integers: several times quicker than with `Fraction`."""
    top, bottom = value.as_integer_ratio()
    difference = top * origin.denominator - origin.numerator * bottom
    return difference * scale.numerator / (bottom * origin.denominator * scale.denominator)


def _round_step(least: Fraction) -> Fraction:
    """The smallest of 1, 2 and 5 times a power of ten that is at least `least`."""
    exponent = math.floor(math.log10(least.numerator) - math.log10(least.denominator))
    power = Fraction(10) ** exponent
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
