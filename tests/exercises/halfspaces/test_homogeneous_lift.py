import json

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("homogeneous-lift")
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}


def test_a_students_float_function_earns_full_marks():
    for task in hidden_tasks(EXERCISE, seeds=25):
        answer = oracles.lift(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize("settings", [{"dimension": 6, "size": 60, "largest_weight": 2}])
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(("instance", "message"), [({**SAMPLE, "w": [0, 0], "u": 0}, "w is 0")])
def test_faulty_own_instances(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    ("lifted", "w_lifted", "expected"),
    [
        ([[3, 4, 1], [1, 2, 1]], [4, -6, -10], (1, "correct")),
        ([[-1, 1, 2], [-1, 3, 4]], [5, 2, -3], (1, "correct")),
        ([[1, 2, 3], [3, 4, 3]], [2, -3, -1.6667], (1, "correct rounding-forgiven")),
        ([[1, 2, -1], [3, 4, -1]], [2, -3, -5], (0.33, "sign-of-u")),
        ([[1, 2, 1], [3, 4, 1]], [-2, 3, 5], (0.33, "flipped-sign")),
        ([[1, 2, 1], [3, 4, 1]], [2, -3, -5.01], (0.33, "not-equivalent")),
        ([[1, 2, 1], [3, 4, 1]], [0, 0, 0], (0.33, "not-equivalent")),
        ([[1, 2, -1], [3, 5, -1]], [2, -3, 5], (0.67, "points-changed")),
        (None, [-5, 2, -3], (0.67, "part-missing")),
    ],
)
def test_diagnoses(lifted, w_lifted, expected):
    task = own(EXERCISE, points=[[1, 2], [3, 4]], labels=[-1, -1], w=[2, -3], u=5)
    assert outcome(task, lifted=lifted, w_lifted=w_lifted) == expected
