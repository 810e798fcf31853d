from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import minimize

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("maximum-margin")
INSTANCE = {"points": [[1, 0], [1, 4], [3, 1], [6, 0]], "labels": [-1, -1, 1, 1]}
TASK = EXERCISE.from_instance(INSTANCE)
RIGHT = {"w": [1, 0], "u": 2, "multipliers": [0.375, 0.125, 0.5, 0]}


def by_the_dual(points, labels):
    x, y = np.array(points, float), np.array(labels)
    gram = (x * y[:, None]) @ (x * y[:, None]).T
    alpha = minimize(
        lambda a: a @ gram @ a / 2 - a.sum(),
        np.zeros(len(y)),
        jac=lambda a: gram @ a - 1,
        bounds=[(0, None)] * len(y),
        constraints={"type": "eq", "fun": lambda a: a @ y, "jac": lambda a: y},
        options={"ftol": 1e-12, "maxiter": 500},
    ).x
    w = (alpha * y) @ x
    return {"w": w, "u": x[alpha.argmax()] @ w - y[alpha.argmax()], "multipliers": alpha}


@pytest.mark.parametrize("settings", [{}, {"size": 5, "support": 2}, {"size": 8}])
def test_a_numerical_solver_earns_full_marks_also_when_rounded(settings):
    for task in hidden_tasks(EXERCISE, **settings):
        answer = by_the_dual(**task.instance)
        assert task.grade(answer).score == 1
        for form in ("{:.4f}", "{:.4g}"):
            rounded = {name: np.vectorize(form.format)(value) for name, value in answer.items()}
            assert task.grade(rounded).score == 1


@pytest.mark.parametrize("support", [2, 3])
def test_variants_have_the_set_number_of_support_vectors(support):
    for seed in range(15):
        alpha = by_the_dual(**EXERCISE.generate(seed, support=support).instance)["multipliers"]
        assert (alpha > 1e-5).sum() == support


@pytest.mark.parametrize("dimension", [1, 2, 3, 4])
def test_solutions_meet_the_kkt_conditions_exactly_on_crowded_grids(dimension):
    random = np.random.default_rng(dimension)
    for _ in range(12):
        x = random.integers(-2, 3, (14, dimension))
        y = np.where(x @ random.integers(1, 4, dimension) > 0, 1, -1)
        solved = EXERCISE.from_instance({"points": x, "labels": y}).solution()
        w, alpha = (np.array([Fraction(str(v)) for v in solved[k]]) for k in ("w", "multipliers"))
        values = y * (x @ w - Fraction(str(solved["u"])))
        assert values.min() == 1
        assert alpha.min() >= 0 == alpha @ y == alpha @ (values - 1)
        assert ((alpha * y) @ x == w).all()


def test_where_multipliers_are_not_unique_all_right_ones_count():
    task = EXERCISE.from_instance({**INSTANCE, "points": [[1, 0], [1, 4], [3, 0], [3, 4]]})
    for t in np.linspace(-0.25, 0.75, 13):
        answer = {**RIGHT, "multipliers": np.round([t, 0.5 - t, t, 0.5 - t], 4)}
        assert task.grade(answer).score == (1 if -1e-9 < t < 0.501 else 0.5)
    assert diagnosed(task, **{**RIGHT, "multipliers": [0.5, 0, 0, 0.5]}) == (0.5, "not-stationary")


@pytest.mark.parametrize("noise", [1, 1 + 1e-9])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"w": [2, 0], "u": 4}, (0.75, "scale-off")),
        ({"w": [2, 0], "u": 4, "multipliers": [0.75, 0.25, 1, 0]}, (0.5, "scale-off own-plane")),
        ({"u": -2}, (0.5, "not-separating intercept-for-u")),
        ({"w": [-1, 0], "u": -2}, (0.5, "not-separating sides-swapped")),
        ({"u": 2.5}, (0.5, "not-widest off-centre")),
        ({"w": [1, 0.02]}, (0.5, "not-widest plane-imprecise")),
        ({"w": [0, 0]}, (0.5, "zero-weights")),
        (
            {"w": [0.8, 0.4], "u": 1.8, "multipliers": [0.4, 0, 0.4, 0]},
            (0.25, "not-separating closest-pair own-plane"),
        ),
        ({"multipliers": [-0.375, -0.125, 0.5, 0]}, (0.5, "labels-multiplied-in")),
        ({"multipliers": [0.75, 0.25, 1, 0]}, (0.75, "multipliers-scaled half-forgotten")),
        ({"multipliers": [0.38, 0.13, 0.5, 0]}, (0.5, "multipliers-imprecise")),
        ({"multipliers": [1, -0.5, 0.5, 0]}, (0.5, "multiplier-negative")),
        ({"multipliers": [1, 1, 1, 0]}, (0.5, "unbalanced")),
        ({"multipliers": [0.2, 0, 0, 0.2]}, (0.5, "not-on-margin")),
        ({"multipliers": [0, 0, 0, 0]}, (0.5, "nothing-certified")),
    ],
)
def test_diagnoses(change, expected, noise):
    answer = {name: np.array(value) * noise for name, value in {**RIGHT, **change}.items()}
    assert diagnosed(TASK, **answer) == expected


def test_far_from_the_origin_a_threshold_beside_the_strip_is_not_forgiven():
    task = EXERCISE.from_instance({**INSTANCE, "points": np.array(INSTANCE["points"]) + 40_000})
    assert "exact values" in task.statement()
    assert task.grade({**RIGHT, "u": 40_002}).score == 1
    assert task.grade({**RIGHT, "u": 40_000}).score == 0.5


@pytest.mark.parametrize(
    ("labels", "message"), [([1, 1, 1, 1], "same label"), ([1, 1, -1, 1], "no hyperplane")]
)
def test_faulty_instances_are_refused(labels, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, "labels": labels})
