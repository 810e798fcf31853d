import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import as_read, read_answer
from support.readings import (
    ANY_LENGTH,
    BITS,
    DIMENSION,
    INTEGER,
    LABELS,
    MATRIX,
    NUMBER,
    ORDER,
    OUTCOME,
    PAIR,
)

FIELDS = [NUMBER, INTEGER, DIMENSION, PAIR, ANY_LENGTH, BITS, LABELS, MATRIX, OUTCOME, ORDER]


def test_keys_are_matched_in_any_case_and_a_misspelt_one_is_named():
    fields = [Field("w", shape=(2,)), Field("delta"), Field("count", "integer", optional=True)]
    assert read_answer(fields, {"W": [1, 2], "δ": 0, "note": "hi"}).values == {
        "w": (1, 2),
        "delta": 0,
    }

    def codes(answer):
        return [problem.code for problem in read_answer(fields, answer).problems]

    assert codes({"w": [1, 2]}) == ["missing-field"]
    assert codes({"w": [1, 2], "delta": 0, "cuont": 3}) == ["unknown-field"]
    assert codes({"w": [1, 2], "W": [2, 1], "delta": 0}) == ["repeated-field"]
    assert codes([1, 2]) == ["unnamed-fields"]


@pytest.mark.parametrize("blank", [None, {}, "", {"x": ...}, {"x": " "}, {"x": [..., ...]}])
def test_a_blank_is_no_answer_and_no_problem(blank):
    reading = read_answer([PAIR], blank)
    assert (reading.values, reading.problems) == ({}, ())


def test_typed_text_cannot_leave_its_code_span():
    message = read_answer([NUMBER], "`<script>\n\n# $x$`").problems[0].message()
    assert message.count("`") == 4
    assert "\n" not in message


quick = settings(derandomize=True, deadline=None, database=None, max_examples=300)
near_numbers = st.text("0123456789,.;-+*/^()[]=:e%x \n½²√", max_size=14) | st.text(max_size=8)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | near_numbers,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(near_numbers, inner, max_size=3),
    max_leaves=6,
)


@quick
@given(anything)
def test_nothing_makes_the_reader_raise(value):
    for field in FIELDS:
        reading = read_answer([field], {"x": value})
        assert not (reading.values and reading.problems)
        assert all(problem.message() and problem.message("de") for problem in reading.problems)


@quick
@given(st.lists(st.fractions(-1000, 1000, max_denominator=999), min_size=1, max_size=4))
def test_what_is_shown_as_read_can_be_typed_back(values):
    field = Field("x", shape=(len(values),))
    assert read_answer([field], as_read(tuple(values))).values == {"x": tuple(values)}


@pytest.mark.parametrize("typed", ["[57, ..., 1471]", [57, ..., 1471], [57, None, 1471]])
def test_an_entry_that_is_left_open_is_named_as_such(typed):
    (problem,) = read_answer([Field("values", "integer", (3,))], {"values": typed}).problems
    assert (problem.code, "left open" in problem.message()) == ("not-a-number", True)


@pytest.mark.parametrize(("shape", "values"), [((None,), {"s": (1, 4, 16)}), ((3,), {})])
def test_a_set_of_numbers_is_read_where_the_list_may_have_any_length(shape, values):
    assert read_answer([Field("s", "integer", shape)], {"s": {16, 1, 4}}).values == values


@pytest.mark.parametrize("typed", ["mindestens 33.773 Beispiele", "At least 33773"])
def test_a_bound_in_words(typed):
    assert read_answer([Field("n", "integer")], typed).values == {"n": 33773}
