import json

import pytest

import shatterproof as sp
from support import vc_oracle as oracle
from support.exercises import own

EXERCISE = sp.exercise("generalization-bound")
GROWTHS = ("sauer", "power", "euler")


def expected(task, **changes):
    value = oracle.omega(**{**task.instance, **changes})
    return value if isinstance(value, int) else oracle.mp.nstr(value, 12, max_fixed=0, min_fixed=0)


def test_draws_on_which_slips_hide_are_unfair():
    def fair(**instance):
        return EXERCISE.fair(own(EXERCISE, n=10_000, delta=0.05, **instance).model)

    assert fair(vc_dimension=5)
    assert not fair(vc_dimension=1)  # Sauer's bound is N + 1 here, like the polynomial one.
    assert not fair(vc_dimension=2)  # m(N) is a quarter of m(2N).
    assert not fair(vc_dimension=100)  # The factor 4 hardly shows.


def test_omega_is_never_capped():
    assert own(EXERCISE, n=30, vc_dimension=3, delta=0.1).grade(1).score == 0


@pytest.mark.parametrize(
    "instance",
    [
        {"n": 10**15, "vc_dimension": 3000, "delta": "1e-400", "growth": "power"},
        {"n": 5, "vc_dimension": 10, "delta": 0.9, "growth": "euler"},
        {"n": 1, "vc_dimension": 1, "delta": 0.999, "growth": "euler"},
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
        ({"delta": 1}, "delta: must lie strictly between 0 and 1"),
        ({"n": 2.5}, "whole number"),
        ({"n": True}, "n: "),
        ({"growth": "cubic"}, "sauer"),
        ({"n": 2, "vc_dimension": 5, "growth": "euler"}, "only if 2n is at least"),
    ],
)
def test_bad_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **{**EXERCISE.generate(0).instance, **change})


def test_a_size_may_be_written_as_yaml_reads_it():
    assert own(EXERCISE, n="1e6", vc_dimension=3, delta="5%").instance["n"] == 10**6


@pytest.mark.parametrize("growth", GROWTHS)
@pytest.mark.parametrize("most", [4, 25])
@pytest.mark.parametrize("settings", [{"max_n": 10**4}, {"max_n": 10**9}])
def test_extreme_settings(settings, most, growth):
    task = EXERCISE.generate(0, growth=growth, max_vc_dimension=most, **settings)
    assert task.instance["growth"] == growth
    assert task.instance["vc_dimension"] <= most
    assert task.grade(expected(task)).score == 1
