import math

import pytest

import shatterproof as sp
from shatterproof.reference.growth_functions import FAMILIES
from shatterproof.verification.checks import verify_tasks
from support.exercises import marked, own

EXERCISE = sp.exercise("growth-function")


@pytest.mark.parametrize(
    ("family", "k", "values", "dimension"),
    [
        ("ray-and-intervals", 0, [4, 5, 6], 1),
        ("intervals", 1, [7, 11, 16], 2),
        ("half-planes", None, [8, 14, 22], 3),
        ("convex-sets", None, [8, 16, 32], math.inf),
    ],
)
def test_the_classical_growth_functions(family, k, values, dimension):
    task = own(EXERCISE, family=family, k=k, sizes=[3, 4, 5])
    answer = {"values": values, "break_point": dimension + 1, "vc_dimension": dimension}
    assert task.grade(answer).score == 1


def test_infinity_may_be_typed_and_is_wrong_for_a_finite_dimension():
    answer = {"break_point": "∞", "vc_dimension": "unendlich"}
    assert own(EXERCISE, family="finite-unions", sizes=[3]).grade(answer).score == 1 / 4
    assert own(EXERCISE, family="half-planes", sizes=[3]).grade(answer).score == 0


def test_the_dimension_follows_the_break_point_only_after_real_work():
    task = own(EXERCISE, family="half-planes", sizes=[3, 5])
    slipped = {"break_point": 5, "vc_dimension": 4}
    assert marked(task, {"values": [8, 22], **slipped}) == (
        7 / 8,
        ["wrong-break-point", "follows-break-point"],
    )
    assert task.grade({"values": [8, 32], **slipped}).score == 3 / 8
    assert task.grade(slipped).score == 0


def test_every_family_has_its_texts_at_every_extreme():
    tasks = [
        own(EXERCISE, family=name, k=k, sizes=[1, 7, 1000])
        for name, family in FAMILIES.items()
        for k in ([None] if family.smallest_k is None else [family.smallest_k, 50])
    ]
    for start in range(0, len(tasks), 3):
        assert verify_tasks(tasks[start : start + 3]).failures == ()


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({"family": "interval", "k": 1, "sizes": [3]}, "mean 'intervals'"),
        ({"family": "arcs", "sizes": [3]}, "k of at least 1"),
        ({"family": "half-planes", "k": 2, "sizes": [3]}, "Leave k out"),
    ],
)
def test_a_bad_instance_is_refused_with_the_cause(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize("settings", [{"largest_k": 2, "sizes": 1}, {"largest_k": 12, "sizes": 8}])
def test_settings_at_their_extremes(settings):
    failures = sp.verify(EXERCISE, seeds=2, settings=settings).failures
    assert [failure for failure in failures if "applies to no variant" not in failure] == []


@pytest.mark.parametrize(
    ("settings", "families"),
    [
        ({}, {"intervals", "ray-and-intervals", "polynomials", "arcs", "nearly-constant"}),
        ({"difficulty": "easy"}, {"few-positives", "periodic"}),
        ({"difficulty": "hard"}, {"ray-per-line", "interval-per-line"}),
        ({"family": "convex-sets"}, {"convex-sets"}),
    ],
)
def test_the_settings_choose_the_families(settings, families):
    assert {EXERCISE.generate(s, **settings).instance["family"] for s in range(60)} == families


def test_the_formula_for_one_interval_with_more_ends_is_taken_for_exactly_k():
    task = own(EXERCISE, family="intervals", k=3, sizes=[8, 9, 12])
    values = [math.comb(n + 1, 6) + 1 for n in (8, 9, 12)]
    assert "exactly-for-at-most" in task.grade({"values": values}).codes
