import re
from pathlib import Path

import pytest

from shatterproof.answers.expressions import CONSTRUCTS, parse_condition, parse_expression
from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer

PAGE = (Path(__file__).parents[2] / "docs" / "typing.md").read_text("utf-8")
FORMULA = Field("x", "formula", variables=("N",))
PAIR = Field("x", shape=(2,))
FIELDS = {
    "whole number": Field("x", "integer", infinite=True),
    **dict.fromkeys(("pair", "with decimal commas", "with a factor"), PAIR),
    "box, as its four ends": Field("x", shape=(4,)),
    "matrix": Field("x", shape=(2, 2)),
    "assignment": Field("x", "bit", (3,)),
    "labels": Field("x", "label", (3,)),
    "ticked options": Field("x", "letters", options=tuple("abc"), several=True),
}


def rows(heading):
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    found = [line.split("|")[1:-1] for line in section.splitlines() if re.match(r"\|.*`", line)]
    assert found
    return found


def examples(*cells):
    return re.findall("`(.+?)`", " ".join(cells))


def is_read(field, typed):
    return bool(read_answer([field], typed).values)


@pytest.mark.parametrize(
    ("heading", "field"),
    [("Numbers", Field("x")), ("Mathematics", FORMULA), ("Lists and matrices", None)],
)
def test_every_example_is_read(heading, field):
    for kind, *cells in rows(heading):
        own = FIELDS.get(kind.strip(), field)
        assert [typed for typed in examples(*cells) if not is_read(own, typed)] == []


def test_what_is_refused_has_a_remedy_that_works():
    for instead, remedy, _ in rows("What is refused"):
        assert not any(is_read(FORMULA, typed) for typed in examples(instead))
        assert all(is_read(FORMULA, typed) for typed in examples(remedy))


def test_the_keys_have_values():
    values = {"v": [1, 2], "w": [3, 4], "X": [[1, 2], [3, 4]], "x": 2}
    for kind, cell in rows("In instructors' keys"):
        for typed in examples(cell):
            is_condition = kind.strip() == "conditions"
            key = (
                parse_condition(typed, values)
                if is_condition
                else parse_expression(typed, values, key=True)
            )
            assert isinstance(key.evaluate(values), bool) == is_condition
    assert examples(PAGE.split("can forbid")[1].split(".")[0]) == list(CONSTRUCTS)


def test_the_python_example_marks_a_formula():
    names = {}
    exec(PAGE.split("```python")[-1].split("```")[0], names)
    answers = (read_answer([names["FIELD"]], text).values for text in ("(N²+N+2)/2", "N²"))
    assert [names["grade"](None, **answer).score for answer in answers] == [1, 0]
