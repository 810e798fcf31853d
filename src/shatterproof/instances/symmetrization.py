"""What a student is given in the exercises on the ghost sample and on the random split."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance
from shatterproof.instances.quantities import Deviation, ProperShare, Whole

MAX_SAMPLES = 250
"""Of distinct samples, ignoring order. P(A) is a sum over pairs of them."""


class GhostSample(Instance):
    probabilities: tuple[ProperShare, ...] = Field(min_length=2, max_length=12)
    error_table: tuple[tuple[Literal[0, 1], ...], ...] = Field(min_length=1, max_length=8)
    n: Annotated[Whole, Field(ge=1, le=30)]
    epsilon: Deviation

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        size, total = len(self.probabilities), sum(self.probabilities)
        if total != 1:
            raise ValueError(f"the probabilities add up to {total}, not 1. Write a third as 1/3")
        if math.lcm(*(p.denominator for p in self.probabilities)) > 10**12:
            raise ValueError("the probabilities need a common denominator of at most 1e12")
        for number, row in enumerate(self.error_table, 1):
            if len(row) != size:
                raise ValueError(
                    f"row {number} of error_table has {len(row)} entries. "
                    f"Give one for each of the {size} points"
                )
        if (samples := math.comb(size + self.n - 1, self.n)) > MAX_SAMPLES:
            raise ValueError(
                f"there are {samples} different samples, and the limit is {MAX_SAMPLES}. "
                "Lower n, or use fewer points"
            )
        return self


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
