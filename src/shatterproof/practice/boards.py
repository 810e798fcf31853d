"""Figures that are inputs: a line to drag, or points to place."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from shatterproof.answers.kind import kind_of
from shatterproof.answers.plain import plain_number
from shatterproof.answers.reader import Reading
from shatterproof.core.task import Task
from shatterproof.rendering.figures import Halfplane, Plane, Polygon
from shatterproof.rendering.viewport import LEFT, TOP, Viewport

MOST_PLACED_POINTS = 20
_FAR = Fraction(10**6)


def board_view(task: Task) -> dict[str, Any] | None:
    """What the browser needs to offer the statement's figure as an input, if it is one."""
    if plane := _line_plane(task):
        return {"kind": "line", **_line_board(plane)}
    if plane := _points_plane(task):
        return {"kind": "points", **_points_board(plane)}
    return None


def board_reading(task: Task, reading: Reading) -> dict[str, Any]:
    """What a board is to show for an answer. `negated` is what to type to swap a line's sides."""
    values = reading.values
    if plane := _line_plane(task):
        negated = {name: _negated(values[name]) for name in plane.draggable or () if name in values}
        return {"line": _typed_line(task, plane, reading), "negated": negated}
    if plane := _points_plane(task):
        return {"line": None, "points": _typed_points(values.get(plane.placeable or "", ()))}
    return {"line": None}


def _negated(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_negated, value))
    return str(-value if math.inf in (value, -value) else plain_number(-value))


def _line_plane(task: Task) -> Plane | None:
    """The statement's figure, if it names fields that a line in the plane can fill."""
    plane = task.plane()
    if plane is None or plane.draggable is None or plane.number_line:
        return None
    shapes = {one.name: one.shape for one in task.fields if kind_of(one).numbers == "real"}
    return plane if [shapes.get(name) for name in plane.draggable] == [(2,), ()] else None


def _line_board(plane: Plane) -> dict[str, Any]:
    """A lattice of decimals on which the handles move, so that the browser computes exactly.

    Integers travel as text, since JSON numbers would be rounded.
    """
    view = Viewport.around(plane)
    exponent = math.floor(math.log10(3 * view.scale.denominator) - math.log10(view.scale.numerator))
    unit = Fraction(10) ** exponent
    corner = (math.floor(view.left / unit), math.ceil(view.top / unit))
    return {
        "fields": plane.draggable,
        "frame": [LEFT, TOP, view.width, view.height],
        "exponent": exponent,
        "pixelsPerUnit": float(unit * view.scale),
        "corner": list(map(str, corner)),
        "cornerPixel": [view.x(corner[0] * unit), view.y(corner[1] * unit)],
        "points": [
            {
                "exact": [
                    list(map(str, (Fraction(c) / unit).as_integer_ratio())) for c in (p.x, p.y)
                ],
                "pixel": [view.x(p.x), view.y(p.y)],
                "label": p.label,
            }
            for p in plane.points
        ],
    }


def _typed_line(task: Task, plane: Plane, reading: Reading) -> dict[str, Any] | None:
    """Where the answer's line lies, and what the grader makes of it."""
    w, u = (reading.values.get(name) for name in plane.draggable or ())
    if w is None or u is None or math.inf in (*w, u):
        return None
    _, ends, normal = Viewport.around(plane).cut(Halfplane(w, u))
    sides = [w[0] * Fraction(p.x) + w[1] * Fraction(p.y) >= u for p in plane.points]
    # The grader may forgive a rounded threshold. Then the figure must not contradict it.
    is_correct = task.judge(reading).status == "correct"
    if is_correct and _shows_a_faultless_line(task.plane(reading.values)):
        sides = [
            side if point.label is None else point.label > 0
            for point, side in zip(plane.points, sides, strict=True)
        ]
    return {"ends": ends, "normal": normal, "sides": sides, "step": _step_along(w)}


def _step_along(w: tuple[Fraction, Fraction]) -> list[int] | None:
    """The shortest move on the lattice that stays on the line, with w to its left."""
    scale = math.lcm(*(entry.denominator for entry in w))
    across, up = (int(entry * scale) for entry in w)
    if not (divisor := math.gcd(across, up)) > 0 or max(abs(across), abs(up)) > divisor * _FAR:
        return None
    return [up // divisor, across // divisor]


def _shows_a_faultless_line(plane: Plane | None) -> bool:
    if plane is None or any(point.flagged for point in plane.points):
        return False
    return any(side.role == "answer" for side in plane.halfplanes)


def _points_plane(task: Task) -> Plane | None:
    plane = task.plane()
    if plane is None or plane.placeable is None or plane.number_line:
        return None
    shapes = {one.name: one.shape for one in task.fields if kind_of(one).numbers == "real"}
    return plane if shapes.get(plane.placeable) == (None, 2) else None


def _points_board(plane: Plane) -> dict[str, Any]:
    """Points move within the figure's polygons, such as a window, or else within its frame."""
    view = Viewport.around(plane)
    width, height = (Fraction(side) / view.scale for side in (view.width, view.height))
    corners = [
        corner
        for shape in plane.shapes
        if isinstance(shape, Polygon) and shape.in_view
        for corner in shape.corners
    ] or [(view.left, view.top), (view.left + width, view.top - height)]
    return {
        "fields": [plane.placeable],
        "frame": [LEFT, TOP, view.width, view.height],
        "origin": [view.x(0), view.y(0)],
        "pixelsPerUnit": float(view.scale),
        "bounds": [[math.ceil(min(a)), math.floor(max(a))] for a in zip(*corners, strict=True)],
        "given": [[float(point.x), float(point.y)] for point in plane.points],
        "most": MOST_PLACED_POINTS,
    }


def _typed_points(rows: Sequence[Sequence[Fraction]]) -> list[dict[str, Any]] | None:
    """Each with its exact text, so that moving one point rounds no other."""
    if len(rows) > MOST_PLACED_POINTS:
        return None
    return [
        {
            "place": [float(max(-_FAR, min(_FAR, entry))) for entry in row],
            "texts": [str(plain_number(entry)) for entry in row],
        }
        for row in rows
    ]
