import json
import math

import pytest

import shatterproof as sp
from support import vc_oracle as oracle
from support.exercises import own

EXERCISE = sp.exercise("failure-probability")
GROWTHS = ("sauer", "power", "euler")


def expected(task, **changes):
    value = oracle.delta(**{**task.instance, **changes})
    return value if isinstance(value, int) else oracle.mp.nstr(value, 12, max_fixed=0, min_fixed=0)


def test_a_bound_above_one_may_be_given_as_one():
    task = own(EXERCISE, n=100, vc_dimension=1, epsilon=0.1)
    assert task.solution()["delta"] == pytest.approx(804 * math.exp(-1 / 8))
    assert [task.grade(value).score for value in (709.5, 1, 2, 0.5)] == [1, 1, 0, 0]
    assert EXERCISE.generate(0).grade(1).score == 0


@pytest.mark.parametrize(
    "instance",
    [
        {"n": 10**6, "vc_dimension": 3, "epsilon": 0.1},
        {"n": 10**6, "vc_dimension": 100, "epsilon": 0.01, "growth": "power"},
        {"n": 10**15, "vc_dimension": 5, "epsilon": 1e-6},
        {"n": 2, "vc_dimension": 10, "epsilon": 0.5},
    ],
)
def test_extreme_instances(instance):
    task = own(EXERCISE, **instance)
    assert task.grade(json.loads(json.dumps(task.solution(), allow_nan=False))).score == 1
    assert task.grade(expected(task)).score == 1
    for wrong in (0, "1e1150", 7):
        result = task.grade(wrong)
        assert result.score == 0
        assert result.feedback("de")
    assert len(task.worked_solution()) < 3000


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"n": 10**15}, "Lower n or epsilon"),
        ({"n": 10**6, "vc_dimension": 5000, "epsilon": 0.01}, "Lower vc_dimension"),
    ],
)
def test_bad_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **{**EXERCISE.generate(0).instance, **change})


@pytest.mark.parametrize("growth", GROWTHS)
@pytest.mark.parametrize("most", [4, 25])
@pytest.mark.parametrize("settings", [{"min_epsilon": 0.01}, {"min_epsilon": 0.25}])
def test_extreme_settings(settings, most, growth):
    task = EXERCISE.generate(0, growth=growth, max_vc_dimension=most, **settings)
    assert task.instance["growth"] == growth
    assert task.instance["vc_dimension"] <= most
    assert task.grade(expected(task)).score == 1
