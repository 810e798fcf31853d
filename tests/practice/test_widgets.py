import pytest

import shatterproof as sp
from shatterproof.authoring import Field
from shatterproof.practice.widgets import field_view

TASK = sp.exercise("sample-size").generate()


@pytest.mark.parametrize(
    ("field", "widget", "labels"),
    [
        (Field("x"), None, []),
        (Field("x", "bit"), "pick", ["ja", "nein"]),
        (Field("x", "bit", (24,)), "pick", ["0", "1"]),
        (Field("x", "bit", (25,)), None, []),
        (Field("x", "bit", (2, 2)), None, []),
        (Field("x", "bit", (64,), clauses=((1, -2),)), "toggles", []),
        (Field("x", "bit", (65,), clauses=((1, -2),)), None, []),
        (Field("x", "bit", (2,), clauses=((1, -2),) * 301), None, []),
        (Field("x", "label", (3,)), "pick", ["+1", "−1"]),
        (Field("x", "label", (None,)), None, []),
        (Field("x", "choice", options=("a", "b")), "pick", ["a", "b"]),
        (Field("x", "choice", (None,), options=("a", "b")), "order", ["a", "b"]),
    ],
)
def test_a_field_gets_the_widget_of_its_kind_while_it_is_small(field, widget, labels):
    view = field_view(TASK, field, "de")
    assert (view["widget"], [one["label"] for one in view.get("options", ())]) == (widget, labels)
