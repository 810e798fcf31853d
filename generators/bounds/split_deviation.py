"""A pooled sample on which Hoeffding's bound says something."""

import math
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.generators.bounds.quantities import Deviation, Whole
from shatterproof.reference.precision import precise
from shatterproof.reference.symmetrization import split_hoeffding


class RandomSplit(Instance):
    n: Annotated[Whole, Field(ge=1, le=1000)]
    errors: Annotated[Whole, Field(ge=0)]
    epsilon: Deviation
    dichotomies: Annotated[Whole, Field(ge=1, le=10**30 - 1)]

    @model_validator(mode="after")
    def _fits_the_sample(self) -> Self:
        points = 2 * self.n
        if self.errors > points:
            raise ValueError(f"errors can be at most 2n = {points}, not {self.errors}")
        if self.dichotomies > 2**points:
            raise ValueError(
                f"{points} points have only {2**points} dichotomies, not {self.dichotomies}"
            )
        return self


class SplitSettings(Settings):
    max_n: int = Field(
        default=120, ge=60, le=300, description="The size of a half is drawn from 30 up to this."
    )


@precise()
def draw(source: RandomSource, settings: SplitSettings) -> RandomSplit:
    while True:
        n, epsilon = source.integer(30, settings.max_n), Fraction(source.integer(30, 80), 100)
        # Even the union bound is to stay below 1.
        most = min(math.floor(1 / split_hoeffding(n, epsilon)), 99)
        if most >= 5:
            break
    return RandomSplit(
        n=n,
        errors=source.integer(math.floor(epsilon * n / 2) + 3, n),
        epsilon=epsilon,
        dichotomies=source.integer(3, most),
    )
