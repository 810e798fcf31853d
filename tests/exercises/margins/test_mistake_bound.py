from itertools import product

import numpy as np
import pytest
from scipy.optimize import linprog

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("mistake-bound")
INSTANCE = {"points": [[4, 1], [3, -1], [0, 2]], "labels": [1, -1, 1], "updates": 3}
TASK = EXERCISE.from_instance(INSTANCE)
RIGHT = {"radius": "sqrt(17)", "w": [0, 2], "margin": 1, "bound": 17, "sequence": [1, 2, 2]}


def steps_of(task):
    return np.array(task.instance["points"]) * np.array(task.instance["labels"])[:, None]


def forcing(steps, length):
    found = [[]]
    for _ in range(length):
        found = [[*s, i] for s in found for i, z in enumerate(steps) if steps[s].sum(0) @ z <= 0]
    return {tuple(i + 1 for i in one) for one in found}


def student(task):
    steps = steps_of(task)
    w = linprog([0, 0], -steps, -np.ones(len(steps)), bounds=(None, None)).x
    w /= np.linalg.norm(w)
    radius, margin = np.linalg.norm(steps, axis=1).max(), (steps @ w).min()
    return {"radius": radius, "w": w, "margin": margin, "bound": (radius / margin) ** 2}


def test_a_solver_earns_full_marks_also_when_rounded_at_the_end():
    for task in hidden_tasks(EXERCISE, seeds=40):
        answer, sequence = student(task), max(forcing(steps_of(task), task.instance["updates"]))
        rounded = {name: np.vectorize(lambda x: float(f"{x:.4g}"))(v) for name, v in answer.items()}
        from_rounded = {**rounded, "bound": (rounded["radius"] / rounded["margin"]) ** 2}
        for one in (answer, rounded, from_rounded):
            assert task.grade({**one, "sequence": sequence}).score == 1


@pytest.mark.parametrize(("size", "updates"), [(5, 5), (6, 6), (7, 5), (5, 8)])
def test_the_updates_asked_for_are_the_most_and_need_three_points(size, updates):
    for seed in range(5):
        steps = steps_of(EXERCISE.generate(seed, size=size, updates=updates))
        assert min(len(set(one)) for one in forcing(steps, updates)) >= 3
        assert not forcing(steps, updates + 1)


def test_a_narrow_margin_may_be_that_of_w_before_its_rounding():
    task = EXERCISE.from_instance({"points": [[9, 8], [8, 7]], "labels": [1, -1], "updates": 2})
    answer = {**student(task), "sequence": [1, 2]}
    assert task.grade({**answer, "w": answer["w"].round(4)}).score == 1
    # Whole weights were not rounded, so the same leeway would be a wrong mark.
    assert task.grade({**answer, "w": [-15, 17], "margin": answer["margin"] * 1.005}).score == 0.8


def test_exactly_the_forcing_sequences_and_the_separators_earn_marks():
    right = forcing(steps_of(TASK), 3)
    for sequence in product(range(5), repeat=3):
        assert TASK.grade({"sequence": sequence}).score == (0.4 if sequence in right else 0)
    for w in product(range(-5, 6), repeat=2):
        assert TASK.grade({"w": w}).score == (0.1 if (steps_of(TASK) @ w).min() > 0 else 0)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"w": [1, 10], "margin": "7/sqrt(101)", "bound": 35}, (1, "correct")),
        ({"w": [1, 10], "margin": "7/sqrt(101)", "bound": 36}, (0.8, "bound-rounded-up")),
        ({"radius": 17, "bound": 289}, (0.9, "radius-squared")),
        (
            {"margin": 2, "bound": 4.25},
            (0.8, "margin-not-normalised margin-doubled margin-farthest"),
        ),
        ({"bound": 4.123}, (0.8, "bound-not-squared bound-half-squared")),
        ({"radius": 30, "margin": 3, "bound": 100}, (0.5, "too-large")),
        ({"w": [1, 3]}, (0.5, "not-separating boundary-touched needs-separator")),
        ({"w": [0, -0.1]}, (0.5, "not-separating w-reversed needs-separator")),
        ({"sequence": [0, 1, 1]}, (0.6, "counted-from-zero")),
        ({"sequence": [1, 2, 4]}, (0.6, "no-such-point")),
        ({"sequence": [1, 1, 2]}, (0.6, "no-update")),
        ({"sequence": [3, 1, 2]}, (0.6, "no-update dead-end")),
    ],
)
def test_diagnoses(change, expected):
    assert diagnosed(TASK, **{**RIGHT, **change}) == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"points": [[1, 1], [2, 2], [0, 1]]}, "no hyperplane through the origin"),
        ({"points": [[1, 1], [0, 0], [0, 1]]}, "no hyperplane through the origin"),
        ({"updates": 10}, "no sequence"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})


def test_the_order_of_the_table_is_named_where_it_fails():
    score, codes = diagnosed(TASK, **{**RIGHT, "sequence": [1, 2, 3]})
    assert (score, codes) == (0.6, "no-update table-order")
    assert "table-order" not in TASK.grade({**RIGHT, "sequence": [1, 3, 2]}).codes
