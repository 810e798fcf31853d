from fractions import Fraction as F

import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer
from support.readings import PAIR, assert_reads, assert_refused, cases

NAMED = Field("x", shape=(3,), entry_names=("alpha", "wrong", "w_0"))
UNNAMED = Field("x", shape=(2,), entry_names=())
ROWS = Field("x", shape=(2, 2), entry_names=())
KEY = (F(3, 2), F(1, 2), F(1, 28))
READINGS = [
    (
        NAMED,
        KEY,
        ["1.5, 0.5, 1/28", "v = (1.5, 0.5, 1/28)", "v = 1.5, 0.5, 1/28", [1.5, 0.5, "1/28"]],
    ),
    (NAMED, KEY, ["alpha=1.5, w0=1/28, wrong=0.5", "w_0 = 1/28; Wrong = 0,5; α ≈ 1,5"]),
    (NAMED, KEY, ["w0 = 1/28 wrong = 0.5 alpha = 1.5", "w0=1/28, wrong=0,5, alpha=1,5"]),
    (
        NAMED,
        KEY,
        [r"v = (w_{0}: 1/28, \alpha: 1.5, wrong: 0.5)", "w0=1/28, alpha=1.5 and wrong=.5"],
    ),
    (NAMED, KEY, ["(wrong, alpha, w0) = (0.5, 1.5, 1/28)", ["wrong=0.5", "w0=1/28", "alpha=1.5"]]),
    (NAMED, KEY, [{"wrong": 0.5, "w0": "1/28", "alpha": 1.5}, "wrong=.5\nalpha=1.5\nw0=1/28"]),
    (UNNAMED, (1, 2), ["w = (1, 2)", "w2=2, w1=1", "w_2=2, w_1=1", "x=1, y=2", "(x, y) = (1, 2)"]),
    (UNNAMED, (1, 2), [{"w2": 2, "w1": 1}, "1: 1, 2: 2", "w = 2(0.5, 1)", "(w2, w1) = (2, 1)"]),
    (ROWS, ((1, 2), (3, 4)), ["A = [[1, 2], [3, 4]]", "A = 1 2; 3 4", [[1, 2], [3, 4]]]),
    (PAIR, (2, 1), ["b=2, a=1"]),
]
REFUSALS = [
    (NAMED, "entry-names", ["alpha=1, right=2, w0=3", "1, w0=2, 3", "wrong=1, 2, 3", {"alpha": 1}]),
    (NAMED, "entry-names", ["alpha=1, wrong=2, w0=3, alpha=4", "w1=1, w2=2, w3=3"]),
    (UNNAMED, "no-entry-names", ["b=2, a=1", "y=2, x=1", "(b, a) = (2, 1)", "1, b=2", "a=1, a=2"]),
    (ROWS, "no-entry-names", ["b = (1, 2); a = (3, 4)"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_entry_goes_to_its_name(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_no_name_is_passed_over(field, code, typed):
    assert_refused(field, code, typed)


def test_the_names_may_stand_in_place_of_the_fields():
    assert read_answer([NAMED], {"w0": "1/28", "wrong": 0.5, "alpha": 1.5}).values == {"x": KEY}
