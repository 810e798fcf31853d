from fractions import Fraction as F

import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer, shown
from support.readings import INTEGER, NUMBER, assert_reads, assert_refused, cases

FORMULA = Field("x", "formula", variables=("N",), forbidden=("sum",))
LARGE = Field("x", thousands=True)
READINGS = [
    (INTEGER, 6562, ["3^8 + 1 = 6562", "m(8) = 3^8 + 1 = 6561 + 1 = 6,562", "3^d + 1 = 6562"]),
    (INTEGER, 6562, ["6562 = 3^8 + 1", "N >= 3^8 + 1 = 6562 examples", "6562 Beispiele."]),
    (INTEGER, 280, ["ln(40)/0.0132 = 279.46 ≈ 280", "ceil(279.46) = 280", "VC dim = 280"]),
    (LARGE, 59050, ["|H| = 59050", r"\lvert H \rvert = 59,050"]),
    (LARGE, 27700, ["27734.6 ≈ 27700", "27,735 ≈ 2.77e4", r"27735 \approx 2.77 \cdot 10^4"]),
    (NUMBER, F("8.533"), ["3.2 + 5.333 = 8.533", "bias + var = 3,2 + 16/3 ≈ 8,533"]),
    (NUMBER, F("0.4139"), ["E_cv = (1 + 4/25 + 4/49)/3 ≈ 0.4139", "0.41388 = 41.39%"]),
    (NUMBER, F(1, 3), ["2/6 = 1/3", "0.333 ≈ 1/3"]),
    (NUMBER, 50, ["about 50", "ca. 50", "approx. 50 updates", "N is roughly 50", "||w|| = 50"]),
    (NUMBER, F("10.4"), ["10.4 ± 0.3", "10,4 +/- 0,3", r"10.4 \pm 3%"]),
    (NUMBER, 0, [r"\bar g(x) = 0", r"\overline{g}(x) = 0", "1 - 1 = 0"]),
    (NUMBER, -1, ["9-10"]),
]
TWO_VALUES = ["6561 = 6562", "3^8 = 6562", "0.41 = 0.42", "100 ≈ 101", "5 ~ 7", "1/3 = 1/2"]
TWO_VALUES += ["5 = 7 = 7", "5 or 7", "5 or x = 7", "x = 5, y = 7", "x = 5 y = 7", "5 +- 2 = 7"]
TWO_VALUES += ["1 ± sqrt(2)", "5 <= 6", "1/0 = 5", "0.4 = 0", "5 (= 7)", "x = 5\ny = 7"]
REFUSALS = [
    (NUMBER, "not-a-number", [*TWO_VALUES, "5 million", "3 squared", "5 or more", "2 N"]),
    (INTEGER, "not-a-number", ["6561 = 6562", "N > 6561 examples", "6,561 = 6,562"]),
    (FORMULA, "not-a-formula", ["N + 1 = 2N", "m(N) = N^2 = 2^N"]),
    (FORMULA, "forbidden-construct", ["N(N+1)/2 = sum(i, i, 1, N)"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_the_result_counts(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_no_answer_stands_for_two_values(field, code, typed):
    assert_refused(field, code, typed)


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        (r"\bar g(N) = 0", "0"),
        (r"m(N) = \sum_{i=1}^{N} i = N(N+1)/2", "N*(N + 1)/2"),
        ("2(N+1) - N = N + 2", "N + 2"),
    ],
)
def test_of_formulas_the_last_counts(typed, result):
    assert shown(FORMULA, read_answer([FORMULA], typed).values["x"]) == result


def test_a_refusal_gives_the_remedy():
    messages = [read_answer([NUMBER], t).problems[0].message() for t in ("3^8 = 6562", "5 cats")]
    assert messages == [
        "`x`: `3^8` is not `6562`. Give only the result.",
        "`x`: `5 cats` cannot be read as a number. Give only the result.",
    ]


@pytest.mark.parametrize("names", [None, (), ("u", "v")])
def test_working_before_a_list_gets_the_remedy(names):
    field = Field("x", shape=(2,), entry_names=names)
    (problem,) = read_answer([field], "w = (1, 2) + (1, 1) = (2, 3)").problems
    assert problem.message().endswith("has working before the list. Give only the result.")
