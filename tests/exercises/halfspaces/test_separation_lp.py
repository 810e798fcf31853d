import json

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("separation-lp")
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}
ROWS = [[3, 0, -1], [5, 4, -1], [-1, 0, 1], [1, -4, 1]]


def test_a_students_float_function_earns_full_marks():
    for task in hidden_tasks(EXERCISE, seeds=25):
        answer = oracles.separation_lp(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize("settings", [{"dimension": 1, "size": 2}])
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(
    ("instance", "message"), [({"points": [1, 2, 3], "labels": [1, -1, 1]}, "not separable")]
)
def test_faulty_own_instances(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (
            {"A": [[2, -8, 2], ROWS[0], [-0.5, 0, 0.5], ROWS[1]], "b": [2, 1, 0.5, 7]},
            (1, "correct"),
        ),
        ({"b": [0, 0, 1, 1]}, (1, "correct")),
        ({"c": [-3, 0, 1]}, (1, "correct")),
        ({"c": [1, 0, 0]}, (0.75, "unbounded")),
        ({"c": [0] * 4}, (0.75, "length-of-c")),
        ({"b": [1, 1, 0, 1]}, (0.75, "bound-too-low")),
        ({"b": [1, 1, 1]}, (0.75, "length-of-b")),
        ({"A": [*ROWS[:3], [1, 4, 1]]}, (0.5, "wrong-row")),
        ({"A": ROWS[:3], "b": [1] * 3}, (0.5, "row-missing")),
        ({"A": [[0, 0, 0]] * 4}, (0, "wrong-row rest-needs-matrix")),
        ({"A": [[1] * 5] * 4}, (0, "wrong-width rest-needs-matrix")),
    ],
)
def test_diagnoses(change, expected):
    answer = {"A": ROWS, "b": [1] * 4, "c": [0] * 3, **change}
    assert outcome(own(EXERCISE, **SAMPLE), **answer) == expected
