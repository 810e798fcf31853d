from itertools import product

import numpy as np
import pytest
from scipy.optimize import LinearConstraint, milp

import shatterproof as sp
from shatterproof.reference.gadget_design import faces
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("design-a-gadget")
CLAUSE = EXERCISE.from_instance({"variables": 2, "values": [1, 1, 1, 0]})
GUARD = [[1, 0, -1, 2], [-1, 0, -1, 2], [0, 1, -1, 2], [0, -1, -1, 2]]
SETTINGS = [{}, {"variables": 3}, {"variables": 3, "degree": 3}]
GRIDS = {n: np.array(list(product(range(-7, 8), repeat=n))) for n in (2, 3)}


def tables(instance, labelled):
    """For each w of a generous grid: which points it gets right, f(α(w)), and if it is a corner."""
    n, labelled = instance["variables"], np.array(labelled)
    right = (GRIDS[n] @ labelled[:, :n].T >= 0) == (labelled[:, n] > 0)
    values = np.array(instance["values"])[(GRIDS[n] >= 0) @ 2 ** np.arange(n)[::-1]]
    return right, values, (abs(GRIDS[n]) == 1).all(axis=1)


def mark(instance, rows):
    right, values, corner = tables(instance, rows)
    counts = right @ np.array(rows)[:, -1]
    slope, offset = np.polyfit(values[corner], counts[corner], 1)
    excess = counts - offset - slope * values
    if slope < 1e-6 or abs(excess[corner]).max() > 1e-6:
        return 0
    return 1 if excess.max() < 1e-6 else 1 / 3


@pytest.mark.parametrize(("n", "count"), [(2, 17), (3, 291)])
def test_there_is_one_vector_for_each_face(n, count):
    normals = np.array(list(product((-1, 0, 1), repeat=n)))
    ours = {tuple(row) for row in np.sign(np.array(faces(n)) @ normals.T).tolist()}
    anywhere = np.vstack([GRIDS[n], np.random.default_rng(0).normal(size=(3000, n))])
    assert ours == {tuple(row) for row in np.sign(anywhere @ normals.T).tolist()}
    assert len(ours) == len(faces(n)) == count
    assert np.abs(faces(n)).max() == 2 * n - 2


@pytest.mark.parametrize("settings", SETTINGS)
def test_solutions_are_sound_and_changed_gadgets_are_marked_as_by_a_grid(settings):
    random, seen = np.random.default_rng(1), set()
    for task in hidden_tasks(EXERCISE, seeds=6, **settings):
        solved = task.solution()["gadget"]
        assert mark(task.instance, solved) == 1
        for _ in range(8):
            point = random.integers(-1, 2, task.instance["variables"])
            label, copies = random.choice([-1, 1]), random.integers(1, 3)
            rows = [*solved, [*point, label, copies], [*-point, label, copies]]
            seen.add(score := task.grade({"gadget": rows}).score)
            assert score == mark(task.instance, rows)
    assert seen == {0, 1 / 3, 1}


@pytest.mark.parametrize("settings", SETTINGS)
def test_a_gadget_from_an_integer_program_earns_full_marks(settings):
    task = EXERCISE.generate(5, **settings)
    n = task.instance["variables"]
    labelled = list(product(*[(-1, 0, 1)] * n, (-1, 1)))
    right, values, corner = tables(task.instance, labelled)
    rows = np.column_stack([right, -np.ones(len(values)), 2 * values])
    equal, below = rows[corner], np.unique(rows, axis=0)
    constraints = [
        LinearConstraint(equal[:, :-1], equal[:, -1], equal[:, -1]),
        LinearConstraint(below[:, :-1], ub=below[:, -1]),
    ]
    ones = np.ones(len(labelled) + 1)
    copies = milp(ones, constraints=constraints, integrality=ones).x
    gadget = [[*row, count] for row, count in zip(labelled, copies, strict=False)]
    assert task.grade({"gadget": gadget}).score == 1


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([[-1, -1, 1, 1], *GUARD], (1, "correct")),
        ([[-1, -1, 1, 1], *GUARD, *GUARD, [0, 0, 1, 5], [1, 1, 1, 0]], (1, "correct")),
        ([[1, 1, 1, 1], [1, 0, -1, 1], [0, 1, -1, 1]], (1, "correct")),
        ([[-1, -1, 1, 1]], (0.33, "bound-broken zero-weight below-the-optimum")),
        (
            [[-1, -1, 1, 1], [1, 0, 1, 1], [-1, 0, 1, 1]],
            (0.33, "bound-broken guard-rewards-zero"),
        ),
        ([[-1, -1, -1, 1], *GUARD], (0, "better-not-rewarded errors-rewarded")),
        ([[1, 1, 1, 1], *GUARD], (0, "equal-values-differ truth-values-swapped")),
        (
            [[1, 1, -1, 1], *GUARD],
            (0, "equal-values-differ boundary-taken-as-negative only-orthant-maxima"),
        ),
        ([[2, 0, 1, 1]], (0, "not-a-point")),
        ([[1, 0, 2, -1]], (0, "label-out-of-range")),
        ([[1, 0, 1, -1]], (0, "copies-out-of-range")),
        ([[1, 0, 1, 1]] * 1001, (0, "too-many-rows")),
    ],
)
def test_diagnoses(rows, expected):
    assert diagnosed(CLAUSE, gadget=rows) == expected


def test_the_right_order_is_not_enough():
    task = EXERCISE.from_instance({"variables": 2, "values": [0, 1, 2, 7]})
    assert diagnosed(task, gadget=[[1, 0, 1, 2], [0, 1, 1, 1]]) == (0, "not-proportional")


def test_the_feedback_gives_a_w_that_breaks_the_gadget():
    instance = {"variables": 3, "values": [0, 0, 0, 1, 0, 1, 1, 1]}
    result = EXERCISE.from_instance(instance).grade({"gadget": [[1, 1, 1, 1, 1]]})
    w = np.array(result.verdict.findings[0].facts["w"])
    assert w.sum() >= 0
    assert (w >= 0).sum() < 2
    assert "unequal-sizes" in result.codes


@pytest.mark.parametrize(
    ("values", "message"), [([1, 2, 3], "4 entries"), ([2, 2, 2, 2], "all values are equal")]
)
def test_faulty_instances_are_refused(values, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({"variables": 2, "values": values})


def test_a_zero_is_not_blamed_where_a_small_weight_does_as_well():
    task = EXERCISE.from_instance({"variables": 2, "values": [1, 0, 0, 0]})
    assert diagnosed(task, gadget=[[1, 1, -1, 1]]) == (0.33, "bound-broken unequal-sizes")
