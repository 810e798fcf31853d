import pytest

from shatterproof.answers.fields import Field
from support.readings import assert_reads, assert_refused, cases

ONE = Field("x", "letters", options=tuple("abcd"))
SEVERAL = Field("x", "letters", options=tuple("abcd"), several=True)
READINGS = [
    (SEVERAL, "a c", ["a c", "CA", "(a), (c)", "a) c)", "a und c", "a and c.", "{a, c}", "c;a;c"]),
    (SEVERAL, "a c", [["a", "c"], ("C", "A"), [["a c"]], {"C", "A"}, frozenset("ac")]),
    (ONE, "b", ["b", "B", "(b)", "b)", ["b"], " b.\n", "value = b"]),
]
REFUSALS = [
    (SEVERAL, "not-an-option", ["e", "a e", "add", "and", "?", 1, {"a": 1}]),
    (ONE, "one-letter-only", ["a c", ["a", "b"]]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)
