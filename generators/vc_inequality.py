"""Round parameters for which the VC inequality says something: δ and Ω stay below 1."""

import math
from fractions import Fraction

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.instances.vc_inequality import (
    FailureProbability,
    GeneralizationBound,
    RequiredSample,
)
from shatterproof.reference.growth_bounds import Growth
from shatterproof.reference.vc_inequality import sample_size

# At d = 1 two of the growth bounds agree, and at d = 2 taking m(N) just cancels the factor 4.
MIN_VC_DIMENSION = 3
DELTAS = tuple(Fraction(per_mille, 1000) for per_mille in (1, 2, 5, 10, 20, 25, 40, 50, 80, 100))


class GrowthSettings(Settings):
    growth: Growth = Field(
        default="sauer", description="The bound on the growth function: sauer, power or euler."
    )


class DimensionSettings(GrowthSettings):
    # Much beyond 25, forgetting the factor 4 stays within the tolerance.
    max_vc_dimension: int = Field(
        default=12, ge=4, le=25, description="The VC dimension is drawn from 3 up to this."
    )


class DeviationSettings(DimensionSettings):
    min_epsilon: float = Field(
        default=0.05,
        ge=0.01,
        le=0.25,
        description="ε is drawn from this up to 0.3, in hundredths. A small ε makes N large.",
    )


class SampleSettings(DimensionSettings):
    max_n: int = Field(
        default=1_000_000, ge=10_000, le=10**9, description="N is drawn from 2,000 up to this."
    )


def draw_failure_probability(
    source: RandomSource, settings: DeviationSettings
) -> FailureProbability:
    d, epsilon = _dimension(source, settings), _epsilon(source, settings)
    first = sample_size(d, epsilon, Fraction(9, 10), settings.growth)
    last = sample_size(d, epsilon, Fraction(1, 10**6), settings.growth) - 1
    n = 100 * source.integer(first // 100 + 1, last // 100)
    return FailureProbability(n=n, vc_dimension=d, epsilon=epsilon, growth=settings.growth)


def draw_generalization_bound(
    source: RandomSource, settings: SampleSettings
) -> GeneralizationBound:
    d, delta = _dimension(source, settings), source.choice(DELTAS)
    first = max(2000, sample_size(d, Fraction(9, 10), delta, settings.growth))
    # Each order of magnitude is about as likely as the next, which spreads the answers out.
    round_sizes = (
        digits * 10**power
        for power in range(2, 9)
        for digits in (*range(10, 30), *range(30, 60, 2), *range(60, 100, 5))
    )
    n = source.choice([size for size in round_sizes if first <= size <= settings.max_n])
    return GeneralizationBound(n=n, vc_dimension=d, delta=delta, growth=settings.growth)


def draw_required_sample(source: RandomSource, settings: DeviationSettings) -> RequiredSample:
    return RequiredSample(
        vc_dimension=_dimension(source, settings),
        epsilon=_epsilon(source, settings),
        delta=source.choice(DELTAS),
        growth=settings.growth,
    )


def _dimension(source: RandomSource, settings: DimensionSettings) -> int:
    return source.integer(MIN_VC_DIMENSION, settings.max_vc_dimension)


def _epsilon(source: RandomSource, settings: DeviationSettings) -> Fraction:
    lowest = math.ceil(100 * Fraction(repr(settings.min_epsilon)))
    return Fraction(source.integer(lowest, 30), 100)
