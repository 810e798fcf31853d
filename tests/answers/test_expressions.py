from fractions import Fraction as F

import mpmath
import pytest

from shatterproof.answers.reader import read_answer
from support.readings import NUMBER, assert_reads, assert_refused, cases

READINGS = [
    (NUMBER, F(-4), ["-2^2", "-2**2"]),
    (NUMBER, F(512), ["2^3^2"]),
]
REFUSALS = [
    (NUMBER, "division-by-zero", ["1/0", "0^-1", "1/(2-2)"]),
    (NUMBER, "number-too-large", ["9^9^9", "1e999999999", "exp(10^9)", "9" * 5000, 10**5000]),
    (NUMBER, "number-too-large", ["(" * 500 + "1" + ")" * 500, "-" * 2000 + "1", "0.5^(10^900)"]),
    (NUMBER, "undefined", ["sqrt(-1)", "ln(0)", "(-8)^0.3"]),
    (NUMBER, "ambiguous-log", ["log(10)", "log256"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)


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
