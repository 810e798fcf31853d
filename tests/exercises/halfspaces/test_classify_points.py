import json

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("classify-points")
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}


def test_a_students_float_function_earns_full_marks():
    for task in hidden_tasks(EXERCISE, seeds=25):
        answer = oracles.evaluate(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize(
    "settings",
    [
        {"size": 5, "on_boundary": 3, "largest_weight": 2},
        {"dimension": 6, "size": 60, "on_boundary": 5, "largest_weight": 99},
    ],
)
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(("settings", "message"), [({"size": 5, "on_boundary": 4}, "2 below size")])
def test_settings_that_do_not_go_together(settings, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.generate(**settings)


@pytest.mark.parametrize(
    ("instance", "message"), [({**SAMPLE, "w": [1], "u": 0}, "one weight per coordinate")]
)
def test_faulty_own_instances(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    ("predictions", "error", "expected"),
    [
        ("+ + - -", "0.25", (1, "correct")),
        ("- + - -", "0.5", (0.25, "boundary-negative follow-through")),
        ("+ + - +", "0.5", (0.25, "wrong-predictions follow-through")),
        ("+ + - +", "0.25", (0.25, "wrong-predictions")),
        ("+ + + -", 0, (0, "sign-of-u threshold-ignored labels-copied wrong-error")),
        ("- - + -", "0.5", (0, "wrong-predictions wrong-error")),
        ("+ + - -", 1, (0.75, "error-count")),
        ("+ + - -", "75%", (0.75, "accuracy")),
        ("+ + - -", 0.251, (0.75, "wrong-error")),
        (None, "1/4", (0.25, "part-missing")),
    ],
)
def test_diagnoses(predictions, error, expected):
    # In floats, 0.1 + 0.7 falls short of 0.8.
    points = [[1, 1], [2, 3], [0, 1], [-9, 0]]
    task = own(EXERCISE, points=points, labels=[1, 1, 1, -1], w=[0.1, 0.7], u=0.8)
    assert outcome(task, predictions=predictions, error=error) == expected
