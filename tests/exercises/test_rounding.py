"""Over the catalogue: what rounding and floats may cost, and what is never put down to them."""

from fractions import Fraction

import numpy as np
import pytest
from scipy.linalg import null_space

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import marked

GRID = np.array([[3, 0], [5, 4], [1, 0], [-1, 4]])
LABELS = [1, 1, -1, -1]
# Points, and for w = (1, 0) a threshold above them all that version 1.0 forgave.
FINE = {
    "far": (GRID + 40_000, 40_006),
    "small": (GRID / 100_000, 0.00006),
    "small in one coordinate": (GRID / [100_000, 1], 0.00006),
}


def questions(points, u):
    sample = {"points": points.tolist(), "labels": LABELS}
    yield "separating-hyperplane", sample, {"w": [1, 0], "u": u}
    yield "separable-or-not", sample, {"separable": "yes", "w": [1, 0], "u": u}
    three = {"points": points[:3].tolist(), "labellings": [LABELS[:3]]}
    yield "shatter-points", three, {"weights": [[-u, 1, 0]]}


@pytest.mark.parametrize("data", FINE)
def test_a_threshold_above_all_points_is_wrong_and_on_an_old_pool_for_a_person(data):
    for name, instance, answer in questions(*FINE[data]):
        exercise = sp.exercise(name)
        task = exercise.from_instance(instance)
        assert task.grade(answer).status == "wrong"
        assert exercise.restore(task.instance).grade(answer).status == "wrong"
        assert "exact values" in task.statement()
        assert task.grade(task.solution()).status == "correct"
        old = exercise.restore(instance)
        assert marked(old, answer) == (None, ["rounding-in-doubt"])
        assert old.grade(answer).feedback("de")
        assert "at least four decimals" in old.statement()
        assert old.grade(task.solution()).status == "correct"


@pytest.mark.parametrize("data", FINE)
def test_unrounded_floats_count_as_exact_values(data):
    points, _ = FINE[data]
    task = sp.exercise("separating-hyperplane").from_instance({"points": points, "labels": LABELS})
    for slope in np.linspace(0, 1e-6, 20):
        w = np.array([1, slope]) / np.hypot(1, slope)
        assert marked(task, {"w": w, "u": (points[:2] @ w).min()}) == (1, ["correct"])


def test_the_width_of_a_thin_strip_is_not_forgiven():
    points = [[t, t + k / 100_000] for t, k in ((0, 1), (1, 2), (2, 0), (3, -1))]
    task = sp.exercise("separating-hyperplane").from_instance({"points": points, "labels": LABELS})
    assert task.grade({"w": [-1, 1], "u": 0.00003}).status == "needs-review"


@pytest.mark.parametrize(
    ("name", "instance", "answer", "score"),
    [
        (
            "rescale-separator",
            {"points": [3e-5, 5e-5, 1e-5], "labels": [1, 1, -1], "w": [1], "u": 3e-5},
            {"u_prime": 2e-5, "gamma": 1e-5, "v": [1e5, 2], "w_hat": [1], "u_hat": 6e-5},
            0.8,
        ),
        (
            "lp-outcome",
            {"A": [[-1], [1]], "b": [0, -3e-5], "c": [1]},
            {"outcome": "optimal", "v": [-3e-5]},
            0,
        ),
    ],
)
def test_other_tolerances_shrink_with_the_data_too(name, instance, answer, score):
    assert sp.exercise(name).from_instance(instance).grade(answer).score == score
    assert sp.exercise(name).restore(instance).grade(answer).status == "needs-review"


def rescale_by_linprog(points, labels, w, u):
    v = oracles.feasible_v(points, labels)
    w_hat = v[:-1] / np.linalg.norm(v[:-1])
    by_hand = oracles.rescale(points, labels, w, u)
    return {**by_hand, "v": v, "w_hat": w_hat, "u_hat": (points[labels > 0] @ w_hat).min()}


def lifted(points):
    return np.insert(points, 0, 1, axis=1)


def refute(points):
    a = null_space(lifted(points).T)[:, 0]
    return {"a": a, "labels": np.where(a > 0, 1, -1)}


def shatter(points, labellings):
    rows = np.linalg.solve(lifted(points), labellings.T).T
    return {"weights": rows / np.linalg.norm(rows, axis=1)[:, None]}


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("rescale-separator", rescale_by_linprog),
        ("rescale-separator", oracles.rescale),
        ("separable-or-not", oracles.decide),
        ("lp-outcome", oracles.solve_lp),
        ("unrealisable-labelling", refute),
        ("shatter-points", shatter),
    ],
)
@pytest.mark.parametrize("larger", [False, True])
def test_a_student_who_rounds_only_at_the_end_earns_full_marks(name, student, larger):
    exercise = sp.exercise(name)
    settings = {"variables" if name == "lp-outcome" else "dimension": 4} if larger else {}
    for seed in range(30):
        task = exercise.generate(seed, **settings)
        answer = student(*oracles.arrays(task, *exercise.function.parameters))
        for decimals in (4, 5):
            rounded = {
                field: value if isinstance(value, str | bool) else np.round(value, decimals)
                for field, value in answer.items()
            }
            assert task.grade(rounded).score == 1, (seed, rounded)


def test_a_unit_vector_is_judged_on_the_v_before_its_rounding():
    given = {
        "points": [[5, -8], [-8, -7], [-5, 3], [-2, -2], [-2, -1]],
        "labels": [1, -1, -1, 1, 1],
        "w": [8, -7],
        "u": -9,
    }
    answer = {
        "u_prime": "-99/7",
        "gamma": "6/7",
        "v": [0.4762, -0.1429, -1.8095],
        "w_hat": [0.9578, -0.2873],
        "u_hat": -1.6283,
    }
    task = sp.exercise("rescale-separator").restore(given)
    assert task.grade(answer).score == 1
    assert task.grade({**answer, "u_hat": -1.64}).score == 0.8


def in_floats(value, factor):
    return (np.array([float(Fraction(x)) for x in np.ravel(value)]) * factor).reshape(
        np.shape(value)
    )


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("separation-lp", "A"),
        ("lp-outcome", "r y"),
        ("separating-hyperplane", "w u"),
        ("separable-or-not", "w u weights"),
        ("homogeneous-lift", "w_lifted"),
        ("fewest-errors", "w u"),
        ("shatter-points", "weights"),
        ("unrealisable-labelling", "a"),
        ("reduction-round-trip", "w"),
    ],
)
def test_a_slip_scaled_in_floats_gets_the_same_marks_and_diagnosis(name, fields):
    exercise = sp.exercise(name)
    for seed in range(12):
        task = exercise.generate(seed)
        answers = [task.solution(), *(slip.answer(task.model) for slip in exercise.mistakes)]
        for answer in filter(None, answers):
            exact = marked(task, answer)
            scaled = {
                field: in_floats(answer[field], 2**-0.5)
                for field in fields.split()
                if answer.get(field) is not None
            }
            floats = marked(task, {**answer, **scaled})
            # Noise may move a negative point off the boundary, and then the answer is right.
            if "negative-on-boundary" in exact[1] and floats[0] > exact[0]:
                continue
            assert floats == exact, (seed, answer)


def test_a_null_vector_without_the_bias_is_followed_through():
    exercise = sp.exercise("unrealisable-labelling")
    for seed in range(20):
        task = exercise.generate(seed)
        [points] = oracles.arrays(task, "points")
        a = null_space(points.T)[:, 0]
        for given in (a, a.round(8), a.round(4)):
            score, codes = marked(task, {"a": given, "labels": np.where(a > 0, 1, -1)})
            if abs(a.sum()) > 1e-3 and a.min() < -1e-3 < 1e-3 < a.max():
                assert (score, "bias-forgotten" in codes) == (0.5, True)
