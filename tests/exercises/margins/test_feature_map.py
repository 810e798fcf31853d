import numpy as np
import pytest
from scipy.optimize import linprog

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("feature-map")
MAPS = {
    "circle": lambda a, b: [a, b, a * a + b * b],
    "xor": lambda a, b: [a, b, a * b],
    "ellipse": lambda a, b: [a, b, a * a, b * b],
    "conic": lambda a, b: [a, b, a * a, a * b, b * b],
}
# Inside the circle about (3, 1), whose radius squared lies between 2 and 8.
INSTANCE = {
    "points": [[3, 1], [4, 2], [2, 0], [5, 3], [1, -1], [0, 1], [5, -1], [1, 3]],
    "labels": [1, 1, 1, -1, -1, -1, -1, -1],
    "features": "circle",
}
TASK = EXERCISE.from_instance(INSTANCE)


def arrays(task, features):
    images = np.array(MAPS[features](*np.array(task.instance["points"]).T)).T
    return images, np.array(task.instance["labels"])


def linear_program(x, y):
    rows = y[:, None] * np.column_stack([x, -np.ones(len(y))])
    return linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(y)), bounds=(None, None)).x


@pytest.mark.parametrize("features", MAPS)
def test_a_linear_program_earns_full_marks_also_with_a_point_on_the_boundary(features):
    for task in hidden_tasks(EXERCISE, seeds=8, features=features):
        x, y = arrays(task, features)
        *w, u = linear_program(x, y)
        unit = w / np.linalg.norm(w)
        assert task.grade({"w": w, "u": u}).score == 1
        assert task.grade({"w": unit, "u": (x[y > 0] @ unit).min()}).score == 1


@pytest.mark.parametrize(
    ("features", "simpler"),
    [("circle", "circle"), ("xor", "xor"), ("ellipse", "circle"), ("conic", "ellipse")],
)
def test_every_feature_is_needed(features, simpler):
    for seed in range(5):
        task = EXERCISE.generate(seed, features=features, size=12 if seed else 30)
        x, y = arrays(task, features)
        assert linear_program(x[:, :2], y) is None
        assert linear_program(x[:, 2:], y) is None
        assert simpler == features or linear_program(*arrays(task, simpler)) is None


@pytest.mark.parametrize("features", MAPS)
def test_exactly_the_weights_that_classify_all_points_earn_marks(features):
    task, random = EXERCISE.generate(1, features=features), np.random.default_rng(0)
    x, y = arrays(task, features)
    middle, scores = np.array([*task.solution()["w"], task.solution()["u"]]) * 16, set()
    for _ in range(80):
        *w, u = middle + random.integers(-2, 3, len(middle)) * random.integers(0, 3)
        scores.add(score := task.grade({"w": w, "u": u}).score)
        assert score == ((x @ w >= u) == (y > 0)).all()
    assert scores == {0, 1}


@pytest.mark.parametrize("scale", [1, 2**-0.5])
@pytest.mark.parametrize(
    ("w", "u", "cause"),
    [
        ([-6, -2, 1], -6, "sides-swapped"),
        ([-6, -2, 1], 6, "u-not-negated"),
        ([6, 2, -1], -6, "u-sign constant-forgotten"),
        ([6, 2, -1], -3, "u-sign constant-forgotten"),
        ([6, 2, -1], 20, "level-off"),
        ([-6, -2, -1], 6, "centre-mirrored"),
        ([3, 1, -1], 6, "linear-halved"),
        ([2, 6, -1], 6, "linear-swapped"),
        ([-1, 6, 2], 6, "quadratic-first"),
        ([1, 1, 0], 3, "no-curve"),
        ([0, 0, -1], -9, "about-the-origin"),
        ([-6, -2, 1], 40, "points-to-negatives"),
    ],
)
def test_diagnoses(w, u, cause, scale):
    assert diagnosed(TASK, w=np.array(w) * scale, u=u * scale) == (0, f"misclassified {cause}")


def test_the_boundary_is_positive():
    assert diagnosed(TASK, w=[6, 2, -1], u=8) == (1, "correct")
    assert diagnosed(TASK, w=[6, 2, -1], u=2) == (0, "misclassified negative-on-curve")


def test_the_figure_draws_the_students_circle():
    shapes = TASK.plane(TASK.read({"w": [6, 2, -1], "u": 6}).values).shapes
    ends = np.array([shape.corners for shape in shapes]) - [3, 1]
    assert np.allclose(np.linalg.norm(ends, axis=2), 2, atol=0.02)
    assert np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1).sum() == pytest.approx(4 * np.pi, 0.01)


def test_an_own_sample_needs_no_whole_centre():
    points = np.array(INSTANCE["points"]) / 10 + 20
    task = EXERCISE.from_instance({**INSTANCE, "points": points.round(1)})
    assert task.grade(task.solution()).score == 1
    assert "linear program" in task.worked_solution()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"features": "xor"}, "no weights get the points"),
        ({"labels": [1] * 8}, "same label"),
        ({"points": list(range(8))}, "2 coordinates"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})
