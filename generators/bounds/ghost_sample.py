"""A learning problem small enough to enumerate."""

import math
from fractions import Fraction
from itertools import pairwise, product
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.generators.bounds.quantities import Deviation, ProperShare, Whole

MAX_SAMPLES = 250
"""Of distinct samples, ignoring order. P(A) is a sum over pairs of them."""
_BITS: tuple[Literal[0, 1], ...] = (0, 1)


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


class GhostSettings(Settings):
    points: int = Field(default=4, ge=3, le=5, description="The size of the input set.")
    hypotheses: int = Field(default=2, ge=2, le=3, description="The number of hypotheses.")
    n: int = Field(default=3, ge=2, le=4, description="The size of each of the two samples.")


def draw(source: RandomSource, settings: GhostSettings) -> GhostSample:
    cuts = [0, *sorted(source.sample(range(1, 50), settings.points - 1)), 50]
    rows = [row for row in product(_BITS, repeat=settings.points) if 0 < sum(row) < len(row)]
    # Up to ε = 1/N, the thresholds ε and ε/2 would make the same event A.
    lowest = 100 // settings.n + 1
    return GhostSample(
        probabilities=tuple(Fraction(high - low, 50) for low, high in pairwise(cuts)),
        error_table=tuple(source.sample(rows, settings.hypotheses)),
        n=settings.n,
        epsilon=Fraction(source.integer(lowest, lowest + 25), 100),
    )
