import math

import pytest
from scipy.stats import binom, hypergeom

import shatterproof as sp

EXERCISE = sp.exercise("split-deviation")
INSTANCE = {"n": 75, "errors": 60, "epsilon": 0.6, "dichotomies": 9}


def with_scipy(n, errors, epsilon, dichotomies):
    far = [j for j in range(n + 1) if abs(j / n - (errors - j) / n) > epsilon / 2]
    bound = 2 * math.exp(-2 * (epsilon / 4) ** 2 * n)
    tail = hypergeom.pmf(far, 2 * n, errors, n).sum()
    return {"tail": tail, "hoeffding": bound, "union": dichotomies * bound}


def graded(**change):
    result = EXERCISE.from_instance(INSTANCE).grade({**with_scipy(**INSTANCE), **change})
    return result.score, result.codes


@pytest.mark.parametrize("max_n", [60, 300])
def test_answers_from_scipy_earn_full_marks(max_n):
    for seed in range(20):
        task = EXERCISE.generate(seed, max_n=max_n)
        answer = with_scipy(**task.instance)
        assert task.grade(answer).score == 1
        assert 0 < answer["tail"] < answer["hoeffding"] < answer["union"] < 1


def test_answers_from_scipy_pass_the_edge_cases():
    for case in EXERCISE.function.edge_cases(EXERCISE.settings()):
        task = EXERCISE.from_instance(case.model_dump(mode="json"))
        assert task.grade(with_scipy(**task.instance)).score == 1


def test_slips_in_the_tail_are_named():
    assert graded(tail=hypergeom.cdf(18, 150, 60, 75)) == (0.5, ["one-sided"])
    replaced = binom.cdf(18, 75, 0.4) + binom.sf(41, 75, 0.4)
    assert graded(tail=replaced) == (0.5, ["with-replacement"])


def test_the_union_bound_follows_the_students_own_hoeffding_bound():
    slipped = math.exp(-0.36 * 75 / 8)
    assert graded(hoeffding=slipped, union=9 * slipped) == (
        0.75,
        ["two-forgotten", "union-follows"],
    )
    assert graded(hoeffding=slipped) == (0.75, ["two-forgotten"])


@pytest.mark.parametrize(("hoeffding", "union"), [(0, 0), (1, 9), (1, 1), (0.5, 1)])
def test_trivial_bounds_get_no_follow_through(hoeffding, union):
    assert graded(hoeffding=hoeffding, union=union)[0] == 0.5


def test_ties_do_not_count_and_bounds_above_one_may_be_capped():
    task = EXERCISE.from_instance({"n": 4, "errors": 3, "epsilon": 0.5, "dichotomies": 5})
    assert task.grade({"tail": "1/7", "hoeffding": 1, "union": 1}).score == 1
    assert "not-strict" in task.grade({"tail": 1}).codes


def test_a_tiny_tail_is_not_zero():
    task = EXERCISE.from_instance({"n": 1000, "errors": 500, "epsilon": 0.99, "dichotomies": 5})
    assert task.grade(task.solution()).score == 1
    assert task.grade({**task.solution(), "tail": 0}).codes == ["not-positive"]


@pytest.mark.parametrize(
    ("change", "message"),
    [({"errors": 151}, "at most 2n = 150"), ({"n": 1, "errors": 1}, "only 4 dichotomies")],
)
def test_bad_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})


def test_a_union_bound_may_build_on_1_only_where_1_is_a_right_hoeffding_bound():
    def union_counts(n):
        instance = {"n": n, "errors": 5, "epsilon": 0.5, "dichotomies": 7}
        task = sp.exercise("split-deviation").from_instance(instance)
        return "union-follows" in task.grade({"hoeffding": 1, "union": 7}).codes

    assert union_counts(5)
    assert not union_counts(100)
