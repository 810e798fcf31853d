from itertools import pairwise, product
from statistics import fmean

import numpy as np
import pytest

import shatterproof as sp
from support.sat_oracles import LECTURE, correct, function_scores, planted, rc2_optimum, sample

EXERCISE = sp.exercise("reduction-round-trip")
TASK = EXERCISE.from_instance(LECTURE)


def followed_through(w, instance=LECTURE):
    count = correct(w, sample(instance["variables"], instance["clauses"]))
    return {"w": w, "correct": count, "assignment": [x >= 0 for x in w]}


def test_solution_earns_full_marks_on_1000_seeds():
    for seed in range(1000):
        task = EXERCISE.generate(seed)
        solution, clauses = task.solution(), task.instance["clauses"]
        assert task.grade(solution).score == 1
        if seed < 100:
            assert solution == followed_through(solution["w"], task.instance)
            assert solution["correct"] == rc2_optimum(clauses) + 4 * len(clauses)


@pytest.mark.parametrize(
    "instance",
    [
        LECTURE,
        {"variables": 3, "clauses": [[1, 2]]},
        {"variables": 3, "clauses": [[1, 2], [2, 1], [1, -2], [-1, 3], [-1, -3], [-1, -3]]},
    ],
)
def test_exactly_the_optimal_weights_earn_full_marks(instance):
    task = EXERCISE.from_instance(instance)
    answers = [followed_through(w, instance) for w in product(range(-3, 4), repeat=3)]
    best = max(answer["correct"] for answer in answers)
    for answer in answers:
        mixed = min(answer["w"]) < 0 < max(answer["w"])
        expected = 1 if answer["correct"] == best else 0.4 if mixed else 0
        assert task.grade(answer).score == expected


@pytest.mark.parametrize(
    ("answer", "score", "codes"),
    [
        ({"w": ["1e-900", "-1e-900", "1e-900"]}, 1, ["correct"]),
        (
            {"w": [0.1 + 0.2, -0.3, 0.3]},
            0,
            ["w-not-optimal", "unequal-sizes", "wrong-count", "formula-misapplied", "alpha-alone"],
        ),
        ({"correct": None}, 0.8, ["part-missing"]),
        ({"correct": 4}, 0.8, ["wrong-count", "negatives-forgotten"]),
        ({"assignment": [0, 1, 0]}, 0.8, ["alpha-inverted"]),
        ({"assignment": [1, 1, 1]}, 0.8, ["not-alpha"]),
        (
            {"w": [1, -1, 0], "correct": 15, "assignment": [1, 0, 0]},
            0.2,
            ["w-not-optimal", "zero-weight", "alpha-at-zero"],
        ),
        (followed_through([1, 1, 1]), 0, ["w-not-optimal", "trivial-w"]),
    ],
)
def test_parts_and_diagnoses(answer, score, codes):
    result = TASK.grade({**followed_through([1, -1, 1]), **answer})
    assert (result.score, result.codes) == (score, codes)


def test_copying_and_all_ones_earn_little():
    tasks = [EXERCISE.generate(seed) for seed in range(200)]
    assert fmean(task.grade(friend.solution()).score for task, friend in pairwise(tasks)) < 0.05
    assert {task.grade(followed_through([1] * 7, task.instance)).score for task in tasks} == {0}


def test_above_30_variables_the_optimum_must_be_stated_and_may_be_beaten():
    clauses, bits = planted(40)
    instance = {"variables": 40, "clauses": clauses}
    answer = followed_through([bit - 0.5 for bit in bits], instance)
    with pytest.raises(sp.ShatterproofError, match="state optimum"):
        EXERCISE.from_instance(instance)
    assert EXERCISE.from_instance({**instance, "optimum": 80}).grade(answer).score == 1
    result = EXERCISE.from_instance({**instance, "optimum": 79}).grade(answer)
    assert (result.status, result.codes) == ("needs-review", ["better-than-optimum"])


def test_a_numpy_function_earns_full_marks():
    def round_trip(variables, clauses):
        points, labels = map(np.array, zip(*sample(variables, clauses.tolist()), strict=True))
        candidates = np.array(list(product((0.25, -0.25), repeat=variables)))
        counts = ((candidates @ points.T >= 0) == (labels > 0)).sum(axis=1)
        w = candidates[counts.argmax()]
        return w, counts.max(), w >= 0

    assert function_scores(EXERCISE, round_trip) == {1}
