"""d, ε and δ, for which N is asked."""

from shatterproof.authoring import Instance, RandomSource
from shatterproof.generators.bounds.quantities import Deviation, ProperShare, VcDimension
from shatterproof.generators.bounds.vc_inequality import DELTAS, DeviationSettings
from shatterproof.reference.growth_bounds import Growth


class RequiredSample(Instance):
    vc_dimension: VcDimension
    epsilon: Deviation
    delta: ProperShare
    growth: Growth = "sauer"


def draw(source: RandomSource, settings: DeviationSettings) -> RequiredSample:
    return RequiredSample(
        vc_dimension=settings.draw_dimension(source),
        epsilon=settings.draw_epsilon(source),
        delta=source.choice(DELTAS),
        growth=settings.growth,
    )
