import math
import random
from fractions import Fraction
from itertools import combinations, product

import pytest

from shatterproof.reference import symmetrization as ours


@pytest.mark.parametrize("seed", range(25))
def test_both_events_agree_with_enumerating_all_samples(seed):
    draw = random.Random(seed)
    weights = [draw.randint(1, 3) for _ in range(3)]
    probabilities = [Fraction(weight, sum(weights)) for weight in weights]
    table = [[draw.randint(0, 1) for _ in weights] for _ in range(draw.randint(1, 3))]
    n, epsilon = draw.randint(1, 3), Fraction(draw.randint(1, 5), 6)

    def rates(sample):
        return [Fraction(sum(row[x] for x in sample), n) for row in table]

    def gap(first, second):
        return max(abs(a - b) for a, b in zip(first, second, strict=True))

    out = [sum(p for p, wrong in zip(probabilities, row, strict=True) if wrong) for row in table]
    p_a = p_b = 0
    for both in product(range(3), repeat=2 * n):
        chance = math.prod(probabilities[x] for x in both)
        p_b += chance * (gap(rates(both[:n]), out) > epsilon)
        p_a += chance * (gap(rates(both[:n]), rates(both[n:])) > epsilon / 2)

    law = ours.error_law(probabilities, table, n)
    assert ours.true_deviation(law, ours.true_errors(probabilities, table), n, epsilon) == p_b
    assert ours.ghost_deviation(law, n, epsilon / 2) == p_a


def test_the_ghost_threshold_is_the_first_size_with_a_half():
    for percent in range(10, 100):
        epsilon = percent / 100
        first = next(n for n in range(999) if 1 - 2 * math.exp(-(epsilon**2) * n / 2) >= 0.5)
        assert math.ceil(ours.ghost_threshold(Fraction(percent, 100))) == first


@pytest.mark.parametrize("n", range(1, 6))
def test_the_tail_agrees_with_enumerating_all_splits_and_obeys_hoeffding(n):
    halves = list(combinations(range(2 * n), n))
    for errors, tenths in product(range(2 * n + 1), range(1, 10)):
        epsilon = Fraction(tenths, 10)
        inside = [sum(x < errors for x in half) for half in halves]
        far = sum(abs(Fraction(j, n) - Fraction(errors - j, n)) > epsilon / 2 for j in inside)
        tail = ours.split_tail(n, errors, epsilon / 2)
        assert tail == Fraction(far, len(halves))
        assert tail <= ours.split_hoeffding(n, epsilon)
