import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

import shatterproof as sp
from shatterproof.core.randomness import RandomSource
from shatterproof.core.verdict import Verdict

CONTRACT = {
    "separating-hyperplane": ({"points", "labels"}, {"w", "u"}),
    "max-e2-sat": ({"variables", "clauses"}, {"assignment"}),
    "reduction-sample": ({"variables", "clauses"}, {"points", "labels"}),
    "reduction-round-trip": ({"variables", "clauses"}, {"w", "correct", "assignment"}),
    "failure-probability": ({"n", "vc_dimension", "epsilon", "growth"}, {"delta"}),
    "generalization-bound": ({"n", "vc_dimension", "delta", "growth"}, {"epsilon"}),
    "sample-size": ({"vc_dimension", "epsilon", "delta", "growth"}, {"n"}),
}


@pytest.mark.parametrize("name", CONTRACT)
def test_the_contract_names_hold(name):
    task = sp.exercise(name).generate(seed=1)
    assert (set(task.instance), set(task.solution())) == CONTRACT[name]
    assert task.instance == sp.exercise(name).generate(seed="1").instance
    again = sp.exercise(name).from_instance(json.loads(json.dumps(task.instance)))
    result = again.grade(json.loads(json.dumps(task.solution())))
    assert (result.score, result.status, result.codes[0]) == (1.0, "correct", "correct")


def test_unreadable_blank_and_wrong_are_told_apart():
    task = sp.exercise("sample-size").generate()
    statuses = [task.grade(answer).status for answer in ({"n": "many"}, {}, {"n": 1})]
    assert statuses == ["invalid", "missing", "wrong"]


def test_an_unreadable_part_does_not_cost_the_readable_ones():
    task = sp.exercise("reduction-round-trip").generate()
    unreadable = task.grade({**task.solution(), "assignment": "?"})
    blank = task.grade({**task.solution(), "assignment": None})
    assert (unreadable.status, blank.status) == ("invalid", "partial")
    assert 0 < unreadable.score == blank.score < 1
    assert "part-missing" not in unreadable.codes


@pytest.mark.parametrize("grader", [lambda i, n: 1 / 0, lambda i, n: Verdict(Fraction(2))])
def test_a_failing_grader_is_never_a_zero(grader):
    result = replace(sp.exercise("sample-size"), grader=grader).generate().grade({"n": 5})
    assert (result.status, result.score, result.codes) == ("needs-review", None, ["grader-error"])


def test_an_authors_slips_get_a_suggestion():
    with pytest.raises(sp.ShatterproofError, match="Did you mean 'sample-size'"):
        sp.exercise("sample_size")
    with pytest.raises(sp.ShatterproofError, match="Did you mean 'dimension'"):
        sp.exercise("separating-hyperplane").generate(dimensions=3)
    with pytest.raises(sp.ShatterproofError, match="Choose en or de"):
        sp.exercise("sample-size").generate().statement("fr")


def test_draws_are_uniform():
    source = RandomSource("uniform")
    orders = Counter(tuple(source.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert 880 < min(orders.values()) <= max(orders.values()) < 1120
