import pytest
import sympy

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer, shown, typeset
from shatterproof.course.sheets import Sheet
from shatterproof.submissions.answer_files import read_answer_file
from support.readings import assert_refused, cases

FORMULA = Field("x", "formula", variables=("N", "d_vc", "eps"))
CLOSED = Field("x", "formula", variables=("N",), forbidden=("sum", "binomial"))
READINGS = [
    (FORMULA, "N*(N + 1)/2", ["N(N+1)/2", r"\frac{N(N+1)}{2}", "m_H(N) = n·(n+1)/2", "$N[N+1]/2$"]),
    (FORMULA, "2^(N - 1)", ["2ᴺ⁻¹", "2**(N-1)", "2^{N-1}", 2 ** (sympy.Symbol("N") - 1)]),
    (FORMULA, "2*e^(-2*eps^2*N)", ["2e^{-2ε²N}", r"2\mathrm{e}^{-2\varepsilon^2 N}"]),
    (
        FORMULA,
        "(e*N/d_vc)^d_vc",
        ["(eN/dvc)^dvc", r"\left(\frac{eN}{d_{\text{VC}}}\right)^{d_{VC}}"],
    ),
    (FORMULA, "sum(C(N, i), i, 0, 3)", [r"\sum\limits_{i=0}^3 \binom{N}{i}", "Σ_{i=0}^3 C(N,i)"]),
    (
        FORMULA,
        "sum(C(N, i), i, 0, 3)",
        ["Sum(binomial(N, i), (i, 0, 3))", r"\sum_{i=0}^3\binom Ni"],
    ),
    (FORMULA, "sum(n, n, 1, N) + 1", [r"\sum_{n=1}^N n + 1", "sum(n for n in range(1, N+1)) + 1"]),
    (FORMULA, "floor(N/2)", ["⌊N/2⌋", r"\left\lfloor N/2 \right\rfloor", "N//2"]),
    (FORMULA, "2*abs(abs(N) - abs(eps))", ["2||N|-|eps||"]),
    (FORMULA, "N*log2(N)", ["N log2 N", "Nlog₂(N)", r"N\log_2 N", r"N \log_{2}{N}"]),
    (FORMULA, "max(0.5, N)", ["max(0,5; N)", r"\max\{0.5, N\}"]),
    (FORMULA, "ln(N)^2", [r"\ln^2 N", "ln(N)²"]),
]
REFUSALS = [
    (FORMULA, "two-readings", ["1/2N", "1/2(N+1)", "ln 2N", "ln N^2", "2^2N", "e^-2 N", "sqrt 2N"]),
    (FORMULA, "unknown-name", ["k + 1", "N_1", "sum(i, i, 1, 3) + i", "__import__"]),
    (FORMULA, "not-a-formula", ["N2", "N +", "(N", "N)", "N = 3 = 4"]),
    (CLOSED, "forbidden-construct", ["sum(i, i, 1, N)", r"1 + {N \choose 2}"]),
]


def read(typed, field=FORMULA):
    return read_answer([field], {"x": typed})


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_is_shown_as_it_was_read(field, expected, typed):
    formula = read(typed).values["x"]
    assert shown(field, formula) == expected
    assert read(formula).values == read(formula.latex).values == {"x": formula}


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)


def test_messages_give_both_readings_and_the_names_allowed():
    assert "`1/(2*N)` or `(1/2)*N`" in read("1/2N").problems[0].message()
    assert "`k` has no meaning here" in (message := read("2k").problems[0].message())
    assert "N, d_vc, eps" in message


def test_letter_case_counts_where_it_tells_names_apart():
    field = Field("x", "formula", (2,), variables=("n", "N"))
    pair = read("(n N, |N|/2)", field).values["x"]
    assert shown(field, pair) == "[n*N, abs(N)/2]"
    assert typeset(field, pair) == r"\left(n N,\; \frac{\left|N\right|}{2}\right)"


@pytest.mark.parametrize(
    "line", ["|N| + 1", r'"\exp(N)\times\frac12"', r'"\sqrt{N}"', r"{N \choose 2}", "[N+1]/2"]
)
def test_yaml_does_not_spoil_a_formula(line):
    sheet = Sheet(name="s", questions=[{"id": "q1", "exercise": "growth-formula"}])
    answer = read_answer_file(f"q1: {line}\n".encode(), "answers.yaml", sheet).given["q1"].answer
    assert read(answer).values["x"] == read(line).values["x"]


def test_two_names_are_no_abbreviation():
    field = Field("x", "formula", variables=("l", "d"))
    assert str(read("ld(d + 1)", field).values["x"]) == "l*d*(d + 1)"


@pytest.mark.parametrize(
    "typed",
    [
        "(N mod 11)",
        r"N \bmod 11",
        "N%11",
        "N mod (10 + 1)",
        "2(N % 11)/2",
        "N mod 11 + 0",
        "mod(N, 11)",
    ],
)
def test_a_remainder(typed):
    assert [read(typed).values["x"].evaluate({"N": n}) for n in (10, 25)] == [10, 3]


@pytest.mark.parametrize("typed", ["N + 1 mod 11", "1 + N % 11", "N mod 2N"])
def test_a_remainder_whose_sides_are_unclear(typed):
    assert not read(typed).values
