import random
from fractions import Fraction as F

import pytest

from shatterproof.answers.expressions import parse_expression
from shatterproof.formulas.comparing import compare
from shatterproof.formulas.domains import Span
from support.formula_oracle import N, X, nudged, random_formula, rewritten, typed, value_at

DOMAINS = {N: Span(1, 30, 1), X: Span(F(1, 100), 30)}


def check_pair(seed):
    source = random.Random(seed)
    variable = source.choice([N, X])
    formula = random_formula(source, variable, 3)
    same = rewritten(source, formula)
    near = nudged(source, same, variable)
    key, equal, unequal = (
        parse_expression(typed(source, one), [variable.name]) for one in (formula, same, near)
    )
    domain = {variable.name: DOMAINS[variable]}

    ours = key.evaluate({variable.name: 7})
    assert abs(value_at(formula, variable, F(7)) * ours.denominator / ours.numerator - 1) < 1e-24
    assert compare(equal, key, domain).outcome == "equal", (equal.text, key.text)
    comparison = compare(unequal, key, domain)
    assert comparison.outcome == "different", (unequal.text, key.text)
    given, right = (value_at(f, variable, comparison.point[variable.name]) for f in (near, formula))
    assert abs(given / right - 1) > 1e-45


@pytest.mark.parametrize("seed", range(40))
def test_equal_and_nearly_equal_pairs(seed):
    check_pair(seed)
