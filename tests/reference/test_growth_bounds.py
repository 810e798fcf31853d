import decimal
import math

import pytest

from shatterproof.reference.growth_bounds import GROWTH_BOUNDS, growth_bound, sauer_sum
from support import vc_oracle as oracle


def test_sauer_sum_counts_the_subsets_of_at_most_d_elements():
    for n in range(9):
        for d in range(11):
            assert sauer_sum(n, d) == sum(mask.bit_count() <= d for mask in range(2**n))


def test_sauer_sum_is_exact_beyond_floats():
    assert sauer_sum(10**6, 100) == sum(math.comb(10**6, i) for i in range(101))


@pytest.mark.parametrize("growth", GROWTH_BOUNDS)
@pytest.mark.parametrize(("n", "d"), [(1, 1), (3, 7), (200, 3), (2 * 10**6, 100), (10**15, 2000)])
def test_bounds_agree_with_mpmath(growth, n, d):
    ours = oracle.mp.mpf(str(growth_bound(growth, n, d)))
    assert abs(ours / oracle.growth_bound(growth, n, d) - 1) < 1e-30


def test_the_callers_decimal_context_does_not_matter():
    with decimal.localcontext(prec=3, Emax=5):
        assert growth_bound("sauer", 1000, 5) == sauer_sum(1000, 5)
