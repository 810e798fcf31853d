from fractions import Fraction as F

import numpy as np
import pytest

from shatterproof.answers.fields import Field
from support.readings import MATRIX, PAIR, assert_reads, assert_refused, cases

READINGS = [
    (
        PAIR,
        (1, 2),
        ["(1, 2)", "[1; 2]", "1 2", "1, 2", "(1,2)", "[1 2]", "1\n2", "(1, 2)ᵀ", "1;2;"],
    ),
    (PAIR, (1, 2), [(1, 2), ["1", "2"], np.array([1, 2]), np.array([[1.0], [2.0]]), [[1, 2]]]),
    (PAIR, (1, 2), ["array([1., 2.])", "w = (1, 2)", "w1=1, w2=2", {"w2": 2, "w1": 1}, ["1; 2"]]),
    (PAIR, (1, 2), ["[[1]\n [2]]", "[np.float64(1.0), np.float64(2.0)]", "[[1], [2]]"]),
    (PAIR, (1, -2), ["(1 | -2)", "1 -2", "1,-2", "1 −2", "+1 -2"]),
    (MATRIX, ((1, 2), (3, 4)), ["1 2; 3 4", "1 2\n3 4", "[[1, 2], [3, 4]]", "[[1 2]\n [3 4]]"]),
    (MATRIX, ((1, 2), (3, 4)), ["(1,2), (3,4)", "(1; 2)(3; 4)", "[1, 2; 3, 4]", "1,2\r\n3,4\r\n"]),
    (MATRIX, ((1, 2), (3, 4)), ["1\t2\n3\t4", np.array([[1, 2], [3, 4]]), ["1 2", "3 4"]]),
    (MATRIX, ((F(1, 2), 2), (3, 4)), ["0,5; 2\n3; 4", "0,5 2; 3 4"]),
    (MATRIX, ((1, 2),), ["[[1, 2]]", "(1; 2)", "1 2", [[1, 2]]]),
]
REFUSALS = [
    (PAIR, "wrong-length", [[1], [1, 2, 3], "1 2 3", 5, "1 - 2", "1,,2"]),
    (PAIR, "not-a-number", [[1, None], [1, "x"]]),
    (MATRIX, "wrong-row-length", [[[1, 2], [3]], "1 2; 3 4 5"]),
    (Field("x", shape=(3, 2)), "wrong-row-count", ["1 2; 3 4"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)
