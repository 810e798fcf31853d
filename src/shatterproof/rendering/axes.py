"""The start of a figure's SVG: its size, and the grid or the number line with its numbers."""

import math
from decimal import Context
from functools import lru_cache

from shatterproof.rendering.point_names import LINE_HEIGHT
from shatterproof.rendering.viewport import LEFT, TOP, Viewport

_RIGHT, _BOTTOM = 12, 26
_DIGIT = 6.8


@lru_cache(maxsize=1024)
def opening_svg(view: Viewport, number_line: bool) -> str:
    widest = _tick_width(view.ticks(False), *view.step.as_integer_ratio())
    spare = 0 if number_line else max(0, math.ceil(widest) + 8 - LEFT)
    width = round(spare + LEFT + view.width + _RIGHT)
    height = round(TOP + view.height + (TOP if number_line else _BOTTOM))
    left = (LEFT - _RIGHT) if number_line else 0
    box = f'x="{left - spare}" width="{width - left}" height="{height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="plane" role="img" width="{width - left}" '
        f'height="{height}" viewBox="{left - spare} 0 {width - left} {height}" font-size="12" '
        'font-family="Helvetica,Arial,sans-serif" text-anchor="middle">'
        f'<rect {box} fill="#fff"/>{_number_line(view) if number_line else _grid(view)}'
    )


def _grid(view: Viewport) -> str:
    width, height = f"{view.width:.1f}", f"{view.height:.1f}"
    across, up = view.ticks(True), view.ticks(False)
    (x, gap), (y, _) = view.first_tick(True), view.first_tick(False)
    upright = f"M{x:.1f} {TOP}" + f"v{height}m{gap:.3f} -{height}" * len(across)
    level = f"M{LEFT} {y:.1f}" + f"h{width}m-{width} -{gap:.3f}" * len(up)
    axes = f"M{view.x(0):.1f} {TOP}v{height}" if 0 in across else ""
    axes += f"M{LEFT} {view.y(0):.1f}h{width}" if 0 in up else ""
    labels = _labels(up, *view.step.as_integer_ratio(), math.ceil(LINE_HEIGHT / gap))
    start = f'<text x="{LEFT - 6}" y="'
    beside = "".join([f'{start}{y + 4 - i * gap:.1f}">{text}</text>' for i, text in labels])
    return (
        f'<path d="{upright}{level}" stroke="#e6e9ef"/>'
        + (f'<path d="{axes}" stroke="#8d96a7"/>' if axes else "")
        + f'<rect class="frame" x="{LEFT}" y="{TOP}" width="{width}" '
        f'height="{height}" fill="none" stroke="#c3cad6"/>'
        f'<g fill="#586174">{_labels_below(view, x, gap, TOP + view.height + 17)}'
        f'<g text-anchor="end">{beside}</g></g>'
    )


def _number_line(view: Viewport) -> str:
    (x, gap), y = view.first_tick(True), view.y(0)
    ticks = f"M{x:.1f} {y - 4:.1f}" + f"v8m{gap:.3f} -8" * len(view.ticks(True))
    return (
        f'<path d="M{LEFT} {y:.1f}h{view.width + 6:.1f}m-6 -4l6 4l-6 4{ticks}" fill="none" '
        f'stroke="#8d96a7"/><g fill="#586174">{_labels_below(view, x, gap, y + 25)}</g>'
    )


def _labels_below(view: Viewport, x: float, gap: float, y: float) -> str:
    """As many as fit side by side."""
    ticks, step, row = view.ticks(True), view.step.as_integer_ratio(), f"{y:.1f}"
    labels = _labels(ticks, *step, math.ceil((_tick_width(ticks, *step) + 6) / gap))
    return "".join([f'<text x="{x + i * gap:.1f}" y="{row}">{text}</text>' for i, text in labels])


@lru_cache(maxsize=1024)
def _labels(ticks: range, top: int, bottom: int, every: int) -> list[tuple[int, str]]:
    """For multiples of top/bottom, each with its position among the ticks."""
    return [(i, _tick_text(k * top, bottom)) for i, k in enumerate(ticks) if k % every == 0]


@lru_cache(maxsize=1024)
def _tick_width(ticks: range, top: int, bottom: int) -> float:
    lengths = [len(_tick_text(k * top, bottom)) for k in (*ticks[:2], *ticks[-2:])]
    return _DIGIT * max(lengths, default=0)


@lru_cache(maxsize=1024)
def _tick_text(top: int, bottom: int) -> str:
    number = Context(16).divide(top, bottom).normalize()
    plain, short = f"{number:f}", f"{number:e}".replace("+", "")
    return (plain if len(plain) <= max(6, len(short)) else short).replace("-", "−")
