from fractions import Fraction as F

import pytest

from shatterproof.answers.expressions import parse_condition, parse_expression
from shatterproof.formulas.comparing import compare, undefined_point
from shatterproof.formulas.domains import Span

FEW, MANY = {"N": Span(1, 300, 1)}, {"N": Span(1, 10**6, 1)}
REALS, FAR = {"N": Span(F(1, 100), 50)}, {"N": Span(250, 300)}
PAIRS = {"N": Span(1, 40, 1), "d": [1, 2, 3, 5, 8]}


def compared(answer, key, domain, where=None):
    answer, key = parse_expression(answer, domain), parse_expression(key, domain)
    return compare(answer, key, domain, where and parse_condition(where, domain))


@pytest.mark.parametrize(
    ("answer", "key", "domain"),
    [
        ("floor(ln(N)/ln(2))", "floor(log2(N))", MANY),
        ("(2N)!/N!^2", "C(2N, N)", MANY),
        ("ceil((N - 1)/2)", "floor(N/2)", FEW),
        ("sin(pi N)", "0", {"N": Span(1, 9, 1)}),
        ("(1 + e^(-N)) - 1", "exp(-N)", FAR),
        ("0.3333333333333333N", "N/3", FEW),
        ("-floor(-sqrt(N))", "ceil(N^(1/2))", REALS),
        ("sum(C(N - 1, i) + C(N - 1, i - 1), i, 0, d)", "sum(C(N, i), i, 0, d)", PAIRS),
        ("ln(8)", "3 ln(2)", {}),
        ("N + 1", "(N^2 - 1)/(N - 1)", FEW),
    ],
)
def test_equal(answer, key, domain):
    assert compared(answer, key, domain).outcome == "equal"


@pytest.mark.parametrize(
    ("answer", "key", "domain", "fails"),
    [
        ("0", "e^(-N)", FAR, lambda n: True),
        ("2e^(-N)", "e^(-N)", FAR, lambda n: True),
        ("2^N + 1", "2^N", {"N": Span(200, 300, 1)}, lambda n: n == 200),
        ("N + 0^((N - 173)^2)", "N", FEW, lambda n: n == 173),
        ("min(N, 999999)", "N", MANY, lambda n: n == 10**6),
        ("N + max(0, 1 - |N - 123457|)", "N", MANY, lambda n: n == 123457),
        ("N + max(0, 1 - 1e6|N - 3.3|)", "N", REALS, lambda n: abs(n - F("3.3")) < 1e-6),
        (
            "ceil(7N/3 + 1/5) - 1",
            "floor(7N/3 + 1/5)",
            REALS,
            lambda n: (7 * n / 3 + F(1, 5)) % 1 == 0,
        ),
        ("0.6931N", "N ln(2)", REALS, lambda n: True),
        ("N^N^N^N", "N", {"N": Span(9, 20, 1)}, lambda n: True),
        ("sqrt(-N)", "N", REALS, lambda n: True),
    ],
)
def test_a_wrong_formula_gets_a_point_where_it_fails(answer, key, domain, fails):
    comparison = compared(answer, key, domain)
    assert comparison.outcome == "different"
    assert fails(comparison.point["N"])


@pytest.mark.parametrize(
    ("answer", "key", "domain"),
    [
        ("(N^2 - 1)/(N - 1)", "N + 1", FEW),
        ("N(7N - 22)/(7N - 22)", "N", REALS),
        ("N + sum(0, i, 1, 1e99)", "N", FEW),
        ("(1 + e^(-100N)) - 1", "2e^(-100N)", FAR),
        ("1", "sqrt(-N)", FEW),
    ],
)
def test_a_gap_or_too_much_work_is_left_to_a_person(answer, key, domain):
    assert compared(answer, key, domain).outcome == "unsure"


def test_a_condition_narrows_the_domain():
    assert compared("min(N, d)", "d", PAIRS).outcome == "different"
    assert compared("min(N, d)", "d", PAIRS, where="d <= N").outcome == "equal"


def test_an_author_is_told_where_the_key_is_undefined():
    assert undefined_point(parse_expression("1/(N - 173)", ["N"]), FEW) == {"N": 173}
    assert undefined_point(parse_expression("N ln(N)", ["N"]), REALS) is None
