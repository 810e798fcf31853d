import random
from fractions import Fraction

import numpy as np
import pytest

from shatterproof.reference import linear_programs
from shatterproof.reference.fewest_errors import best_halfspace, fewest_errors
from shatterproof.reference.halfspaces import classify, dot, primitive
from shatterproof.reference.separability import Conflict, separate
from support import halfspace_oracles as oracles


def crowded_sample(seed, most):
    """On a grid so small that points repeat and line up."""
    rng = random.Random(seed)
    dimension, size, radius = rng.randint(1, 3), rng.randint(1, most), rng.randint(1, 2)
    points = [[rng.randint(-radius, radius) for _ in range(dimension)] for _ in range(size)]
    return points, [rng.choice((-1, 1)) for _ in points]


def test_a_point_on_the_boundary_is_positive_in_exact_arithmetic():
    tenths = [Fraction(1, 10), Fraction(7, 10)]
    assert dot(tenths, [1, 1]) == Fraction(8, 10)
    assert classify(tenths, Fraction(8, 10), [1, 1]) == 1
    assert classify(tenths, Fraction(8, 10) + Fraction(1, 10**40), [1, 1]) == -1
    assert primitive([Fraction(-2, 3), 0, 4]) == (-1, 0, 6)


def test_separability_agrees_with_scipy_and_comes_with_its_proof():
    for seed in range(300):
        points, labels = crowded_sample(seed, 8)
        x, y = np.array(points), np.array(labels)
        found = separate(points, labels)
        assert isinstance(found, Conflict) == (oracles.feasible_v(x, y) is None)
        if isinstance(found, Conflict):
            assert min(found.weights) >= 0 < max(found.weights)
            assert not (np.array(found.weights) * y @ np.c_[x, np.ones(len(x))]).any()
        else:
            assert (y * (x @ found.w - float(found.u)) > 0).all()


def test_fewest_errors_agrees_with_leaving_points_out():
    for seed in range(150):
        points, labels = crowded_sample(seed, 8)
        sample = {"points": points, "labels": labels}
        other = oracles.fewest_errors(np.array(points), np.array(labels))
        optimum = oracles.exact_errors(sample, **other)
        best = best_halfspace(points, labels)
        assert len(fewest_errors(points, labels)) == optimum
        assert oracles.exact_errors(sample, best.w, best.u) == optimum


def test_fewest_errors_on_a_line_in_space_needs_the_recursion():
    points = [(Fraction(t, 3), 2 * t, 5 - t) for t in range(7)]
    assert fewest_errors(points, [-1, -1, 1, -1, -1, 1, 1]) == (2,)


def test_linear_programs_agree_with_scipy():
    outcomes = set()
    for seed in range(200):
        rng = np.random.default_rng(seed)
        m, n = rng.integers(1, 7), rng.integers(1, 4)
        rows, b, c = (rng.integers(-2, 3, shape) for shape in ((m, n), m, n))
        found = linear_programs.solve(rows.tolist(), b.tolist(), c.tolist())
        other = oracles.solve_lp(rows, b, c)
        assert type(found).__name__.lower() == other["outcome"]
        outcomes.add(other["outcome"])
        if other["outcome"] == "infeasible":
            assert min(found.y) >= 0 < b @ found.y and not (found.y @ rows).any()
            continue
        assert (rows @ np.array(found.v) >= b).all()
        if other["outcome"] == "optimal":
            assert float(c @ np.array(found.v)) == pytest.approx(c @ other["v"])
        else:
            assert (rows @ found.ray).min() >= 0 < c @ found.ray
    assert len(outcomes) == 3
