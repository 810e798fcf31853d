import math
from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer
from support.readings import ANY_LENGTH, NUMBER, PAIR, TRIPLE, assert_reads, assert_refused, cases

READINGS = [
    (
        NUMBER,
        F("0.848"),
        ["0,848", "0.848", " 0.848\n", ".848", "84,8 %", "8.48e-1", 0.848, [0.848]],
    ),
    (NUMBER, F("0.848"), ["\u200b0.848\ufeff", "0,848\u00a0", "ε = 0.848", "≈ 0,848", "$0{,}848$"]),
    (
        NUMBER,
        F(-1, 2),
        ["−0.5", "–0,5", "-1/2", "- 1 / 2", "-½", r"-\frac{1}{2}", F(-1, 2), "-2^-1"],
    ),
    (NUMBER, F(1, 3), ["1/3", "(1)/(3)", "⅓", "1÷3"]),
    (NUMBER, F(3, 2), ["1½", "1,5", "sqrt(9/4)", "log2(8)/2", "np.float64(1.5)"]),
    (NUMBER, F(1, 20), ["5%", "5 %", "5·10⁻²", "5 x 10^-2", r"5 \cdot 10^{-2}", "5E-2"]),
    (NUMBER, F(1, 10), [0.1, np.float32(0.1), np.float64(0.1), np.array(0.1), Decimal("0.1")]),
    (NUMBER, F("1.234"), ["1,234", "1.234"]),
    (NUMBER, F("1234.5"), ["1,234.5", "1.234,5", "1 234,5", "1'234.5"]),
    (PAIR, (F(1, 2), F(3, 2)), ["0,5; 1,5", "0,5 1,5", "0,5, 1,5", "(0,5, 1,5)", "1/2 3/2"]),
    (PAIR, (F(1, 2), F(3, 2)), ["1 / 2, 3 / 2", "0.5,1.5", "(1/2), (3/2)", ["0,5", "1,5"]]),
    (PAIR, (0, 5), ["[0,5]"]),
    (TRIPLE, (1, 2, 3), ["1,2,3", "1, 2,3"]),
    (Field("x", shape=(1,)), (F(1, 2),), ["[0,5]", "0,5", 0.5]),
    (Field("x", thousands=True), F(27735), ["27,735", "27.735", "27735,0"]),
]
REFUSALS = [
    (
        NUMBER,
        "not-finite",
        [math.nan, "NaN", math.inf, "-inf", "∞", np.float64("nan"), Decimal("NaN")],
    ),
    (
        NUMBER,
        "not-a-number",
        ["abc", "1 1/2", "1:30", "1.2.3", "__import__('os')", True, "1/2sqrt(2)"],
    ),
    (NUMBER, "wrong-length", [[1, 2]]),
    (PAIR, "ambiguous-comma", ["0,05"]),
    (ANY_LENGTH, "ambiguous-comma", ["1,5", "1,5, 2,5"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)


def test_an_ambiguous_comma_shows_both_readings():
    message = read_answer([ANY_LENGTH], {"x": "1,5"}).problems[0].message()
    assert "`1.5`" in message
    assert "`1; 5`" in message
