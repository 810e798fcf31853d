"""A method that cannot work is named as such, and an answer found otherwise is not."""

from itertools import product
from math import comb

import numpy as np
import pytest

import shatterproof as sp


def variants(name, seeds=8, **settings):
    for seed in range(seeds):
        task = sp.exercise(name).generate(seed, **settings)
        yield task, {k: np.array(v) for k, v in task.instance.items()}


def codes(task, **change):
    result = task.grade({**task.solution(), **change})
    assert result.feedback("en") != result.feedback("de")
    return set(result.codes)


def least_squares(points, labels):
    return np.linalg.lstsq(np.c_[points, -np.ones(len(labels))], labels, rcond=None)[0]


def class_means(points, labels):
    high, low = points[labels > 0].mean(axis=0), points[labels < 0].mean(axis=0)
    return np.r_[high - low, (high - low) @ (high + low) / 2]


@pytest.mark.parametrize("method", [least_squares, class_means])
@pytest.mark.parametrize(
    ("name", "settings"), [("fewest-errors", {}), ("separating-hyperplane", {"difficulty": "hard"})]
)
def test_a_fit_to_the_average_is_named_at_any_scale(method, name, settings):
    others = {"near-miss", "direction-for-normal"}
    found = []
    for task, given in variants(name, **settings):
        for scale in (1, 1e-3):
            *w, u = (f"{scale * v:.3e}" for v in method(given["points"], given["labels"]))
            found.append(codes(task, w=w, u=u))
    refused = [one for one in found if "correct" not in one and not one & others]
    assert refused and all(method.__name__.replace("_", "-") in one for one in refused)


def test_a_guessed_direction_is_rarely_taken_for_a_fit():
    draw = np.random.default_rng(0)
    named = [
        bool({"least-squares", "class-means"} & codes(task, w=draw.normal(size=2), u=0))
        for task, _ in variants("fewest-errors")
        for _ in range(20)
    ]
    assert sum(named) <= 2


def test_an_axis_is_blamed_only_if_no_threshold_on_it_is_best():
    task = sp.exercise("fewest-errors").from_instance(
        {"points": [[0, 0], [1, 5], [2, 1], [3, 4]], "labels": [-1, -1, 1, 1]}
    )
    assert "axis-parallel" in codes(task, w=[0, 2], u=1)
    assert codes(task, w=[2, 0], u=1) == {"too-many-errors"}


def test_a_lift_of_signed_points():
    for task, given in variants("homogeneous-lift"):
        lifted = np.insert(given["points"], 0, 1, axis=1)
        assert "labels-multiplied-in" in codes(task, lifted=given["labels"][:, None] * lifted)
        assert "labels-multiplied-in" not in codes(task, lifted=lifted + 1)


def test_points_chosen_but_not_weighted():
    task = sp.exercise("separable-or-not").from_instance(
        {"points": [[0, 0], [3, 0], [1, 0]], "labels": [1, 1, -1]}
    )
    assert "equal-weights" in codes(task, weights=[1, 1, 1])
    assert "equal-weights" in codes(task, weights=["1/2", "1/2", 1])
    assert "equal-weights" not in codes(task, weights=[1, 2, 3])


def test_signs_by_majority():
    for task, given in variants("reduction-round-trip"):
        literals = given["clauses"].ravel()
        votes = np.bincount(abs(literals), np.sign(literals))[1:]
        w = np.where(votes >= 0, 1, -1)
        found = codes(task, w=w)
        assert ("majority-vote" in found) == ("w-not-optimal" in found)
        assert "majority-vote" not in codes(task, w=-w)


def test_assignments_as_the_points_of_a_gadget():
    for task, given in variants("design-a-gadget"):
        rows = zip(product((0, 1), repeat=2), given["values"], strict=True)
        gadget = [[*bits, 1, value] for bits, value in rows]
        assert "bits-for-points" in codes(task, gadget=gadget)
        assert "bits-for-points" not in codes(task, gadget=[[1, 0, 1, 1]])


@pytest.mark.parametrize("name", ["hardness-proof", "vc-proof"])
def test_a_gap_is_located_at_a_later_step_unless_it_is_the_conclusion(name):
    task = sp.exercise(name).generate(0)
    steps = task.solution()["steps"]
    for i in range(len(steps)):
        text = task.grade({"steps": steps[:i] + steps[i + 1 :]}).feedback("en")
        blamed = [step for step in steps if f"Step {step} uses notation" in text]
        assert len(blamed) == (i < len(steps) - 1) and set(blamed) <= set(steps[i + 1 :])
    assert "step-unsupported" in codes(task, steps=steps[1:])


def test_grid_points_for_an_area():
    task = sp.exercise("true-error").from_instance(
        {"side": 6, "target": [0, 2, 0, 2], "hypothesis": [0, 2, 0, 4], "law": []}
    )
    assert codes(task, error="6/49") == {"grid-counted"}
    assert "grid-counted" not in codes(task, error="7/49")


def test_the_parameter_as_the_dimension():
    task = sp.exercise("growth-function").from_instance(
        {"family": "intervals", "k": 2, "sizes": [6, 9]}
    )
    values = [1 + n + comb(n, 2) for n in (6, 9)]
    both = {"parameter-for-dimension", "values-from-dimension"}
    assert both <= codes(task, values=values, vc_dimension=2)
    assert both & codes(task, vc_dimension=2) == {"parameter-for-dimension"}
    for other in (3, -1, "inf"):
        assert not both & codes(task, values=values, vc_dimension=other)


def test_the_break_point_as_d_is_told_from_no_test_where_the_lists_differ():
    functions = [{"values": [2, 3, 4, 5]}, {"values": [2, 3, 5, 7]}, {"values": [2, 3, 8, 9]}]
    task = sp.exercise("sauer-bound").from_instance(
        {"n": 9, "vc_dimension": 2, "functions": functions}
    )
    both = {"sauer-not-checked", "break-point-for-dimension"}
    assert both & codes(task, possible=[1, 1, 0]) == {"break-point-for-dimension"}
    assert both & codes(task, possible=[1, 1, 1]) == {"sauer-not-checked"}


def test_two_slips_in_the_rays_are_told_apart_or_else_both_named():
    both = {"repeats-counted", "constants-twice"}
    exercise = sp.exercise("count-dichotomies")
    task = exercise.from_instance({**exercise.generate(0).instance, "line": [1, 2, 2, 5, 7]})
    assert both <= codes(task, rays=10)
    for drawn in map(exercise.generate, range(20)):
        rays = 2 * len(drawn.instance["line"])
        assert both & codes(drawn, rays=rays) == {"repeats-counted"}
