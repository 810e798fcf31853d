"""Several coins, each flipped N times: how the unluckiest one fares."""

from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from math import comb

from shatterproof.reference.precision import precise, to_decimal


def at_least(bias: Fraction, flips: int) -> list[Fraction]:
    """P(one coin shows at least k heads), for k = 0, …, flips."""
    exactly = [comb(flips, k) * bias**k * (1 - bias) ** (flips - k) for k in range(flips + 1)]
    return list(accumulate(reversed(exactly)))[::-1]


def union_bound(bias: Fraction, flips: int, coins: int) -> Fraction:
    """On the probability that some coin shows no head."""
    return coins * (1 - bias) ** flips


@precise()
def some_coin_without_head(bias: Fraction, flips: int, coins: int) -> Decimal:
    return 1 - to_decimal(1 - (1 - bias) ** flips) ** coins


@precise()
def all_reach(bias: Fraction, flips: int, coins: int) -> list[Decimal]:
    """P(every coin shows at least k heads), for k = 1, …, flips."""
    return [to_decimal(tail) ** coins for tail in at_least(bias, flips)[1:]]


@precise()
def expected_least_frequency(bias: Fraction, flips: int, coins: int) -> Decimal:
    """The mean of a count is the sum of its tail probabilities."""
    return sum(all_reach(bias, flips, coins), Decimal(0)) / flips
