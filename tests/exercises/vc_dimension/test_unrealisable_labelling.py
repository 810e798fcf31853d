from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.linalg import null_space
from scipy.optimize import linprog

import shatterproof as sp
from shatterproof.verification.checks import verify_tasks
from support.exercises import hidden_tasks, marked, own

EXERCISE = sp.exercise("unrealisable-labelling")
SQUARE = [[0, 0], [2, 0], [2, 2], [0, 2]]


@pytest.mark.parametrize("dimension", [2, 3, 8])
def test_a_null_space_from_scipy_is_accepted(dimension):
    for task in hidden_tasks(EXERCISE, dimension=dimension):
        for a in null_space(np.insert(np.array(task.instance["points"], float), 0, 1, axis=1).T).T:
            # numpy prints eight decimals, and students copy those.
            for given in (a, a.round(8)):
                assert task.grade({"a": given, "labels": np.where(a > 0, 1, -1)}).score == 1


def test_exactly_the_labellings_that_a_linear_program_cannot_realise_are_accepted():
    for task in hidden_tasks(EXERCISE, dimension=2)[8:]:
        rows = np.insert(np.array(task.instance["points"], float), 0, 1, axis=1)
        for labels in product((-1, 1), repeat=4):
            signed = -np.array(labels)[:, None] * rows
            infeasible = linprog([0] * 3, signed, [-1] * 4, bounds=(None, None)).status == 2
            assert task.grade({"labels": labels}).score == infeasible / 2


@pytest.mark.parametrize(
    ("a", "code"),
    [
        ([-7, 7, -7, 7], None),
        (["1e-900", "-1e-900", "1e-900", "-1e-900"], None),
        ([0.3333, Fraction(-1, 3), 0.3333, -0.3333], None),
        ([1e-12, 0, 0, 0], "no-dependence"),
        ([1e-5, -1e-5, 2e-5, -2e-5], "no-dependence"),
        ([1000, -1000, 1001, -1001], "near-miss"),
        ([1, 1, 1, -1], "moved-term"),
        ([0, 1, -1, 1], "bias-forgotten"),
    ],
)
def test_a_dependence_may_have_any_scale_but_must_be_one(a, code):
    score, codes = marked(own(EXERCISE, points=SQUARE), {"a": a})
    assert (score == 0.5) if code is None else (score == 0 and code in codes)


def test_labels_follow_a_dependence_without_bias_but_no_arbitrary_vector():
    task = own(EXERCISE, points=SQUARE)
    labels = [1, 1, -1, 1]
    assert task.grade({"a": [0, 1, -1, 1], "labels": labels}).score == 0.5
    assert task.grade({"a": [1, 1, -3, 1], "labels": labels}).score == 0
    assert task.grade({"a": [1, 0, 0, 0], "labels": labels}).score == 0


@pytest.mark.parametrize(
    ("instance", "message"), [({"points": SQUARE[:3]}, "In dimension 2, give 4")]
)
def test_a_bad_instance_is_refused_with_the_cause(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize("instance", [{"points": [0, 1, ["1/3"]]}, {"points": [[0, 0]] * 4}])
def test_an_unusual_instance_can_be_assigned(instance):
    assert verify_tasks([own(EXERCISE, **instance)]).failures == ()


@pytest.mark.parametrize("settings", [{"dimension": 2}, {"dimension": 8}])
def test_settings_at_their_extremes(settings):
    failures = sp.verify(EXERCISE, seeds=2, settings=settings).failures
    assert [failure for failure in failures if "applies to no variant" not in failure] == []
