"""Cuts polygons and lines, in pixels, down to what lies inside some half-planes."""

import math
from collections.abc import Iterable, Sequence

Pixel = tuple[float, float]
Side = tuple[float, float, float]
"""(a, b, c) stands for the pixels with ax + by + c ≥ 0."""


def normal(side: Side) -> Pixel:
    """The unit vector that points into it, or (0, 0) if it has no boundary."""
    length = math.hypot(side[0], side[1]) or 1
    return side[0] / length, side[1] / length


def clip_polygon(corners: Sequence[Pixel], sides: Iterable[Side]) -> list[Pixel]:
    kept = list(corners)
    for side in sides:
        kept = split(kept, side)[0]
    return kept


def split(corners: Sequence[Pixel], side: Side) -> tuple[list[Pixel], list[Pixel]]:
    """The part of a polygon on that side, and where its edges cross over."""
    a, b, c = side
    values = [a * x + b * y + c for x, y in corners]
    area, crossings = [], []
    for index, corner in enumerate(corners):
        before, here = values[index - 1], values[index]
        if (before >= 0) != (here >= 0):
            crossings.append(_between(corners[index - 1], corner, before / (before - here)))
            area.append(crossings[-1])
        if here >= 0:
            area.append(corner)
    return area, crossings


def clip_line(start: Pixel, end: Pixel, sides: Iterable[Side]) -> tuple[Pixel, Pixel] | None:
    for a, b, c in sides:
        first, last = a * start[0] + b * start[1] + c, a * end[0] + b * end[1] + c
        if first < 0 and last < 0:
            return None
        if first < 0:
            start = _between(start, end, first / (first - last))
        elif last < 0:
            end = _between(start, end, first / (first - last))
    return start, end


def _between(start: Pixel, end: Pixel, share: float) -> Pixel:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
