"""N, d and δ, for which Ω is asked."""

from fractions import Fraction

from pydantic import Field

from shatterproof.authoring import Instance, RandomSource
from shatterproof.generators.bounds.quantities import ProperShare, SampleSize, VcDimension
from shatterproof.generators.bounds.vc_inequality import (
    DELTAS,
    DimensionSettings,
    require_valid_growth,
)
from shatterproof.reference.growth_bounds import Growth
from shatterproof.reference.vc_inequality import sample_size


class GeneralizationBound(Instance):
    n: SampleSize
    vc_dimension: VcDimension
    delta: ProperShare
    growth: Growth = "sauer"

    def check(self) -> None:
        require_valid_growth(self.growth, self.n, self.vc_dimension)


class SampleSettings(DimensionSettings):
    max_n: int = Field(
        default=1_000_000, ge=10_000, le=10**9, description="N is drawn from 2,000 up to this."
    )


def draw(source: RandomSource, settings: SampleSettings) -> GeneralizationBound:
    d, delta = settings.draw_dimension(source), source.choice(DELTAS)
    first = max(2000, sample_size(d, Fraction(9, 10), delta, settings.growth))
    # Each order of magnitude is about as likely as the next, which spreads the answers out.
    round_sizes = (
        digits * 10**power
        for power in range(2, 9)
        for digits in (*range(10, 30), *range(30, 60, 2), *range(60, 100, 5))
    )
    n = source.choice([size for size in round_sizes if first <= size <= settings.max_n])
    return GeneralizationBound(n=n, vc_dimension=d, delta=delta, growth=settings.growth)
