from itertools import combinations, combinations_with_replacement, product
from math import prod

import pytest

from shatterproof import ShatterproofError
from shatterproof.exercises.vc_dimension.growth_formula import EXERCISE
from shatterproof.graders.vc_dimension.growth_formula import slips
from shatterproof.reference.growth_formulas import GROWTH_FORMULAS
from support.exercises import outcome, own


def unions(pieces, k):
    reached = {frozenset()}
    for _ in range(k):
        reached |= {union | piece for union in reached for piece in pieces}
    return len(reached)


def signs_of_polynomials(n, k):
    roots = [place - 0.5 for place in range(n + 1)]
    return len(
        {
            tuple(sign * prod(x - root for root in chosen) >= 0 for x in range(n))
            for chosen in combinations_with_replacement(roots, k)
            for sign in (1, -1)
        }
    )


def short_intervals(n, k):
    pieces = [set(range(a, a + size)) for a in range(-k, n + 3) for size in range(k + 1)]
    samples = combinations(range(n + 2), n)
    return max(len({frozenset(piece & set(one)) for piece in pieces}) for one in samples)


def rays(n, k):
    def count(lines):
        cuts = product(*({n, *(x for x in range(n) if lines[x] == j)} for j in range(k)))
        return len({tuple(x >= cut[j] for x, j in enumerate(lines)) for cut in cuts})

    return max(map(count, combinations_with_replacement(range(k), n)))


BY_LISTING = {
    "intervals": lambda n, k: unions(
        [frozenset(range(a, b + 1)) for b in range(n) for a in range(n)], k
    ),
    "arcs": lambda n, k: unions(
        [frozenset((a + i) % n for i in range(size)) for a in range(n) for size in range(n + 1)], k
    ),
    "polynomials": signs_of_polynomials,
    "short-intervals": short_intervals,
    "nearly-constant": lambda n, k: sum(
        min(sum(labels), n - sum(labels)) <= k for labels in product((0, 1), repeat=n)
    ),
    "ray-per-line": rays,
}


@pytest.mark.parametrize("family", GROWTH_FORMULAS)
@pytest.mark.parametrize("k", [2, 3])
def test_the_formula_counts_what_listing_the_hypotheses_gives(family, k):
    given = own(EXERCISE, family=family, k=k).model
    counts = {n: BY_LISTING[family](n, k) for n in range(1, 9)}
    assert all(given.growth.evaluate({"N": n}) == counts[n] for n in counts if n in given.sizes)
    assert given.dimension == max(n for n in counts if counts[n] == 2**n)


@pytest.mark.parametrize(
    ("family", "answer"),
    [
        ("intervals", r"\sum_{j=0}^{14} \binom{N}{j}"),
        ("arcs", "2 sum(C(N-1, i), i, 0, 14)"),
        ("polynomials", "sum(C(n,i), i, 0, 7) + C(n-1, 7)"),
        ("short-intervals", "m(N) = C(N+1,2) - C(N-6,2) + 1"),
        ("nearly-constant", "2^N - sum(C(N,i), i, 8, N-8)"),
        ("ray-per-line", "(⌊N/7⌋+2)^mod(N,7) (⌊N/7⌋+1)^(7-mod(N,7))"),
    ],
)
def test_a_formula_of_another_look_is_right(family, answer):
    assert outcome(own(EXERCISE, family=family, k=7), growth=answer) == (1, "correct")


@pytest.mark.parametrize("family", GROWTH_FORMULAS)
def test_each_slip_is_named_and_all_is_worded(family):
    task = own(EXERCISE, family=family, k=6)
    for code, formulas in slips(task.model).items():
        score, codes = outcome(task, growth=str(task.model.formula(formulas[0])))
        assert score <= 0.5
        assert code in codes.split()
    for language in ("en", "de"):
        assert "6" in task.statement(language)
        assert len(task.hints(language)) == 3
        assert task.solution()["growth"] in task.worked_solution(language)


def test_feedback_gives_a_counterexample_without_the_right_value():
    task = own(EXERCISE, family="intervals", k=2)
    feedback = task.grade("2^N").feedback()
    assert "$N = 5$, where it gives $32$" in feedback
    assert "31" not in feedback
    assert outcome(task, growth="N^4") == (0, "formula-differs bound-for-value")
    assert outcome(task, growth="3N") == (0, "formula-differs more-than-all")
    assert outcome(task, growth="N/2") == (0, "formula-differs not-a-count")


def test_a_closed_form_is_asked_for_and_the_parameter_is_no_name():
    task = own(EXERCISE, family="short-intervals", k=7)
    assert outcome(task, growth="1 + sum(N-j+1, j, 1, 7)") == (0, "forbidden-construct")
    assert outcome(task, growth="kN - k(k-1)/2 + 1") == (0, "unknown-name")
    assert outcome(task, growth="7N - 21") == (0.5, "formula-differs constant-forgotten")


def test_only_the_parameter_is_drawn():
    assert {EXERCISE.generate(seed, family="arcs").model.family for seed in range(9)} == {"arcs"}
    with pytest.raises(ShatterproofError, match="at most 50"):
        EXERCISE.generate(family="arcs", k=51)
