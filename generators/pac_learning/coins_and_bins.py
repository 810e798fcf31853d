"""A bias, a number of flips, and so many coins that one without a head is no rarity."""

import math
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.generators.bounds.quantities import Deviation, Whole
from shatterproof.reference.coin_flips import expected_least_frequency, union_bound

# Near 1/2, mixing up heads and tails would hardly show.
_PERCENTS = (*range(36, 49), *range(52, 65))


class Coins(Instance):
    bias: Deviation
    flips: Annotated[Whole, Field(ge=1, le=100)]
    coins: Annotated[Whole, Field(ge=1, le=10**9)]

    def check(self) -> None:
        if union_bound(self.bias, self.flips, 1) < Fraction(1, 10**31):
            raise ValueError("a coin shows no head with a probability below 1e-31. Lower flips")
        if expected_least_frequency(self.bias, self.flips, self.coins) < Fraction(1, 10**300):
            raise ValueError("the expected least frequency is below 1e-300. Take fewer coins")


class CoinSettings(Settings):
    flips: int = Field(
        5, ge=4, le=12, description="Flips of each coin. The expectation is a sum of so many terms."
    )


def draw(source: RandomSource, settings: CoinSettings) -> Coins:
    """The union bound lies between 0.2 and 0.95, so it says something and is visibly loose."""
    while True:
        bias = Fraction(source.choice(_PERCENTS), 100)
        single = union_bound(bias, settings.flips, 1)
        coins = math.ceil(Fraction(source.integer(200, 800), 1000) / single)
        if coins >= 3 and coins != settings.flips:
            return Coins(bias=bias, flips=settings.flips, coins=coins)
