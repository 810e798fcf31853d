import json

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("fewest-errors")
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}


@pytest.mark.parametrize(
    "settings", [{"size": 8, "flips": 1}, {"dimension": 3, "size": 10, "flips": 1}]
)
def test_a_students_float_function_earns_full_marks(settings):
    for task in hidden_tasks(EXERCISE, seeds=25, **settings):
        answer = oracles.fewest_errors(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize(
    "settings", [{"dimension": 1, "size": 8, "flips": 2}, {"dimension": 3, "size": 40, "flips": 10}]
)
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(("settings", "message"), [({"size": 8}, "flips to at most 2")])
def test_settings_that_do_not_go_together(settings, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.generate(**settings)


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({"points": [[1, 2, 3, 4]], "labels": [1]}, "at most 3"),
        ({"points": [[1, 2, 3]] * 81, "labels": [1] * 81}, "at most 80"),
    ],
)
def test_faulty_own_instances(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    ("w", "u", "codes"),
    [
        (1, 3, "correct"),
        (2e-300, 9e-300, "correct"),
        (1, 2, "too-many-errors negative-on-boundary"),
        (1, 5.0000001, "too-many-errors near-miss"),
        (-1, -2.5, "too-many-errors flipped-sign"),
        (1, -2.5, "too-many-errors sign-of-u"),
        (0, 0, "too-many-errors zero-w"),
        (1, 3.5, "too-many-errors"),
    ],
)
def test_fewest_errors_has_no_tolerance(w, u, codes):
    task = own(EXERCISE, points=[1, 2, 3, 4, 5, 6], labels=[-1, -1, 1, -1, 1, 1])
    assert outcome(task, w=[w], u=u) == (codes == "correct", codes)


def test_an_answer_better_than_the_optimum_goes_to_review(monkeypatch):
    task = own(EXERCISE, **SAMPLE)
    monkeypatch.setattr(
        "shatterproof.graders.halfspaces.fewest_errors.fewest_errors", lambda *_: (0,)
    )
    result = task.grade({"w": [1, 0], "u": 2})
    assert result.status == "needs-review"
    assert "0 errors" in result.feedback()
