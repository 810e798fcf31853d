import math
import random
from fractions import Fraction as F

import mpmath
import pytest
import sympy

from shatterproof.answers.expressions import parse_condition, parse_expression
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.reader import read_answer
from support.readings import ANY_LENGTH, INTEGER, NUMBER, PAIR, assert_reads, assert_refused, cases
from support.typed_noise import check_any_text, noise

READINGS = [
    (NUMBER, F(-4), ["-2^2", "-2**2"]),
    (NUMBER, F(512), ["2^3^2"]),
    (NUMBER, F(14), ["2(3+4)", "(1+1)(3+4)", "(3+4)2", "2 [3+4]", "|-14|", "⌊14.9⌋", "29//2"]),
    (NUMBER, F(1141), ["C(20,3)+1", r"\binom{20}{3}+1", "\binom{20}{3}+1", r"{20 \choose 3}+1"]),
    (NUMBER, F(1141), ["math.comb(20, 3) + 1", "(20 über 3) + 1", "20!/(3! 17!) + 1"]),
    (NUMBER, F(1, 4), ["\frac{1}{4}", "\tfrac14", "25\times10^{-2}", r"\frac{\frac{1}{2}}{2}"]),
    (NUMBER, F(1, 4), ["min(0,25; 1)", "Fraction(1, 4)", r"1/\sqrt[3]{64}", "tensor(0.25)"]),
    (NUMBER, F(1, 4), [r"\delta \leq 0.25", "P(A) = 1/4", "E_out < 0,25", "~0.25"]),
    (NUMBER, F(1, 4), [r"\\frac{1}{2} \\cdot 0.5"]),
    (NUMBER, F(55), ["sum(i^2, i, 1, 5)", r"\sum_{k=1}^{5} k^2", "sum(j*j for j in range(6))"]),
    (NUMBER, F(3), ["ceil(ln(8)/ln(2))", "floor(np.log(27)/np.log(3))", "log_3(27)", "ld 8"]),
    (NUMBER, F(0), ["floor(1 - exp(-250))", "C(3, 4)", "sum(i, i, 1, 0)"]),
    (INTEGER, 29300, ["N >= 29300", "N ≥ 29.300", r"N \geq 29\,300", r"m_{\mathcal{H}}(9)=29300"]),
    (INTEGER, math.comb(200, 100), ["C(200,100)"]),
]
REFUSALS = [
    (NUMBER, "division-by-zero", ["1/0", "0^-1", "1/(2-2)"]),
    (NUMBER, "number-too-large", ["9^9^9", "1e999999999", "exp(10^9)", "9" * 5000, 10**5000]),
    (NUMBER, "number-too-large", ["(" * 500 + "1" + ")" * 500, "-" * 2000 + "1", "0.5^(10^900)"]),
    (NUMBER, "undefined", ["sqrt(-1)", "ln(0)", "(-8)^0.3"]),
    (NUMBER, "ambiguous-log", ["log(10)", "log256"]),
    (NUMBER, "ambiguous-log", ["lg(100)", "log(8, 2)"]),
    (NUMBER, "undefined", ["(1/2)!", "C(-1, 2)", "log_1(2)"]),
    (NUMBER, "not-a-number", ["2 3", "5!!", "2pie", "C(3)", "(1/2", "sum(3)", "5%3"]),
    (NUMBER, "ambiguous-comma", ["min(0,5, 1)", "max(1,0,05)"]),
    (INTEGER, "not-a-number", ["N > 29299"]),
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
        ("2pi", lambda: 2 * mpmath.pi),
        (r"\frac{\sqrt{2}}{2}", lambda: mpmath.sqrt(2) / 2),
        ("sin(100) + cos(2) tan(1)", lambda: mpmath.sin(100) + mpmath.cos(2) * mpmath.tan(1)),
        ("tanh(1e-9) cbrt(-5)", lambda: -mpmath.tanh(mpmath.mpf("1e-9")) * mpmath.cbrt(5)),
        (sympy.E * sympy.log(40) / sympy.log(3), lambda: mpmath.e * mpmath.log(40, 3)),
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


@pytest.mark.parametrize(
    ("field", "typed", "said"),
    [
        (NUMBER, "0,04,3", "`0,04,3` cannot"),
        (NUMBER, "\frac{1}{0}", r"`\frac{1}{0}` divides"),
        (PAIR, "(1; 2 − A)", "`(1; 2 − A)` cannot"),
        (NUMBER, "1/2pi", "`1/(2*pi)` or `(1/2)*pi`"),
        (NUMBER, "2 ½", "`2 + 1/2` or `2*(1/2)`"),
        (NUMBER, "0.8(3)", "`0.8333…` or `0.8*3`"),
        (NUMBER, "9^9^9", "1,200"),
        (NUMBER, "1+" * 2000 + "1", "2500 characters"),
        (NUMBER, "1+" * 300 + "1", "500 numbers"),
        (NUMBER, "-" * 300 + "1", "in a row; the limit is 200"),
        (NUMBER, "(" * 31 + "1" + ")" * 31, "brackets; the limit is 30"),
        (NUMBER, "sum(1, i, 1, 1e9)", "200000 steps"),
        (ANY_LENGTH, "sum(1, i, 1, 40000);" * 1000, "200000 steps"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_message_quotes_what_was_typed_and_names_the_real_cause(field, typed, said):
    assert said in read_answer([field], {"x": typed}).problems[0].message()


DRAWN = {"M": 10, "eps": 0.05, "v": [3, 4], "X": [[1, 2], [3, 4]], "d_vc": "1/2"}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("ceil(ln(2M/0.05) / (2 eps^2))", math.ceil(math.log(400) / 0.005)),
        (r"M\varepsilon + d_{VC}", 1),
        ("ln(8)/ln(2) + sin(pi)", 3),
        ("v/norm(v) - (0, 1)", (F(3, 5), F(-1, 5))),
        ("mean((v - mean(v))^2) + sum(i v[i], i, 1, len(v))", F(45, 4)),
        ("dot(X, v) + X[2][1]", (14, 28)),
        ("if(M > 10, 1/0, round(2.345, 2)) + max(v) + mod(M, 4)", F("8.35")),
    ],
)
def test_keys_use_drawn_values(key, value):
    assert parse_expression(key, DRAWN, key=True).evaluate(DRAWN) == value


@pytest.mark.parametrize(
    ("key", "code"),
    [
        ("v*v", "vector-product"),
        ("v + (1, 2, 3)", "vector-lengths"),
        ("v[0]", "no-such-entry"),
        ("1 + (M < 3)", "misplaced-condition"),
        ("1/(M - 10)", "division-by-zero"),
        ("M + k", "unknown-name"),
    ],
)
def test_a_faulty_key_names_its_fault(key, code):
    with pytest.raises(UnreadableError) as raised:
        parse_expression(key, DRAWN, key=True).evaluate(DRAWN)
    assert raised.value.code == code
    assert raised.value.at(None).message("de")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("0 < eps < 1 <= M", True),
        ("0 < M < 1", False),
        ("sqrt(2)^2 = 2 and v != (3, 5)", True),
        ("not M = 10 and 1/0 > 0 or v < 4", False),
    ],
)
def test_conditions(condition, holds):
    assert parse_condition(condition, DRAWN).evaluate(DRAWN) is holds


def test_values_and_formulas_are_put_in():
    key = parse_expression("c C(N + 1, 2k) + sqrt(k) N^(k - 1)", ["N", "k", "c"])
    assert (
        str(key.substitute({"k": 2, "c": parse_expression("pi")})) == "pi*C(N + 1, 4) + sqrt(2)*N"
    )
    call = parse_expression("sum(m(i), i, 1, 3)", key=True, functions={"m": 1})
    # The inner index has the outer one's name.
    assert call.evaluate({"m": (("N",), parse_expression("sum(N, i, 1, 2)", ["N"]))}) == 12


def test_any_text_gives_a_value_or_a_message():
    source = random.Random(0)
    texts = (noise(source, 3) for _ in range(250))
    assert sum(bool(check_any_text(text)) for text in texts if "99999" not in text) > 50
