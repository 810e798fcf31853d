import math
from itertools import product

import numpy as np
import pytest

import shatterproof as sp

EXERCISE = sp.exercise("ghost-sample")
# Two tosses of a fair coin: the error rates are 0, 1/2 and 1.
COIN = {"probabilities": ["1/2", "1/2"], "error_table": [[1, 0]], "n": 2, "epsilon": 0.4}


def in_floats(probabilities, error_table, n, epsilon):
    p, table = np.array(probabilities), np.array(error_table)
    samples = np.array(list(product(range(len(p)), repeat=n)))
    chance, rates = p[samples].prod(axis=1), table[:, samples].mean(axis=2)
    in_b = (abs(rates - (table @ p)[:, None]) > epsilon).any(axis=0)
    in_a = (abs(rates[:, :, None] - rates[:, None, :]) > epsilon / 2).any(axis=0)
    return {
        "p_b": chance @ in_b,
        "p_a": chance @ in_a @ chance,
        "smallest_n": math.ceil(2 * math.log(4) / epsilon**2),
    }


@pytest.mark.parametrize(("points", "hypotheses", "n"), list(product((3, 5), (2, 3), (2, 3, 4))))
def test_enumeration_in_floats_earns_full_marks(points, hypotheses, n):
    for seed in range(3):
        task = EXERCISE.generate(seed, points=points, hypotheses=hypotheses, n=n)
        answer = in_floats(**task.instance)
        assert task.grade(answer).score == 1
        assert 0 < answer["p_a"] < 1
        assert 0 < answer["p_b"] < 1


def test_enumeration_in_floats_passes_the_edge_cases():
    for case in EXERCISE.function.edge_cases(EXERCISE.settings()):
        task = EXERCISE.from_instance(case.model_dump(mode="json"))
        assert task.grade(in_floats(**task.instance)).score == 1


@pytest.mark.parametrize(
    ("change", "score", "code"),
    [
        ({}, 1, "correct"),
        ({"p_a": "3/8"}, 0.6, "complement"),
        ({"p_a": 0.63}, 0.6, "rounded-too-coarsely"),
        ({"smallest_n": 17}, 0.8, "rounded-down"),
        ({"smallest_n": 9}, 0.8, "two-forgotten"),
        ({"p_b": None}, 0.6, "part-missing"),
    ],
)
def test_diagnoses(change, score, code):
    answer = {"p_b": 0.5, "p_a": "5/8", "smallest_n": 18, **change}
    result = EXERCISE.from_instance(COIN).grade(answer)
    assert (result.score, result.codes) == (score, [code])


def test_a_deviation_on_the_threshold_does_not_count():
    task = EXERCISE.from_instance({**COIN, "epsilon": 0.5})
    assert task.solution()["p_b"] == 0
    assert "not-strict" in task.grade({"p_b": 0.5}).codes


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"probabilities": [0.5, 0.4]}, "add up to 9/10"),
        ({"error_table": [[1, 0], [1]]}, "row 2 of error_table"),
        ({"error_table": [[1, -1]]}, "entry 2"),
        ({"probabilities": [0.25] * 4, "error_table": [[1, 0, 0, 0]], "n": 20}, "Lower n"),
    ],
)
def test_bad_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**COIN, **change})
