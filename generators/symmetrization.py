"""Tiny learning problems, and pooled samples on which Hoeffding's bound says something."""

import math
from fractions import Fraction
from itertools import pairwise, product
from typing import Literal

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.instances.symmetrization import GhostSample, RandomSplit
from shatterproof.reference.precision import precise
from shatterproof.reference.symmetrization import split_hoeffding

_BITS: tuple[Literal[0, 1], ...] = (0, 1)


class GhostSettings(Settings):
    points: int = Field(default=4, ge=3, le=5, description="The size of the input set.")
    hypotheses: int = Field(default=2, ge=2, le=3, description="The number of hypotheses.")
    n: int = Field(default=3, ge=2, le=4, description="The size of each of the two samples.")


class SplitSettings(Settings):
    max_n: int = Field(
        default=120, ge=60, le=300, description="The size of a half is drawn from 30 up to this."
    )


def draw_ghost_sample(source: RandomSource, settings: GhostSettings) -> GhostSample:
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


@precise()
def draw_random_split(source: RandomSource, settings: SplitSettings) -> RandomSplit:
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
