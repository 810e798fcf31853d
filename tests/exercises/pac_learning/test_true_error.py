from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import shatterproof as sp
from support.diagnoses import diagnosed, faults
from support.exercises import hidden_tasks, own

EXERCISE = sp.exercise("true-error")
SETTINGS = list(product(("halfplane", "rectangle"), ("uniform", "discrete")))


def holds(region, x, y):
    if len(region) == 3:
        return region[0] * x + region[1] * y >= region[2]
    return (region[0] <= x) & (x <= region[1]) & (region[2] <= y) & (y <= region[3])


def by_counting(side, target, hypothesis, law):
    """On a fine grid. Its symmetry makes the count exact for slopes of ½, 1 and 2."""
    if law:
        x, y, p = np.array(law).T
        return p[holds(target, x, y) != holds(hypothesis, x, y)].sum()
    x, y = np.meshgrid(*[(np.arange(40 * side) + 0.5) / 40] * 2)
    nudged = [holds(target, x, y) != holds(hypothesis, x + e, y) for e in (1e-9, -1e-9)]
    return np.mean(nudged)


@pytest.mark.parametrize(("hypothesis", "law"), SETTINGS)
def test_counting_points_gives_the_error(hypothesis, law):
    for task in hidden_tasks(EXERCISE, 20, hypothesis=hypothesis, law=law):
        error = by_counting(**task.instance)
        assert float(Fraction(task.solution()["error"])) == pytest.approx(error)
        assert task.grade(error + 1e-16).score == task.grade(f"{error:.4g}").score == 1
        assert task.grade(error + 0.002).score == 0


@pytest.mark.parametrize(("hypothesis", "law"), SETTINGS[1:])
def test_every_setting_verifies(hypothesis, law):
    assert faults(EXERCISE, hypothesis=hypothesis, law=law) == ()


# F has the area 20, G the area 75, and the triangle of F outside G the area 4.
CUT = {"side": 10, "target": [2, 7, 2, 6], "hypothesis": [1, 2, 10]}
BOXES = {"side": 8, "target": [1, 5, 1, 5], "hypothesis": [3, 10, 2, 7]}
POINTS = {**BOXES, "law": [[1, 2, 0.13], [3, 6, 0.21], [4, 4, 0.27], [0, 0, 0.39]]}


@pytest.mark.parametrize(
    ("instance", "error", "codes"),
    [
        (CUT, "63/100", "correct"),
        (CUT, 0.59, "false-positives-only"),
        (CUT, 0.04, "false-negatives-only"),
        (CUT, 0.37, "agreement other-side"),
        (CUT, 63, "percent area-not-divided no-probability"),
        (CUT, 0.79, "overlap-once"),
        (CUT, 0.55, "sizes-compared"),
        (CUT, 0.71, "triangle-not-halved"),
        (CUT, 0, "not-positive"),
        (CUT, 1, "too-large"),
        (BOXES, "29/64", "correct"),
        (BOXES, "39/64", "outside-counted"),
        (BOXES, 0.609, "outside-counted"),
        (BOXES, 0.45, "rounded-too-coarsely"),
        (BOXES, "35/64", "agreement overlap-once"),
        (POINTS, 0.13 + 0.21, "correct"),
        (POINTS, 0.5, "points-counted"),
        (POINTS, 0.13, "false-negatives-only boundary-left-out"),
        (POINTS, 29 / 64, "area-for-law"),
    ],
)
def test_diagnoses(instance, error, codes):
    assert diagnosed(own(EXERCISE, **instance), error=error) == (codes == "correct", codes)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"target": [5, 1, 1, 5]}, "a ≤ x ≤ b"),
        ({"hypothesis": [1, 2]}, "or a half-plane"),
        ({"hypothesis": [0, 0, 1]}, "not both be 0"),
        ({"law": [[1, 1, 0.5], [2, 2, 0.4]]}, "add up to 0.9"),
        ({"law": [[9, 1, 1]]}, "outside the square"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **{**BOXES, **change})
