from fractions import Fraction as F

import numpy as np
import pytest

from shatterproof.answers.fields import Field
from support.readings import COUNTS, MATRIX, PAIR, assert_reads, assert_refused, cases

BOX = Field("x", shape=(4,))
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
    (
        PAIR,
        (-3, 1),
        ["-3,1", "<-3, 1>", "⟨-3,1⟩", r"\langle -3, 1 \rangle", "c(-3,1)", "w* = (-3, 1)"],
    ),
    (
        PAIR,
        (-3, 1),
        [r"\begin{pmatrix} -3 \\ 1 \end{pmatrix}", "\begin{pmatrix}-3\\1\\end{pmatrix}"],
    ),
    (
        PAIR,
        (-3, 1),
        [r"\vec{w} = \frac{1}{2}\begin{bmatrix}-6&2\end{bmatrix}^\top", r"\binom{-3}{1}"],
    ),
    (
        PAIR,
        (2, 4),
        ["2*(1,2)", "2(1,2)", "2 (1, 2)", "1/3 (6; 12)", "(6,12)/3", "-(-2,-4)", "2<1,2>"],
    ),
    (PAIR, (2, 4), ["np.array([10,20])/np.sqrt(25)", "tensor([2., 4.], grad_fn=<MulBackward0>)"]),
    (PAIR, (F(1, 2), 2), [r"\left(\begin{array}{c}0,5\\2\end{array}\right)", "0,5 (2)"]),
    (PAIR, (F(1, 2), 2), ["\begin{pmatrix}\frac12\\\frac42\\end{pmatrix}", "(1/2, C(2,1))"]),
    (PAIR, (2, F(3, 2)), ["2 (1,5)"]),
    (COUNTS, (1, 2, 3), ["2(0.5, 1, 1.5)", "1, 2 and 3", "1; 2 und 3", "1 2 and 3", "1, 2, and 3"]),
    (BOX, (5, 11, 6, 12), ["[5, 11] x [6, 12]", "[5,11]×[6,12]", r"R = [5; 11] \times [6; 12]"]),
    (BOX, (F(1, 2), 1, -2, 0), ["[0,5; 1] X [-2; 0]"]),
    (Field("x", shape=(None, 4)), ((1, 2, 3, 4), (0, 1, 0, 2)), ["[1,2]x[3,4]\n[0, 1] x [0, 2]"]),
    (PAIR, (F(1, 2), 2), ["0,5 und 2", "1/2 and 1 + 1"]),
    (MATRIX, ((2, 1), (1, 3), (4, 2)), ["(2, 1) -> (1, 3) → (4, 2)", r"[2,1] \to [1,3] \to [4,2]"]),
    (Field("x", "bit", (None, 3)), ((1, 0, 0), (0, 1, 1)), ["100, 011", "100 011", "{100, 011}"]),
    (MATRIX, ((1, 2), (3, 4)), [r"\begin{pmatrix}1&2\\3&4\\\end{pmatrix}", "<1,2>, <3,4>"]),
    (
        MATRIX,
        ((1, 2), (3, 4)),
        [r"A = \frac12 \begin{bmatrix}2&4\\6&8\end{bmatrix}", "[[2,4],[6,8]]/2"],
    ),
]
REFUSALS = [
    (BOX, "wrong-length", ["[[5, 11], [6, 12]]", "[1, 2] x [3, 4] x [5, 6]"]),
    (PAIR, "wrong-length", ["[1, 2] * [3, 4]"]),
    (PAIR, "wrong-length", [[1], [1, 2, 3], "1 2 3", 5, "1 - 2", "1,,2"]),
    (PAIR, "not-a-number", [[1, None], [1, "x"]]),
    (MATRIX, "wrong-row-length", [[[1, 2], [3]], "1 2; 3 4 5"]),
    (Field("x", shape=(3, 2)), "wrong-row-count", ["1 2; 3 4"]),
    (PAIR, "wrong-length", ["1+2(1,2)", "(1,2)^2", "1/(1,2)", "2(1, 2, 3)"]),
    (COUNTS, "not-an-integer", ["(1, 2, 3)/2"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)
