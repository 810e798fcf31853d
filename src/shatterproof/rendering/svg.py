"""Draws a `Plane` as SVG that needs no stylesheet, no ids and no words."""

import base64
import math
from dataclasses import replace
from functools import cache, lru_cache

from shatterproof.rendering.axes import opening_svg
from shatterproof.rendering.clipping import Pixel, Side, clip_polygon, normal, split
from shatterproof.rendering.figures import Arrow, Plane, Role, Shape
from shatterproof.rendering.point_names import Name, names_svg
from shatterproof.rendering.viewport import Viewport, finite, view_and_points

_POSITIVE, _NEGATIVE, _INK, _FLAG = "#1f5fbf", "#d9660b", "#1c2330", "#c4160a"
_LINE_COLOURS = {"given": "#586174", "answer": "#6b3fc4", "fault": _FLAG}
_PIXEL = "%.1f %.1f"
_FILLS = {**_LINE_COLOURS, "given": _POSITIVE}


def plane_svg(plane: Plane) -> str:
    """A standalone drawing. Positive points are discs with a plus, negative ones squares."""
    # The answers to a variant differ in little, so each layer is cached by its pixels.
    view, points, places = view_and_points(plane)
    flat = plane.number_line
    of_points = [
        (point.name, place, _INK, 13 if point.flagged or plane.draggable else 8)
        for point, place in zip(points, places, strict=True)
        if point.name
    ]
    arrows = [arrow for arrow in plane.arrows if finite(arrow.x, arrow.y, *arrow.start)]
    if flat:
        arrows = [replace(arrow, y=0, start=(arrow.start[0], 0)) for arrow in arrows]
    halfplanes = [one for one in plane.halfplanes if finite(*one.w, one.u)]
    sides = [view.side(one) for one in halfplanes]
    names: list[Name] = []
    body = [opening_svg(view, flat), _intersection(view, sides) if plane.intersection else ""]
    body += [_shape(view, shape, names) for shape in plane.shapes]
    for one, side in zip(halfplanes, sides, strict=True):
        shaded = one.shaded and not plane.intersection
        markup, anchor = _halfplane(view, side, one.role, shaded, len(sides))
        body.append(markup)
        if anchor and one.name:
            names.append((one.name, anchor, _LINE_COLOURS[one.role], 8))
    body += [_arrow(view, arrow, names) for arrow in arrows]
    body.append(_points(places, tuple([(point.label, point.flagged) for point in points])))
    body.append(names_svg(view, flat, places, tuple(of_points), names))
    return f"{''.join(body)}</svg>"


def as_picture(svg: str) -> str:
    """In Markdown. As an image, a drawing runs no scripts."""
    return f"![](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"


def with_figure(markdown: str, svg: str | None) -> str:
    """The Markdown followed by the figure, for a notebook's Markdown output."""
    return markdown if svg is None else f"{markdown}\n\n{as_picture(svg)}"


def _path(corners: list[Pixel]) -> str:
    return "M" + "L".join([_PIXEL % corner for corner in corners])


@lru_cache(maxsize=1024)
def _halfplane(
    view: Viewport, side: Side, role: Role, shaded: bool, count: int
) -> tuple[str, Pixel | None]:
    """With the place for its name, if its boundary is in view."""
    area, ends = split(view.corners, side)
    colour, markup, anchor = _LINE_COLOURS[role], "", None
    if area and shaded:
        opacity = 0.11 if count < 3 else 0.06
        markup += f'<path d="{_path(area)}Z" fill="{_POSITIVE}" fill-opacity="{opacity}"/>'
    if len(ends) == 2:
        (x0, y0), (x1, y1) = ends
        dashes = ' stroke-dasharray="7 4"' if role == "given" and count > 1 else ""
        markup += f'<path d="{_path(ends)}" stroke="{colour}" stroke-width="2"{dashes}/>'
        # Barbs show the positive side where the shading does not, as in a black-and-white print.
        dx, dy = normal(side)
        dx, dy = round(6 * dx, 1), round(6 * dy, 1)
        barb = f"l{dx} {dy}m{(x1 - x0) / 5 - dx:.2f} {(y1 - y0) / 5 - dy:.2f}"
        barbs = _path([(x0 + (x1 - x0) / 10, y0 + (y1 - y0) / 10)]) + 5 * barb
        markup += f'<path d="{barbs}" stroke="{colour}" stroke-width="1.5"/>'
        anchor = x0 + 0.8 * (x1 - x0), y0 + 0.8 * (y1 - y0)
    return f'<g class="halfplane {role}">{markup}</g>', anchor


def _intersection(view: Viewport, sides: list[Side]) -> str:
    area = clip_polygon(view.corners, sides)
    if not area:
        return ""
    return f'<path class="intersection" d="{_path(area)}Z" fill="{_POSITIVE}" fill-opacity="0.25"/>'


def _shape(view: Viewport, shape: Shape, names: list[Name]) -> str:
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
        names.append((shape.name, ((x0 + x1) / 2, (y0 + y1) / 2), colour, 4))
    return f'<g class="shape {shape.role}">{markup}</g>'


def _arrow(view: Viewport, arrow: Arrow, names: list[Name]) -> str:
    x0, y0, x, y = view.x(arrow.start[0]), view.y(arrow.start[1]), view.x(arrow.x), view.y(arrow.y)
    colour = _LINE_COLOURS[arrow.role] if arrow.role else _INK
    names.append((arrow.name, (x, y), colour, 6))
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


@lru_cache(maxsize=1024)
def _points(places: tuple[Pixel, ...], kinds: tuple[tuple[int | None, bool], ...]) -> str:
    """Each with its label and its flag. Where both classes share a place, the square is behind."""
    marks = list(zip(places, kinds, strict=True))
    positive = {place for place, (label, _) in marks if label == 1}
    marks.sort(key=lambda mark: mark[1][0] != -1)
    return "".join(
        f'<g class="point" transform="translate({x:.1f} {y:.1f})">'
        f"{_mark(label, flagged, (x, y) in positive)}</g>"
        for (x, y), (label, flagged) in marks
    )


@cache
def _mark(label: int | None, flagged: bool, covered: bool) -> str:
    sign = '<path d="M-3.5 0h7{}" stroke="#fff" stroke-width="1.7"/>'
    if label is None:
        shape = f'<circle r="4.5" fill="{_INK}"/>'
    elif label > 0:
        shape = f'<circle r="6.5" fill="{_POSITIVE}"/>' + sign.format("M0 -3.5v7")
    elif covered:
        shape = f'<path d="M-9 -9h18v18h-18z" fill="{_NEGATIVE}"/><circle r="7.5" fill="#fff"/>'
    else:
        shape = f'<path d="M-6 -6h12v12h-12z" fill="{_NEGATIVE}"/>' + sign.format("")
    if flagged:
        shape += f'<circle class="flag" r="11.5" fill="none" stroke="{_FLAG}" stroke-width="2"/>'
    return shape
