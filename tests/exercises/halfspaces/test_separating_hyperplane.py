import json
import random
from fractions import Fraction

import numpy as np
import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("separating-hyperplane")
# For w = (1, 0): q = 1, p = 3, B = 10 and τ = 0.0005 + 1e-11.
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}
TASK = EXERCISE.from_instance(SAMPLE)


def test_the_solution_earns_full_marks_on_1000_seeds():
    for seed in range(1000):
        task = EXERCISE.generate(seed)
        assert task.grade(task.solution()).score == 1
        assert oracles.exact_errors(task.instance, **task.solution()) == 0


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("dimension", "size"), [(1, 5), (2, 12), (2, 60), (3, 20), (6, 30)])
def test_the_lp_recipe_is_accepted_as_floats_and_at_four_decimals(dimension, size, difficulty):
    for seed in range(20):
        task = EXERCISE.generate(seed, dimension=dimension, size=size, difficulty=difficulty)
        answer = oracles.separate(*oracles.arrays(task))
        assert task.grade(answer).score == 1
        assert task.grade({name: np.round(x, 4) for name, x in answer.items()}).score == 1


@pytest.mark.parametrize("exponent", [-300, -30, -5, 0, 7, 300])
def test_scale_changes_no_verdict_on_exact_answers(exponent):
    def score(w, u):
        return TASK.grade({"w": [f"{x}e{exponent}" for x in w], "u": f"{u}e{exponent}"}).score

    assert score([1, 0], 3) == score([1, 0], 1.001) == score([4, -1], 7) == 1
    assert score([1, 0], 1) == score([0, 1], 0) == score([-1, 0], -2) == score([1, 0], 4) == 0


@pytest.mark.parametrize(
    ("w", "u", "codes"),
    [
        ([1, 0], "3.00050000001", ["correct", "threshold-forgiven"]),
        ([1, 0], 3.0000000000000004, ["correct"]),
        ([1, 0], "3.00050000002", ["wrong-side", "near-miss"]),
        ([1000, 0], "3000.001", ["wrong-side", "near-miss"]),
        ([1, 0], 0.999, ["wrong-side", "near-miss"]),
        ([1, 0], 1, ["wrong-side", "negative-on-boundary"]),
        ([1, 1], 3, ["wrong-side", "negative-on-boundary"]),
        ([1, 1], 3.0001, ["wrong-side", "near-miss"]),
        ([0, 0], 0, ["zero-w"]),
        ([0, 0], 1e-9, ["zero-w"]),
        ([0, 1e-12], 1e-12, ["wrong-side"]),
        ([-1, 0], -2, ["wrong-side", "flipped-sign"]),
        ([1, 0], -2, ["wrong-side", "sign-of-u"]),
        ([1, 0], 4, ["wrong-side", "threshold-off"]),
    ],
)
def test_diagnoses(w, u, codes):
    result = TASK.grade({"w": w, "u": u})
    assert (result.codes, result.score) == (codes, "correct" in codes)


def test_the_point_on_the_wrong_side_is_named_and_flagged():
    result = TASK.grade({"w": [1, 0], "u": 4})
    assert "Point 1, $(3,\\, 0)$" in result.feedback()
    plane = TASK.plane(result.reading.values)
    assert [point.flagged for point in plane.points] == [True, False, False, False]
    assert plane.draggable == ("w", "u")
    assert not any(
        point.flagged for point in TASK.plane({"w": (1, 0), "u": Fraction("3.0001")}).points
    )


def many_points():
    rng = random.Random(1)
    points = [[rng.gauss(0, 1) for _ in range(4)] for _ in range(3000)]
    return points, [1 if x[0] - 2 * x[1] + 0.3 * x[3] > 0.1 else -1 for x in points]


HARD_FOR_FLOATS = {
    "gap": ([[0, 0], [2, 2], [1, 1.000000001], [5, 9]], [1, 1, -1, -1]),
    "offset": (
        [[10**12 + i, 10**12 + j] for i, j in [(0, 0), (3, 2), (1, 1), (0, 3)]],
        [1, 1, -1, -1],
    ),
    "tiny": ([[1e-200], [2e-200]], [1, -1]),
    "duplicates": ([[1, 2], [1, 2], [0, 0], [0, 0]], [1, 1, -1, -1]),
    "positives": ([[0, 0], [1, 2]], [1, 1]),
    "negatives": ([[0, 0]], [-1]),
    "thousands": many_points(),
}


@pytest.mark.parametrize("name", HARD_FOR_FLOATS)
def test_own_samples_are_decided_exactly(name):
    sample = dict(zip(("points", "labels"), HARD_FOR_FLOATS[name], strict=True))
    task = EXERCISE.from_instance(sample)
    solution = json.loads(json.dumps(task.solution()))
    assert task.grade(solution).score == 1
    assert oracles.exact_errors(sample, **solution) == 0
    assert task.grade({**solution, "u": round(Fraction(str(solution["u"])), 4)}).score == 1


@pytest.mark.parametrize(
    ("points", "labels", "message"),
    [
        ([[9, 0], [0, 0], [0.2, 0.2], [0.1, 0.1]], [1, 1, 1, -1], "points 2, 3 meets .* point 4"),
        ([[1, 2], [1, 2]], [1, -1], "not separable.*point 1 meets .* point 2"),
        ([[1, 2], [1]], [1, -1], "point 2 has 1 coordinates"),
        ([[1, 2]], [1, -1], "one label per point"),
        ([[1], [2]], [1, 0], "labels, entry 2: a label is 1 or -1"),
        ([], [], "0 points"),
    ],
)
def test_faulty_samples_are_refused(points, labels, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({"points": points, "labels": labels})


def test_a_students_float_function_earns_full_marks():
    for task in hidden_tasks(EXERCISE, seeds=25):
        answer = oracles.separate(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize(
    "settings",
    [
        {"dimension": 1, "size": 1000, "difficulty": "easy"},
        {"dimension": 10, "size": 1000, "difficulty": "hard"},
        {"dimension": 10, "size": 2},
    ],
)
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


def line(positives, negatives):
    labels = [1] * len(positives) + [-1] * len(negatives)
    return EXERCISE.from_instance({"points": [*positives, *negatives], "labels": labels})


def test_the_tolerance_for_u_never_covers_a_w_that_mixes_the_classes():
    sample = {"points": [[1, 1], ["1.00001", 0]], "labels": [1, -1]}
    result = EXERCISE.from_instance(sample).grade({"w": [1, 0], "u": "1.00002"})
    assert (result.score, result.codes) == (0, ["wrong-side", "flipped-sign"])


@pytest.mark.parametrize(("u", "code"), [("3.05", "near-miss"), ("3.0501", "threshold-off")])
def test_a_near_miss_ends_at_two_decimals(u, code):
    assert TASK.grade({"w": [1, 0], "u": u}).codes == ["wrong-side", code]


def test_a_w_that_ties_the_classes_is_not_told_that_only_u_is_off():
    assert TASK.grade({"w": [1, 1], "u": 20}).codes == ["wrong-side"]


@pytest.mark.parametrize(
    ("positives", "negatives", "u", "code"),
    [
        ([1], [], 1.005, "near-miss"),
        ([1], [], 5, "sign-of-u"),
        ([], [1], 0.995, "near-miss"),
        ([], [1], 1, "negative-on-boundary"),
        ([], [1], 0.5, "threshold-off"),
    ],
)
def test_a_sample_of_one_class_is_diagnosed_and_never_as_flipped(positives, negatives, u, code):
    assert line(positives, negatives).grade({"w": [1], "u": u}).codes == ["wrong-side", code]


def test_a_forgiven_threshold_names_the_first_lowest_positive_point():
    [finding] = line([7, 3, 3], [0]).grade({"w": [1], "u": 3.0001}).verdict.findings
    assert (finding.code, finding.facts["point"]["i"]) == ("threshold-forgiven", 2)


@pytest.mark.parametrize(("u", "told"), [("3000.00000001", False), ("3000.00000002", True)])
def test_only_float_noise_is_forgiven_in_silence(u, told):
    result = TASK.grade({"w": [1000, 0], "u": u})
    assert (result.score, "threshold-forgiven" in result.codes) == (1, told)


def test_feedback_counts_all_wrong_points_and_shows_three():
    facts = line([1, 2, 3, 4, 5], [0]).grade({"w": [1], "u": 9}).verdict.findings[0].facts
    assert (facts["count"], [point["i"] for point in facts["shown"]]) == (5, [1, 2, 3])
