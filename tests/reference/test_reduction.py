from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from shatterproof.reference.reduction import alpha, count_correct, labelled_sample, signs
from support.sat_oracles import correct, formulas, optima, sample, satisfied

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)


@quick
@given(formulas())
def test_sample_is_the_multiset_of_nine_points_per_clause(formula):
    ours = [(list(point), label) for point, label in labelled_sample(*formula)]
    assert sorted(ours) == sorted(sample(*formula))
    assert len(ours) == 9 * len(formula[1])


@quick
@given(formulas(), st.lists(st.integers(0, 1), min_size=7, max_size=7))
def test_k_satisfied_clauses_give_k_plus_4m_correct_points(formula, bits):
    variables, clauses = formula
    bits = bits[:variables]
    expected = satisfied(bits, clauses) + 4 * len(clauses)
    assert correct(signs(bits), labelled_sample(*formula)) == expected
    assert count_correct(signs(bits), clauses) == expected


@quick
@given(formulas(), st.lists(st.integers(-3, 3), min_size=7, max_size=7))
def test_count_agrees_with_classifying_each_point(formula, thirds):
    w = [Fraction(value, 3) for value in thirds[: formula[0]]]
    assert count_correct(w, formula[1]) == correct(w, sample(*formula))


@settings(quick, max_examples=25)
@given(formulas(max_variables=3, max_clauses=8))
def test_no_weights_beat_k_plus_4m_and_the_best_give_optimal_assignments(formula):
    variables, clauses = formula
    best, assignments = optima(*formula)
    rows = sample(*formula)
    counts = {w: correct(w, rows) for w in product(range(-3, 4), repeat=variables)}
    top = max(counts.values())
    assert top == best + 4 * len(clauses)
    assert all(alpha(w) in assignments for w, count in counts.items() if count == top)
