"""N, d and ε, for which δ is asked."""

from fractions import Fraction

from shatterproof.authoring import Instance, RandomSource
from shatterproof.generators.bounds.quantities import Deviation, SampleSize, VcDimension
from shatterproof.generators.bounds.vc_inequality import (
    MAX_EXPONENT,
    DeviationSettings,
    require_valid_growth,
)
from shatterproof.reference.growth_bounds import Growth
from shatterproof.reference.vc_inequality import failure_probability, sample_size


class FailureProbability(Instance):
    n: SampleSize
    vc_dimension: VcDimension
    epsilon: Deviation
    growth: Growth = "sauer"

    def check(self) -> None:
        require_valid_growth(self.growth, self.n, self.vc_dimension)
        delta = failure_probability(self.n, self.vc_dimension, self.epsilon, self.growth)
        if abs(delta.adjusted()) > MAX_EXPONENT:
            raise ValueError(
                f"the bound is about 1e{delta.adjusted()}, and an answer must lie between "
                f"1e-{MAX_EXPONENT} and 1e{MAX_EXPONENT}. "
                + ("Lower n or epsilon" if delta < 1 else "Lower vc_dimension, or raise epsilon")
            )


def draw(source: RandomSource, settings: DeviationSettings) -> FailureProbability:
    d, epsilon = settings.draw_dimension(source), settings.draw_epsilon(source)
    first = sample_size(d, epsilon, Fraction(9, 10), settings.growth)
    last = sample_size(d, epsilon, Fraction(1, 10**6), settings.growth) - 1
    n = 100 * source.integer(first // 100 + 1, last // 100)
    return FailureProbability(n=n, vc_dimension=d, epsilon=epsilon, growth=settings.growth)
