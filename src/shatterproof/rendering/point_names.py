"""Puts each name in a figure where it covers least of the points and the other names."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from shatterproof.rendering.clipping import Pixel
from shatterproof.rendering.viewport import LEFT, TOP, Viewport

LINE_HEIGHT = 13
_LETTER = 7.5
_DIRECTIONS = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (1, 0), (0, 1), (-1, 0))
_UPWARDS = ((0, -1), (1, -1), (-1, -1))
_MOST_NAMES = 80

Name = tuple[str, Pixel, str, float]
"""Its text, its place, its colour, and how far from that place it must stay."""
Box = tuple[float, float, float]
"""The centre of something a line high, and half its width."""


def names_svg(
    view: Viewport,
    number_line: bool,
    points: tuple[Pixel, ...],
    of_points: tuple[Name, ...],
    others: Sequence[Name],
) -> str:
    """The points' names go first, so that their layout serves every answer to a variant."""
    texts, taken, spots = _laid_out(view, number_line, points, of_points)
    if further := _by_spot(others):
        if spots.isdisjoint(further) and len(spots) + len(further) <= _MOST_NAMES:
            texts += _texts(view, number_line, list(taken), further)
        else:
            texts = _laid_out(view, number_line, points, (*of_points, *others))[0]
    return texts and (
        '<g font-size="13" stroke="#fff" stroke-width="2.5" stroke-opacity=".7" '
        f'stroke-linejoin="round" paint-order="stroke">{texts}</g>'
    )


@lru_cache(maxsize=1024)
def _laid_out(
    view: Viewport, number_line: bool, points: tuple[Pixel, ...], names: tuple[Name, ...]
) -> tuple[str, tuple[Box, ...], frozenset[Pixel]]:
    taken: list[Box] = [(x, y, 7) for x, y in points]
    wanted = _by_spot(names)
    texts = _texts(view, number_line, taken, wanted) if len(wanted) <= _MOST_NAMES else ""
    return texts, tuple(taken), frozenset(wanted)


def _by_spot(names: Sequence[Name]) -> dict[Pixel, list[Name]]:
    spots: dict[Pixel, list[Name]] = {}
    for name in names:
        text, (x, y), _, _ = name
        if text:
            spots.setdefault((round(x), round(y)), []).append(name)
    return spots


def _texts(
    view: Viewport, number_line: bool, taken: list[Box], wanted: dict[Pixel, list[Name]]
) -> str:
    """Names at one spot are joined. Each adds its box to `taken`."""
    texts = []
    for spot, names in wanted.items():
        text, _, colour, distance = names[0]
        if len(names) > 1:
            text = ", ".join(dict.fromkeys(name[0] for name in names))
        half = len(text) * _LETTER / 2
        x, y = _free_place(view, number_line, taken, spot, half, distance)
        taken.append((x, y, half))
        texts.append(f'<text x="{x:.1f}" y="{y + 4.5:.1f}" fill="{colour}">{_escaped(text)}</text>')
    return "".join(texts)


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return escape(re.sub(r"[\x00-\x1f]", " ", text))


def _free_place(
    view: Viewport, number_line: bool, taken: list[Box], place: Pixel, half: float, distance: float
) -> Pixel:
    best, least = place, math.inf
    left, right, bottom = LEFT + half, LEFT + view.width - half, TOP + view.height - 6
    for dx, dy in _offsets(number_line, half, distance):
        x, y = place[0] + dx, place[1] + dy
        if not (left <= x <= right and TOP + 6 <= y <= bottom):
            x, y = max(left, min(right, x)), max(TOP + 6, min(bottom, y))
        above, below, covered = y - LINE_HEIGHT, y + LINE_HEIGHT, 0.0
        for ox, oy, other in taken:
            if above < oy < below and (overlap := half + other - abs(x - ox)) > 0:
                covered += overlap * (LINE_HEIGHT - abs(y - oy))
        if covered < 6:
            return x, y
        if covered < least:
            best, least = (x, y), covered
    return best


@lru_cache(maxsize=256)
def _offsets(number_line: bool, half: float, distance: float) -> list[Pixel]:
    """Where a name may stand, the best place first."""
    offsets = []
    for reach in (distance, distance + LINE_HEIGHT):
        for dx, dy in _UPWARDS if number_line else _DIRECTIONS:
            gap = reach * (0.7 if dx and dy else 1.1)
            offsets.append((dx * (gap + half), dy * (gap + LINE_HEIGHT / 2)))
    return offsets
