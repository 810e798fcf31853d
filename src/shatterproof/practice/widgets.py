"""What the browser needs to offer a field's input, worked out from its declaration alone."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.core.notation import clause
from shatterproof.core.task import Task
from shatterproof.rendering.figures import Halfplane, Plane
from shatterproof.rendering.markdown import to_inline_html
from shatterproof.rendering.viewport import LEFT, TOP, Viewport

# Past these sizes a widget is more work than typing.
MOST_PICKED_ENTRIES = 24
MOST_TOGGLES = 64
MOST_LIT_CLAUSES = 300


def field_view(task: Task, field: Field, language: str) -> dict[str, Any]:
    """`widget` is `toggles`, `order`, `pick`, or `None` for a text box alone."""
    view: dict[str, Any] = {
        "name": field.name,
        "label": to_inline_html(task.field_label(field.name, language)),
        "matrix": len(field.shape) == 2,
        "widget": None,
    }
    length = field.shape[0] if field.shape else 1
    kind = kind_of(field)
    if view["matrix"]:
        return view
    if kind.widget == "toggles":
        return view | _toggles(length, field.clauses)
    buttons = kind.buttons(language, lambda option: task.option_label(field.name, option, language))
    few = length is not None and length <= MOST_PICKED_ENTRIES
    if buttons and (few or kind.widget != "pick"):
        options = [{"value": key, "label": to_inline_html(text)} for key, text in buttons.items()]
        view |= {"widget": kind.widget, "options": options, "entries": length}
    return view


def _toggles(length: int | None, clauses: Sequence[Sequence[int]]) -> dict[str, Any]:
    if length is None or length > MOST_TOGGLES or len(clauses) > MOST_LIT_CLAUSES:
        return {}
    return {
        "widget": "toggles",
        "variables": [to_inline_html(f"$x_{{{i + 1}}}$") for i in range(length)],
        "clauses": [(one, to_inline_html(f"${clause(one)}$")) for one in clauses],
    }


def draggable_plane(task: Task) -> Plane | None:
    """The statement's figure, if it names fields that a line in the plane can fill."""
    plane = task.plane()
    if plane is None or plane.draggable is None or plane.number_line:
        return None
    shapes = {one.name: one.shape for one in task.fields if kind_of(one).numbers == "real"}
    return plane if [shapes.get(name) for name in plane.draggable] == [(2,), ()] else None


def line_board(plane: Plane) -> dict[str, Any]:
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


def typed_line(task: Task, plane: Plane, answers: Mapping[str, str]) -> dict[str, Any] | None:
    """Where the answer's line lies, and what the grader makes of it."""
    result = task.grade(answers)
    w, u = (result.reading.values.get(name) for name in plane.draggable or ())
    if w is None or u is None or math.inf in (*w, u):
        return None
    _, ends, normal = Viewport.around(plane).cut(Halfplane(w, u))
    sides = [w[0] * Fraction(p.x) + w[1] * Fraction(p.y) >= u for p in plane.points]
    # The grader may forgive a rounded threshold. Then the figure must not contradict it.
    if result.status == "correct" and _shows_a_faultless_line(task.plane(result.reading.values)):
        sides = [
            side if point.label is None else point.label > 0
            for point, side in zip(plane.points, sides, strict=True)
        ]
    return {"ends": ends, "normal": normal, "sides": sides}


def _shows_a_faultless_line(plane: Plane | None) -> bool:
    if plane is None or any(point.flagged for point in plane.points):
        return False
    return any(side.role == "answer" for side in plane.halfplanes)
