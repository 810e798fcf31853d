"""Draws a `Plane` as SVG that needs no stylesheet, no ids and no words."""

import base64
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Context
from fractions import Fraction
from functools import lru_cache
from html import escape

from shatterproof.rendering.clipping import Pixel, clip_polygon
from shatterproof.rendering.figures import Arrow, Halfplane, Plane, Point, Shape
from shatterproof.rendering.viewport import LEFT, TOP, Viewport, finite

_POSITIVE, _NEGATIVE, _INK, _FLAG = "#1f5fbf", "#d9660b", "#1c2330", "#c4160a"
_LINE_COLOURS = {"given": "#586174", "answer": "#6b3fc4", "fault": _FLAG}
_FILLS = {**_LINE_COLOURS, "given": _POSITIVE}
_RIGHT, _BOTTOM = 12, 26
_LETTER, _LINE_HEIGHT = 7.5, 13
_DIRECTIONS = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (1, 0), (0, 1), (-1, 0))
_MOST_NAMES = 80


def plane_svg(plane: Plane) -> str:
    """A standalone drawing. Positive points are discs with a plus, negative ones squares."""
    view = Viewport.around(plane)
    points = [point for point in plane.points if finite(point.x, point.y)]
    places = [(view.x(p.x), view.y(0 if plane.number_line else p.y)) for p in points]
    names = _Names(view, plane.number_line, places)
    for point, place in zip(points, places, strict=True):
        names.add(point.name, place, _INK, 13 if point.flagged or plane.draggable else 8)
    sides = [side for side in plane.halfplanes if finite(*side.w, side.u)]
    arrows = [arrow for arrow in plane.arrows if finite(arrow.x, arrow.y, *arrow.start)]
    if plane.number_line:
        arrows = [replace(arrow, y=0, start=(arrow.start[0], 0)) for arrow in arrows]
    if plane.intersection:
        sides = [replace(side, shaded=False) for side in sides]
    # Where both classes share a place, a larger square shows behind the disc.
    positive = {place for point, place in zip(points, places, strict=True) if point.label == 1}
    marks = sorted(zip(points, places, strict=True), key=lambda pair: pair[0].label != -1)
    body = [
        _number_line(view) if plane.number_line else _grid(view),
        _intersection(view, sides) if plane.intersection else "",
        *(_shape(view, shape, names) for shape in plane.shapes),
        *(_halfplane(view, side, names, len(sides)) for side in sides),
        *(_arrow(view, arrow, names) for arrow in arrows),
        *(_point(point, place, place in positive) for point, place in marks),
        names.markup(),
    ]
    spare = 0 if plane.number_line else max(0, math.ceil(_tick_width(view, False)) + 8 - LEFT)
    width = round(spare + LEFT + view.width + _RIGHT)
    height = round(TOP + view.height + (TOP if plane.number_line else _BOTTOM))
    left = (LEFT - _RIGHT) if plane.number_line else 0
    box = f'x="{left - spare}" width="{width - left}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="plane" role="img" width="{width - left}" '
        f'height="{height}" viewBox="{left - spare} 0 {width - left} {height}" font-size="12" '
        'font-family="Helvetica,Arial,sans-serif" text-anchor="middle">'
        f'<rect {box} fill="#fff"/>{"".join(body)}</svg>'
    )


def with_figure(markdown: str, svg: str | None) -> str:
    """The Markdown followed by the figure, for a notebook's Markdown output."""
    if svg is None:
        return markdown
    return f"{markdown}\n\n![](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"


def _path(corners: list[Pixel]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners)


def _tick_text(value: Fraction) -> str:
    number = Context(16).divide(value.numerator, value.denominator).normalize()
    plain, short = f"{number:f}", f"{number:e}".replace("+", "")
    return (plain if len(plain) <= max(6, len(short)) else short).replace("-", "−")


def _tick_width(view: Viewport, horizontal: bool) -> float:
    ticks = view.ticks(horizontal)
    return 6.8 * max((len(_tick_text(k * view.step)) for k in (*ticks[:2], *ticks[-2:])), default=0)


def _tick_labels(view: Viewport, horizontal: bool) -> Iterator[tuple[Fraction, str]]:
    """As many as fit side by side."""
    room = _tick_width(view, True) + 6 if horizontal else _LINE_HEIGHT
    every = math.ceil(room / float(view.step * view.scale))
    for multiple in view.ticks(horizontal):
        if multiple % every == 0:
            yield multiple * view.step, _tick_text(multiple * view.step)


def _labels_below(view: Viewport, y: float) -> str:
    labels = _tick_labels(view, True)
    return "".join(f'<text x="{view.x(x):.1f}" y="{y:.1f}">{text}</text>' for x, text in labels)


@lru_cache(maxsize=512)
def _grid(view: Viewport) -> str:
    lines = {
        **{f"M{view.x(k * view.step):.1f} {TOP}v{view.height:.1f}": k for k in view.ticks(True)},
        **{f"M{LEFT} {view.y(k * view.step):.1f}h{view.width:.1f}": k for k in view.ticks(False)},
    }
    below = _labels_below(view, TOP + view.height + 17)
    beside = "".join(
        f'<text x="{LEFT - 6}" y="{view.y(value) + 4:.1f}">{text}</text>'
        for value, text in _tick_labels(view, False)
    )
    axes = "".join(line for line, multiple in lines.items() if not multiple)
    return (
        f'<path d="{"".join(lines)}" stroke="#e6e9ef"/>'
        + (f'<path d="{axes}" stroke="#8d96a7"/>' if axes else "")
        + f'<rect class="frame" x="{LEFT}" y="{TOP}" width="{view.width:.1f}" '
        f'height="{view.height:.1f}" fill="none" stroke="#c3cad6"/>'
        f'<g fill="#586174">{below}<g text-anchor="end">{beside}</g></g>'
    )


def _number_line(view: Viewport) -> str:
    y = view.y(0)
    ticks = "".join(f"M{view.x(k * view.step):.1f} {y - 4:.1f}v8" for k in view.ticks(True))
    return (
        f'<path d="M{LEFT} {y:.1f}h{view.width + 6:.1f}m-6 -4l6 4l-6 4{ticks}" fill="none" '
        f'stroke="#8d96a7"/><g fill="#586174">{_labels_below(view, y + 25)}</g>'
    )


def _halfplane(view: Viewport, side: Halfplane, names: "_Names", count: int) -> str:
    area, ends, (dx, dy) = view.cut(side)
    colour = _LINE_COLOURS[side.role]
    markup = ""
    if area and side.shaded:
        opacity = 0.11 if count < 3 else 0.06
        markup += f'<path d="{_path(area)}Z" fill="{_POSITIVE}" fill-opacity="{opacity}"/>'
    if len(ends) == 2:
        (x0, y0), (x1, y1) = ends
        dashes = ' stroke-dasharray="7 4"' if side.role == "given" and count > 1 else ""
        markup += f'<path d="{_path(ends)}" stroke="{colour}" stroke-width="2"{dashes}/>'
        # Barbs show the positive side where the shading does not, as in a black-and-white print.
        barbs = "".join(
            f"M{x0 + t * (x1 - x0):.1f} {y0 + t * (y1 - y0):.1f}l{6 * dx:.1f} {6 * dy:.1f}"
            for t in (0.1, 0.3, 0.5, 0.7, 0.9)
        )
        markup += f'<path d="{barbs}" stroke="{colour}" stroke-width="1.5"/>'
        names.add(side.name, (x0 + 0.8 * (x1 - x0), y0 + 0.8 * (y1 - y0)), colour, 8)
    return f'<g class="halfplane {side.role}">{markup}</g>'


def _intersection(view: Viewport, sides: list[Halfplane]) -> str:
    area = clip_polygon(view.corners, map(view.side, sides))
    if not area:
        return ""
    return f'<path class="intersection" d="{_path(area)}Z" fill="{_POSITIVE}" fill-opacity="0.25"/>'


def _shape(view: Viewport, shape: Shape, names: "_Names") -> str:
    areas, edges = view.trace(shape)
    colour, markup = _LINE_COLOURS[shape.role], ""
    if areas and shape.shaded:
        area = "".join(f"{_path(corners)}Z" for corners in areas)
        opacity = 0.25 if shape.role == "fault" else 0.13
        markup += (
            f'<path d="{area}" fill="{_FILLS[shape.role]}" fill-opacity="{opacity}" '
            'fill-rule="evenodd"/>'
        )
    if edges:
        # Edges that meet are one stroke, so that dashes run on round a circle.
        strokes: list[list[Pixel]] = []
        for start, end in edges:
            if not strokes or strokes[-1][-1] != start:
                strokes.append([start])
            strokes[-1].append(end)
        dashes = ' stroke-dasharray="7 4"' if shape.role == "given" and not shape.shaded else ""
        markup += (
            f'<path d="{"".join(map(_path, strokes))}" fill="none" stroke="{colour}" '
            f'stroke-width="1.6" stroke-linejoin="round"{dashes}/>'
        )
        (x0, y0), (x1, y1) = edges[0]
        names.add(shape.name, ((x0 + x1) / 2, (y0 + y1) / 2), colour, 4)
    return f'<g class="shape {shape.role}">{markup}</g>'


def _arrow(view: Viewport, arrow: Arrow, names: "_Names") -> str:
    x0, y0, x, y = view.x(arrow.start[0]), view.y(arrow.start[1]), view.x(arrow.x), view.y(arrow.y)
    colour = _LINE_COLOURS[arrow.role] if arrow.role else _INK
    names.add(arrow.name, (x, y), colour, 6)
    length = math.hypot(x - x0, y - y0)
    if length < 1:
        return ""
    dx, dy = (x - x0) / length, (y - y0) / length
    head = [(x, y), *((x - 11 * dx + s * dy, y - 11 * dy - s * dx) for s in (4, -4))]
    shaft = _path([(x0, y0), (x - 6 * dx, y - 6 * dy)])
    return (
        f'<path d="{shaft}" stroke="{colour}" stroke-width="1.6"/>'
        f'<path d="{_path(head)}Z" fill="{colour}"/>'
    )


def _point(point: Point, place: Pixel, covered: bool) -> str:
    sign = '<path d="M-3.5 0h7{}" stroke="#fff" stroke-width="1.7"/>'
    if point.label is None:
        shape = f'<circle r="4.5" fill="{_INK}"/>'
    elif point.label > 0:
        shape = f'<circle r="6.5" fill="{_POSITIVE}"/>' + sign.format("M0 -3.5v7")
    elif covered:
        shape = f'<path d="M-9 -9h18v18h-18z" fill="{_NEGATIVE}"/><circle r="7.5" fill="#fff"/>'
    else:
        shape = f'<path d="M-6 -6h12v12h-12z" fill="{_NEGATIVE}"/>' + sign.format("")
    if point.flagged:
        shape += f'<circle class="flag" r="11.5" fill="none" stroke="{_FLAG}" stroke-width="2"/>'
    return f'<g class="point" transform="translate({place[0]:.1f} {place[1]:.1f})">{shape}</g>'


class _Names:
    """Puts each name where it covers least of the points and the other names."""

    def __init__(self, view: Viewport, number_line: bool, points: list[Pixel]) -> None:
        self._view = view
        self._directions = ((0, -1), (1, -1), (-1, -1)) if number_line else _DIRECTIONS
        self._wanted: dict[tuple[int, int], tuple[list[str], str, float]] = {}
        self._taken: list[tuple[float, float, float]] = [(x, y, 7) for x, y in points]

    def add(self, name: str, place: Pixel, colour: str, distance: float) -> None:
        """Names at one place are joined."""
        if name:
            key = (round(place[0]), round(place[1]))
            self._wanted.setdefault(key, ([], colour, distance))[0].append(name)

    def markup(self) -> str:
        if not 0 < len(self._wanted) <= _MOST_NAMES:
            return ""
        texts = []
        for place, (names, colour, distance) in self._wanted.items():
            name = re.sub(r"[\x00-\x1f]", " ", ", ".join(dict.fromkeys(names)))
            x, y = self._free_place(place, len(name) * _LETTER / 2, distance)
            texts.append(
                f'<text x="{x:.1f}" y="{y + 4.5:.1f}" fill="{colour}">{escape(name)}</text>'
            )
        return (
            '<g font-size="13" stroke="#fff" stroke-width="2.5" stroke-opacity=".7" '
            f'stroke-linejoin="round" paint-order="stroke">{"".join(texts)}</g>'
        )

    def _free_place(self, place: Pixel, half: float, distance: float) -> Pixel:
        near = [
            box
            for box in self._taken
            if abs(box[1] - place[1]) < 50 and abs(box[0] - place[0]) < 2 * half + box[2] + 30
        ]
        best, least = place, math.inf
        for reach in (distance, distance + _LINE_HEIGHT):
            for dx, dy in self._directions:
                gap = reach * (0.7 if dx and dy else 1.1)
                x, y = place[0] + dx * (gap + half), place[1] + dy * (gap + _LINE_HEIGHT / 2)
                x = max(LEFT + half, min(LEFT + self._view.width - half, x))
                y = max(TOP + 6, min(TOP + self._view.height - 6, y))
                covered = sum(
                    max(0, half + other - abs(x - ox)) * max(0, _LINE_HEIGHT - abs(y - oy))
                    for ox, oy, other in near
                )
                if covered < least:
                    best, least = (x, y), covered
                if covered < 6:
                    break
            if least < 6:
                break
        self._taken.append((*best, half))
        return best
