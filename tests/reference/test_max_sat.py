import random
from itertools import pairwise

import pytest
from hypothesis import given, settings

from shatterproof.reference.max_sat import contradiction, flip_gains, search, solve
from support.sat_oracles import formulas, optima, rc2_optimum, satisfied

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)


def random_clauses(variables, count):
    draw = random.Random(variables * count)
    pairs = (draw.sample(range(1, variables + 1), 2) for _ in range(count))
    return tuple((draw.choice((i, -i)), draw.choice((j, -j))) for i, j in pairs)


@quick
@given(formulas())
def test_solver_agrees_with_brute_force(formula):
    best, assignments = optima(*formula)
    found = solve(*formula)
    assert (found.satisfied, found.assignment) == (best, assignments[0])
    assert found.count == len(assignments)


@pytest.mark.parametrize(("variables", "count"), [(13, 60), (19, 80), (22, 90), (25, 70), (30, 90)])
def test_solver_agrees_with_rc2(variables, count):
    clauses = random_clauses(variables, count)
    assert satisfied(solve(variables, clauses).assignment, clauses) == rc2_optimum(clauses)


def test_optima_are_counted_across_blocks():
    assert solve(21, ((1, 21),)).count == 3 * 2**19


@pytest.mark.parametrize("repeats", [10_921, 10_923, 40_000])
def test_many_repeats_do_not_overflow(repeats):
    found = solve(4, ((1, 4),) * repeats + ((-1, -4),))
    assert (found.satisfied, found.assignment, found.count) == (repeats + 1, (0, 0, 0, 1), 8)


@pytest.mark.parametrize(("variables", "count"), [(40, 120), (80, 200), (300, 450)])
def test_search_reaches_the_optimum_of_rc2(variables, count):
    clauses = random_clauses(variables, count)
    best = rc2_optimum(clauses)
    assert satisfied(search(variables, clauses, best), clauses) == best


@quick
@given(formulas(max_variables=4))
def test_contradiction_is_a_proof_and_exists_just_when_a_clause_must_fail(formula):
    clauses = formula[1]
    chains = contradiction(clauses)
    assert (chains is None) == (optima(*formula)[0] == len(clauses))
    if chains:
        there, back = chains
        assert there[0] == -there[-1] == -back[0] == back[-1]
        assert all((-a, b) in clauses or (b, -a) in clauses for a, b in pairwise(there + back[1:]))


@quick
@given(formulas())
def test_flip_gains_are_the_differences(formula):
    variables, clauses = formula
    bits = [i % 2 for i in range(variables)]
    flipped = [[bit ^ (k == i) for k, bit in enumerate(bits)] for i in range(variables)]
    expected = [satisfied(other, clauses) - satisfied(bits, clauses) for other in flipped]
    assert flip_gains(bits, clauses) == expected
