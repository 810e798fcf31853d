import json
import random
from fractions import Fraction

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("separable-or-not")
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}


@pytest.mark.parametrize("settings", [{}, {"dimension": 8, "size": 40}])
def test_a_students_float_function_earns_full_marks(settings):
    for task in hidden_tasks(EXERCISE, seeds=25, **settings):
        answer = oracles.decide(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize("settings", [{"dimension": 1, "size": 4}, {"dimension": 8, "size": 18}])
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(("settings", "message"), [({"dimension": 5}, "size to at least 12")])
def test_settings_that_do_not_go_together(settings, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.generate(**settings)


@pytest.mark.parametrize(
    ("weights", "code"),
    [
        ([2, 1, 3, 0], "correct"),
        ([2e-200, 1e-200, 3e-200, 0], "correct"),
        ([0.3333, 0.1667, 0.5, 0], "correct rounding-forgiven"),
        ([0.53452248, 0.26726124, 0.80178373, 1e-10], "correct"),
        ([0.33, 0.17, 0.5, 0], "means-differ"),
        ([2001, 999, 3000, 0], "means-differ"),
        ([1e-9, 1e-9, 2e-9, 0], "means-differ equal-weights"),
        ([2, 1, 1, 0], "unequal-totals"),
        ([2, 1, -3, 0], "negative-weight signed-weights"),
    ],
)
def test_farkas_vectors(weights, code):
    task = own(EXERCISE, points=[[0, 0], [3, 3], [1, 1], [0, 5]], labels=[1, 1, -1, -1])
    assert outcome(task, separable="nein", weights=weights) == ("correct" in code, code)


def test_feedback_on_a_farkas_vector_shows_the_means_as_the_student_would_get_them():
    task = own(EXERCISE, points=[[0, 0], [3, 1], [1, 1], [0, 5]], labels=[1, 1, -1, -1])
    for weights, positive, negative in [
        ([0.13, 0.37, 0.21, 0.29], r"(2.22,\, 0.74)", r"(0.42,\, 3.32)"),
        (["2/3", "1/3", 1, 0], r"(1,\, \frac{1}{3})", r"(1,\, 1)"),
        ([2 / 3, 1 / 3, 1, 0], r"(1,\, 0.33333333)", r"(1,\, 1)"),
    ]:
        feedback = task.grade({"separable": "no", "weights": weights}).feedback()
        assert f"${positive}$ and the negative ones ${negative}$" in feedback


def test_an_unreadable_separator_is_not_also_called_blank():
    task = own(EXERCISE, **SAMPLE)
    assert outcome(task, separable="yes", w=[1], u=2) == (0, "wrong-length")


def test_no_farkas_vector_is_accepted_for_a_sample_that_is_barely_separable():
    task = own(EXERCISE, points=[[0, 0], [2, 2], [1, 1 + 1e-12]], labels=[1, 1, -1])
    assert task.grade({"separable": "no", "weights": [1, 1, 2]}).score == 0
    assert task.solution()["separable"] == "yes"


def test_a_long_farkas_vector_of_long_fractions_is_judged():
    task = EXERCISE.generate(size=200, dimension=8)
    rng = random.Random(0)
    weights = [Fraction(rng.getrandbits(3900), rng.getrandbits(3900)) for _ in range(200)]
    assert outcome(task, separable="no", weights=weights) == (0, "unequal-totals")
