import json
import math
from decimal import Decimal
from fractions import Fraction as F

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shatterproof.answers.fields import Field
from shatterproof.answers.plain import plain_data
from shatterproof.answers.reader import as_read, read_answer

NUMBER = Field("x")
INTEGER = Field("x", "integer")
DIMENSION = Field("x", "integer", infinite=True)
PAIR = Field("x", shape=(2,))
TRIPLE = Field("x", shape=(3,))
ANY_LENGTH = Field("x", shape=(None,))
COUNTS = Field("x", "integer", (3,))
BITS = Field("x", "bit", (3,))
LABELS = Field("x", "label", (3,))
MATRIX = Field("x", shape=(None, 2))
OUTCOME = Field(
    "x", "choice", options=("optimal", "infeasible"), synonyms=(("unzulässig", "infeasible"),)
)
ORDER = Field("x", "choice", (None,), options=tuple("ABCD"))
FIELDS = [NUMBER, INTEGER, DIMENSION, PAIR, ANY_LENGTH, BITS, LABELS, MATRIX, OUTCOME, ORDER]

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
    (NUMBER, F(-4), ["-2^2", "-2**2"]),
    (NUMBER, F(512), ["2^3^2"]),
    (INTEGER, 29300, ["29300", "29 300", "29\u202f300", "29,300", "29.300", "2.93e4", "2.93*10^4"]),
    (INTEGER, 29300, ["2,93·10⁴", "29_300", "N = 29300", 29300.0, np.int64(29300), "29300.000"]),
    (INTEGER, 1234567, ["1,234,567", "1.234.567"]),
    (INTEGER, 27740, ["2.774e4", "2,774*10^4", "2.774 * 10**4"]),
    (INTEGER, 429, ["0429"]),
    (INTEGER, 42, [41.99999999999999]),
    (INTEGER, 5, [Decimal("5.000")]),
    (DIMENSION, math.inf, ["∞", "inf", "unendlich", r"\infty", math.inf, np.inf]),
    (
        PAIR,
        (1, 2),
        ["(1, 2)", "[1; 2]", "1 2", "1, 2", "(1,2)", "[1 2]", "1\n2", "(1, 2)ᵀ", "1;2;"],
    ),
    (PAIR, (1, 2), [(1, 2), ["1", "2"], np.array([1, 2]), np.array([[1.0], [2.0]]), [[1, 2]]]),
    (PAIR, (1, 2), ["array([1., 2.])", "w = (1, 2)", "w1=1, w2=2", {"w2": 2, "w1": 1}, ["1; 2"]]),
    (PAIR, (1, 2), ["[[1]\n [2]]", "[np.float64(1.0), np.float64(2.0)]", "[[1], [2]]"]),
    (PAIR, (F(1, 2), F(3, 2)), ["0,5; 1,5", "0,5 1,5", "0,5, 1,5", "(0,5, 1,5)", "1/2 3/2"]),
    (PAIR, (F(1, 2), F(3, 2)), ["1 / 2, 3 / 2", "0.5,1.5", "(1/2), (3/2)", ["0,5", "1,5"]]),
    (PAIR, (1, -2), ["(1 | -2)", "1 -2", "1,-2", "1 −2", "+1 -2"]),
    (PAIR, (0, 5), ["[0,5]"]),
    (TRIPLE, (1, 2, 3), ["1,2,3", "1, 2,3"]),
    (Field("x", shape=(1,)), (F(1, 2),), ["[0,5]", "0,5", 0.5]),
    (COUNTS, (1, 234, 5), ["1,234,5", "1 234 5", "1; 234; 5"]),
    (
        BITS,
        (1, 0, 1),
        ["1 0 1", "101", 101, "1,0,1", "1;0;1", "True False True", "wahr, falsch, wahr"],
    ),
    (BITS, (1, 0, 1), ["x1=1, x2=0, x3=1", "x_3 = 1 x_1 = wahr x_2 = 0", "x₁=1; x₂=0; x₃=1"]),
    (
        BITS,
        (1, 0, 1),
        [{"x1": 1, "x2": 0, "x3": 1}, {3: True, 1: True, 2: False}, {0: 1, 1: 0, 2: 1}],
    ),
    (BITS, (1, 0, 1), [np.array([True, False, True]), [1.0, 0.0, 1.0], [1, -2, 3], "ja nein ja"]),
    (BITS, (0, 1, 1), ["011"]),
    (LABELS, (1, -1, 1), ["+1 -1 +1", "+ - +", "+-+", "+, −, +", [1.0, -1.0, 1.0]]),
    (MATRIX, ((1, 2), (3, 4)), ["1 2; 3 4", "1 2\n3 4", "[[1, 2], [3, 4]]", "[[1 2]\n [3 4]]"]),
    (MATRIX, ((1, 2), (3, 4)), ["(1,2), (3,4)", "(1; 2)(3; 4)", "[1, 2; 3, 4]", "1,2\r\n3,4\r\n"]),
    (MATRIX, ((1, 2), (3, 4)), ["1\t2\n3\t4", np.array([[1, 2], [3, 4]]), ["1 2", "3 4"]]),
    (MATRIX, ((F(1, 2), 2), (3, 4)), ["0,5; 2\n3; 4", "0,5 2; 3 4"]),
    (MATRIX, ((1, 2),), ["[[1, 2]]", "(1; 2)", "1 2", [[1, 2]]]),
    (OUTCOME, "infeasible", ["Infeasible", " unzulässig ", "UNZULÄSSIG", ["infeasible"]]),
    (ORDER, ("C", "A", "B"), ["C, A, B", "cab", "C -> A -> B", "C → A → B", ["c", "a", "b"]]),
]
REFUSALS = [
    (
        NUMBER,
        "not-finite",
        [math.nan, "NaN", math.inf, "-inf", "∞", np.float64("nan"), Decimal("NaN")],
    ),
    (NUMBER, "division-by-zero", ["1/0", "0^-1", "1/(2-2)"]),
    (NUMBER, "number-too-large", ["9^9^9", "1e999999999", "exp(10^9)", "9" * 5000, 10**5000]),
    (NUMBER, "number-too-large", ["(" * 500 + "1" + ")" * 500, "-" * 2000 + "1", "0.5^(10^900)"]),
    (NUMBER, "undefined", ["sqrt(-1)", "ln(0)", "(-8)^0.3"]),
    (NUMBER, "ambiguous-log", ["log(10)", "log256"]),
    (
        NUMBER,
        "not-a-number",
        ["abc", "1 1/2", "1:30", "1.2.3", "__import__('os')", True, "1/2sqrt(2)"],
    ),
    (NUMBER, "wrong-length", [[1, 2]]),
    (NUMBER, "unsupported-type", [object(), 1j, b"1", {1}, iter([1])]),
    (INTEGER, "not-an-integer", ["29.3", 29.3, "1/2"]),
    (INTEGER, "ambiguous-comma", ["29,300*10", "8*1.000"]),
    (DIMENSION, "not-finite", ["-inf", math.nan]),
    (PAIR, "wrong-length", [[1], [1, 2, 3], "1 2 3", 5, "1 - 2", "1,,2"]),
    (PAIR, "ambiguous-comma", ["1,5"]),
    (ANY_LENGTH, "ambiguous-comma", ["1,5", "1,5, 2,5"]),
    (PAIR, "not-a-number", [[1, None], [1, "x"]]),
    (BITS, "not-a-bit", ["1 2 0", [1, -1, 1], [0.5, 0, 1]]),
    (BITS, "wrong-length", ["10", 11]),
    (BITS, "bad-numbering", ["x1=1, x1=0, x3=1", {"x1": 1, "x2": 0, "x4": 1}]),
    (LABELS, "not-a-label", [[1, 0, 1], [True, False, True]]),
    (MATRIX, "wrong-row-length", [[[1, 2], [3]], "1 2; 3 4 5"]),
    (Field("x", shape=(3, 2)), "wrong-row-count", ["1 2; 3 4"]),
    (OUTCOME, "not-an-option", ["maybe"]),
    (PAIR, "answer-too-large", [range(10**9), "1 " * 10**6, np.broadcast_to(0, 10**9)]),
]


def cases(table):
    return [
        pytest.param(field, expected, typed, id=f"{row}-{column}")
        for row, (field, expected, forms) in enumerate(table)
        for column, typed in enumerate(forms)
    ]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    reading = read_answer([field], {"x": typed})
    assert (reading.values, reading.problems) == ({"x": expected}, ())
    sent = json.loads(json.dumps(plain_data({"x": typed}), allow_nan=False))
    assert read_answer([field], sent) == reading


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    reading = read_answer([field], {"x": typed})
    assert (reading.values, [problem.code for problem in reading.problems]) == ({}, [code])
    assert reading.problems[0].message("de") != reading.problems[0].message("en")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("sqrt(2)/2", lambda: mpmath.sqrt(2) / 2),
        ("2√3", lambda: 2 * mpmath.sqrt(3)),
        ("4*(200^3+1)*exp(-900)", lambda: 4 * (200**3 + 1) * mpmath.exp(-900)),
        ("sqrt(8/100*ln(4*201/0,1))", lambda: mpmath.sqrt(8 * mpmath.log(8040) / 100)),
        ("(e*200/3)^3 / π", lambda: (mpmath.e * 200 / 3) ** 3 / mpmath.pi),
    ],
)
def test_expressions_agree_with_mpmath(typed, exact):
    value = read_answer([NUMBER], typed).values["x"]
    with mpmath.workdps(50):
        assert abs(mpmath.mpf(value.numerator) / value.denominator / exact() - 1) < 1e-25


def test_a_rounded_integer_may_have_decimals_beyond_its_four_digits():
    field = Field("x", "integer", rounding="significant")
    assert read_answer([field], 27734.6).values == {"x": F("27734.6")}
    assert read_answer([field], 29.3).problems[0].code == "not-an-integer"


def test_an_ambiguous_comma_shows_both_readings():
    message = read_answer([PAIR], {"x": "1,5"}).problems[0].message()
    assert "`1.5`" in message
    assert "`1; 5`" in message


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


def test_a_list_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    assert read_answer([PAIR], {"x": loop}).problems[0].code == "answer-too-large"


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
