import math
from fractions import Fraction

import pytest

from shatterproof.authoring import ShatterproofError, Tolerance


@pytest.mark.parametrize(
    ("allowed", "right", "passing", "failing"),
    [
        ("1%", 200, [198, 202, 200 * 1.01], [197.99, 202.01]),
        ("± 1 %", -200, [-198, -202], [200, -202.01]),
        (0.01, 200, [199.99, 200.01], [200.011]),
        ("0,5", 0, [-0.5], [0.51]),
        ("1%", 0, [0, 0.1 + 0.2 - 0.3], [1e-9]),
        ("1%", Fraction(1, 10**200), [1.005e-200], [0, 1.02e-200]),
        (0, Fraction(3, 10), [0.1 + 0.2], [0.3000001]),
        (0, 2**80, [2**80], [2**80 + 1]),
        ("1%", [1, [2, 3]], [(1.01, (2, 3))], [[1, [2, 3.1]], [1], [1, 2], 1]),
        ("1%", math.inf, [math.inf], [10**300]),
    ],
)
def test_what_passes(allowed, right, passing, failing):
    tolerance = Tolerance(allowed)
    assert [one for one in [*passing, *failing] if tolerance.accepts(one, right)] == passing


@pytest.mark.parametrize("allowed", [-1, "100%", "close", "1 2"])
def test_what_is_no_tolerance(allowed):
    with pytest.raises(ShatterproofError, match="Write 1% for a relative"):
        Tolerance(allowed)
