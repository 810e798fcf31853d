from itertools import product

import numpy as np
import pytest

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("rademacher-complexity")
# The best sums for ++, +−, −+ and −− are 7, 3, 1 and 1.
TASK = EXERCISE.from_instance({"table": [[3, 4], [1, -2], [3, 4]]})
RIGHT = {"complexity": "3/2", "bound": "5 sqrt(2 ln(2)) / 2"}


def student(table):
    table = np.array(table)
    size = table.shape[1]
    signs = np.array(list(product((-1, 1), repeat=size)))
    root = np.sqrt(2 * np.log(len(np.unique(table, axis=0))))
    return {
        "complexity": (signs @ table.T).max(axis=1).mean() / size,
        "bound": np.linalg.norm(table, axis=1).max() * root / size,
    }


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"points": 3},
        {"entries": "signs"},
        {"entries": "bits", "points": 6, "functions": 8},
        {"points": 10, "functions": 16},
    ],
)
def test_the_definitions_in_floats_earn_full_marks_also_with_four_digits(settings):
    for task in hidden_tasks(EXERCISE, seeds=6, **settings):
        answer = student(**task.instance)
        assert answer["complexity"] <= answer["bound"]
        assert task.grade(answer).score == 1
        assert task.grade({name: f"{value:.4g}" for name, value in answer.items()}).score == 1
        assert task.grade({name: value * 1.002 for name, value in answer.items()}).score == 0


def test_counting_the_rows_and_counting_the_points_are_both_named_where_they_agree():
    task = EXERCISE.generate(0)
    bound = student(**task.instance)["bound"] * np.sqrt(np.log(4) / np.log(3))
    assert diagnosed(task, bound=bound)[1] == "part-missing repeat-counted points-counted"


def test_a_class_that_shatters_the_sample_has_complexity_one():
    task = EXERCISE.from_instance({"table": list(product((-1, 1), repeat=4))})
    assert task.solution()["complexity"] == 1


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"complexity": 3}, (0.33, "not-divided-by-n factor-two")),
        ({"complexity": 6}, (0.33, "summed-over-signs")),
        ({"complexity": 2.5}, (0.33, "absolute-value half-the-signs")),
        ({"complexity": 3.5}, (0.33, "best-signs")),
        ({"complexity": 0}, (0.33, "mean-before-maximum")),
        ({"bound": "5 sqrt(2 ln(3)) / 2"}, (0.67, "repeat-counted")),
        ({"bound": "5 sqrt(2 log10(2)) / 2"}, (0.67, "log-base-10")),
        ({"bound": "sqrt(2 ln(2) / 2)"}, (0.67, "formula-for-signs")),
        ({"bound": "5 sqrt(2 ln(4)) / 2"}, (0.67, "n-under-root signs-counted")),
        ({"bound": 2.9}, (0.67, "rounded-too-coarsely")),
        ({"bound": None}, (0.67, "part-missing")),
    ],
)
def test_diagnoses(change, expected):
    assert diagnosed(TASK, **{**RIGHT, **change}) == expected


@pytest.mark.parametrize(
    ("table", "message"),
    [([[1, 2], [1, 2]], "two different rows"), ([[1] * 11, [0] * 11], "from 1 to 10")],
)
def test_faulty_instances_are_refused(table, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({"table": table})
