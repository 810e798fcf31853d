"""Round parameters for which the VC inequality says something: δ and Ω stay below 1."""

import math
from fractions import Fraction

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.reference.growth_bounds import Growth

MAX_EXPONENT = 1100
"""Answers stay within 1e±1100, so that the reader takes them with all their digits."""
# At d = 1 two of the growth bounds agree, and at d = 2 taking m(N) just cancels the factor 4.
MIN_VC_DIMENSION = 3
DELTAS = tuple(Fraction(per_mille, 1000) for per_mille in (1, 2, 5, 10, 20, 25, 40, 50, 80, 100))


def require_valid_growth(growth: Growth, n: int, d: int) -> None:
    if growth == "euler" and 2 * n < d:
        raise ValueError(
            f"the growth bound 'euler' holds only if 2n is at least the VC dimension, but 2n is "
            f"{2 * n} and the VC dimension is {d}. Raise n, or choose 'sauer' or 'power'"
        )


class GrowthSettings(Settings):
    growth: Growth = Field(
        default="sauer", description="The bound on the growth function: sauer, power or euler."
    )


class DimensionSettings(GrowthSettings):
    # Much beyond 25, forgetting the factor 4 stays within the tolerance.
    max_vc_dimension: int = Field(
        default=12, ge=4, le=25, description="The VC dimension is drawn from 3 up to this."
    )

    def draw_dimension(self, source: RandomSource) -> int:
        return source.integer(MIN_VC_DIMENSION, self.max_vc_dimension)


class DeviationSettings(DimensionSettings):
    min_epsilon: float = Field(
        default=0.05,
        ge=0.01,
        le=0.25,
        description="ε is drawn from this up to 0.3, in hundredths. A small ε makes N large.",
    )

    def draw_epsilon(self, source: RandomSource) -> Fraction:
        return Fraction(source.integer(math.ceil(100 * Fraction(repr(self.min_epsilon))), 30), 100)
