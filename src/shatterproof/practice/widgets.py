"""What the browser needs to offer a field's input, worked out from its declaration alone."""

from collections.abc import Sequence
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.core.notation import clause
from shatterproof.core.task import Task
from shatterproof.rendering.markdown import to_inline_html

# Past these sizes a widget is more work than typing.
MOST_PICKED_ENTRIES = 24
MOST_TOGGLES = 64
MOST_LIT_CLAUSES = 300
LONGEST_ON_ONE_LINE = 6


def field_view(task: Task, field: Field, language: str) -> dict[str, Any]:
    """`widget` is `toggles`, `order`, `pick`, `tick`, or `None` for a text box alone."""
    length = field.shape[0] if field.shape else 1
    kind = kind_of(field)
    view: dict[str, Any] = {
        "name": field.name,
        "label": to_inline_html(task.field_label(field.name, language)),
        "matrix": len(field.shape) == 2,
        "long": length is None or length > LONGEST_ON_ONE_LINE or bool(kind.keys),
        "entries": length,
        "signs": kind.keys,
        "widget": None,
    }
    if view["matrix"]:
        return view
    if kind.widget == "toggles":
        return view | _toggles(length, field.clauses)
    buttons = kind.buttons(language, lambda option: task.option_label(field.name, option, language))
    few = length is not None and length <= MOST_PICKED_ENTRIES
    if buttons and (few or kind.widget != "pick"):
        options = [{"value": key, "label": to_inline_html(text)} for key, text in buttons.items()]
        view |= {"widget": kind.widget, "options": options}
    return view


def _toggles(length: int | None, clauses: Sequence[Sequence[int]]) -> dict[str, Any]:
    if length is None or length > MOST_TOGGLES or len(clauses) > MOST_LIT_CLAUSES:
        return {}
    return {
        "widget": "toggles",
        "variables": [to_inline_html(f"$x_{{{i + 1}}}$") for i in range(length)],
        "clauses": [(one, to_inline_html(f"${clause(one)}$")) for one in clauses],
    }
