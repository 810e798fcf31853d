import json

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("rescale-separator")
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}


@pytest.mark.parametrize("settings", [{}, {"dimension": 6, "largest_weight": 99}])
def test_a_students_float_function_earns_full_marks(settings):
    for task in hidden_tasks(EXERCISE, seeds=25, **settings):
        answer = oracles.rescale(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize(
    "settings",
    [{"dimension": 6, "size": 3, "largest_weight": 2}, {"size": 60, "largest_weight": 2}],
)
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({**SAMPLE, "w": [1, 0], "u": 1}, "misclassify point 3"),
        ({"points": [1], "labels": [1], "w": [1], "u": 0}, "both classes"),
    ],
)
def test_faulty_own_instances(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"u_prime": 8, "gamma": 0.5, "v": [6, 8, 16]}, (1, "correct")),
        ({"v": [1, 1, 2], "w_hat": [0.7071, 0.7071], "u_hat": 2.1213}, (1, "correct")),
        ({"gamma": 6, "v": [0.5, 0.6667, 1]}, (0.8, "gamma-is-gap follow-through")),
        ({"gamma": 1e9, "v": [0, 0, 0]}, (0.6, "gamma-too-large v-infeasible")),
        ({"u_prime": 9, "gamma": 1e-9}, (0.6, "threshold-not-moved gamma-needs-threshold")),
        ({"u_prime": "20/3", "gamma": 2.3334}, (1, "correct rounding-forgiven")),
        ({"u_prime": 6.1, "gamma": 9 - 6.1 + 4e-16}, (1, "correct")),
        (
            {"u_prime": 9, "gamma": 1, "v": [3, 4, 9]},
            (0.4, "threshold-not-moved gamma-needs-threshold v-infeasible nothing-rescaled"),
        ),
        ({"gamma": 0}, (0.8, "gamma-not-positive")),
        ({"gamma": 0.1, "v": [0.3, 0.4, 0.6]}, (0.8, "multiplied-by-gamma")),
        ({"w_hat": ["3/7", "4/7"], "u_hat": "9/7"}, (0.8, "not-unit-length follow-through")),
        ({"w_hat": [0.601, 0.799]}, (0.8, "too-few-decimals")),
        (
            {"v": [0, 1, 0], "w_hat": [0, 1], "u_hat": 0},
            (0.4, "v-infeasible wrong-direction wrong-u-hat"),
        ),
    ],
)
def test_diagnoses(change, expected):
    task = own(EXERCISE, points=[[3, 0], [5, 4], [1, 0]], labels=[1, 1, -1], w=[3, 4], u=9)
    answer = {"u_prime": 6, "gamma": 3, "v": [1, 1.3333, 2], "w_hat": [0.6, 0.8], "u_hat": 1.8}
    assert outcome(task, **{**answer, **change}) == expected


def test_four_decimals_of_v_are_enough_however_far_apart_the_points_are():
    task = own(EXERCISE, points=[1000, 7000], labels=[-1, 1], w=[1], u=7000)
    answer = {"u_prime": 4000, "gamma": 3000, "v": [0.0003, 1.3333], "w_hat": [1], "u_hat": 7000}
    assert outcome(task, **answer) == (1, "correct rounding-forgiven")
    assert outcome(task, **{**answer, "v": [0.0002, 1.3333]}) == (0.8, "v-infeasible")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"u_prime": 8.5, "gamma": 0.5}, (0.6, "threshold-off-centre gamma-not-widest")),
        ({"u_prime": 5, "gamma": 2}, (0.8, "threshold-off-centre follow-through")),
        ({"gamma": 0.6}, (0.8, "gamma-is-distance")),
    ],
)
def test_the_widest_margin(change, expected):
    points = [[3, 0], [5, 4], [1, 0]]
    task = own(EXERCISE, points=points, labels=[1, 1, -1], w=[3, 4], u=9, widest=True)
    assert outcome(task, **{**task.solution(), **change}) == expected
