"""Marks the probability, its union bound and the expected least frequency, each by itself."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.pac_learning.coins_and_bins import Coins
from shatterproof.graders.tolerance import TOLERANCE, Slip, Target, is_close
from shatterproof.reference.coin_flips import (
    all_reach,
    expected_least_frequency,
    some_coin_without_head,
    union_bound,
)
from shatterproof.reference.precision import Real, to_decimal

WEIGHTS = {"no_head": 2, "union_bound": 1, "least": 2}
_FAIR = Fraction(1, 2)


def _slips(right: Real, values: Mapping[str, Real]) -> list[Slip]:
    """Without those that a guess of 0 or 1 would match."""
    values = {**values, "percent": 100 * right}
    return [
        Slip(code, value)
        for code, value in values.items()
        if to_decimal(value).adjusted() > -300 and value and not is_close(value, 1, 2 * TOLERANCE)
    ]


@lru_cache(maxsize=1024)
def no_head_target(given: Coins) -> Target:
    bias, flips, coins = given.bias, given.flips, given.coins
    right, single = some_coin_without_head(bias, flips, coins), to_decimal((1 - bias) ** flips)

    def slips() -> list[Slip]:
        values: dict[str, Real] = {
            "one-coin": single,
            "complement": 1 - right,
            "probabilities-added": coins * single,
            "every-coin": single**coins,
            "not-every-coin": 1 - single**coins,
            "exactly-one-coin": coins * single * (1 - single) ** (coins - 1),
            "heads-for-tails": some_coin_without_head(1 - bias, flips, coins),
            "fair-coin": some_coin_without_head(_FAIR, flips, coins),
            "counts-swapped": 1 - (1 - to_decimal(1 - bias) ** coins) ** flips,
        }
        return _slips(right, values)

    return Target(right, slips)


@lru_cache(maxsize=1024)
def union_target(given: Coins) -> Target:
    bias, flips, coins = given.bias, given.flips, given.coins
    right = union_bound(bias, flips, coins)

    def slips() -> list[Slip]:
        hoeffding = coins * to_decimal(-2 * bias**2 * flips).exp()
        values: dict[str, Real] = {
            "one-coin": right / coins,
            "exact-for-bound": some_coin_without_head(bias, flips, coins),
            "heads-for-tails": union_bound(1 - bias, flips, coins),
            "fair-coin": union_bound(_FAIR, flips, coins),
            "counts-swapped": flips * to_decimal(1 - bias) ** coins,
            "hoeffding-used": hoeffding,
        }
        return [*_slips(right, values), Slip("hoeffding-used", 2 * hoeffding)]

    return Target(right, slips, bounds_probability=True)


@lru_cache(maxsize=1024)
def least_target(given: Coins) -> Target:
    bias, flips, coins = given.bias, given.flips, given.coins
    right = expected_least_frequency(bias, flips, coins)

    def slips() -> list[Slip]:
        tails = all_reach(bias, flips, coins)
        of_tails = expected_least_frequency(1 - bias, flips, coins)
        values: dict[str, Real] = {
            "fixed-coin": bias,
            "count-for-frequency": right * flips,
            "divided-by-coins": right * flips / coins,
            "greatest-for-least": 1 - of_tails,
            "heads-for-tails": of_tails,
            "fair-coin": expected_least_frequency(_FAIR, flips, coins),
            "sum-from-zero": right + to_decimal(Fraction(1, flips)),
            "tails-strict": right - tails[0] / flips,
            "first-term-only": tails[0] / flips,
            "tails-weighted": sum(k * tail for k, tail in enumerate(tails, 1)) / to_decimal(flips),
        }
        return _slips(right, values)

    return Target(right, slips)


TARGETS = {"no_head": no_head_target, "union_bound": union_target, "least": least_target}


def grade(given: Coins, **answer: Fraction | None) -> Verdict:
    return Verdict.weighted(
        *((WEIGHTS[name], aim(given).judge(name, answer[name])) for name, aim in TARGETS.items())
    )
