import random
from fractions import Fraction

import pytest

from shatterproof.reference.growth_bounds import GROWTH_BOUNDS
from shatterproof.reference.vc_inequality import (
    failure_probability,
    generalization_bound,
    sample_size,
)
from support import vc_oracle as oracle

TENTH = Fraction(1, 10)


@pytest.mark.parametrize(
    ("growth", "size", "omega"),
    [("sauer", 27_735, 0.84816), ("power", 29_300, 0.84816), ("euler", 29_042, 0.893854)],
)
def test_known_values(growth, size, omega):
    assert sample_size(3, TENTH, TENTH, growth) == size
    assert float(generalization_bound(100, 1, TENTH, growth)) == pytest.approx(omega, abs=5e-6)


@pytest.mark.parametrize("growth", GROWTH_BOUNDS)
def test_all_three_agree_with_mpmath(growth):
    draw = random.Random(growth)
    for _ in range(30):
        d, n = draw.randint(1, 30), draw.randint(15, 10**5)
        epsilon, delta = Fraction(draw.randint(1, 99), 100), Fraction(draw.randint(1, 999), 1000)
        for ours, theirs in (
            (failure_probability(n, d, epsilon, growth), oracle.delta(n, d, epsilon, growth)),
            (generalization_bound(n, d, delta, growth), oracle.omega(n, d, delta, growth)),
        ):
            assert abs(oracle.mp.mpf(str(ours)) / theirs - 1) < 1e-30
        assert sample_size(d, epsilon, delta, growth) == oracle.size(
            d, epsilon, growth, delta=delta
        )


@pytest.mark.parametrize("growth", GROWTH_BOUNDS)
def test_no_smaller_sample_is_enough(growth):
    size = sample_size(2, Fraction("0.9"), Fraction("0.99"), growth)
    enough = [n for n in range(1, size + 1) if oracle.delta(n, 2, 0.9, growth) <= 0.99]
    assert enough == [size]
