"""Models whose training error falls as their VC dimension grows, at first by more than Ω rises."""

from fractions import Fraction

from pydantic import Field

from shatterproof.authoring import RandomSource
from shatterproof.generators.vc_inequality import DELTAS, MIN_VC_DIMENSION, GrowthSettings
from shatterproof.instances.vc_inequality import ModelChoice
from shatterproof.reference.vc_inequality import generalization_bound


class ModelSettings(GrowthSettings):
    models: int = Field(default=4, ge=3, le=5, description="The number of models to compare.")


def draw_model_choice(source: RandomSource, settings: ModelSettings) -> ModelChoice:
    n, delta = 1000 * source.integer(8, 60), source.choice(DELTAS)
    dimensions = sorted(source.sample(range(MIN_VC_DIMENSION, 16), settings.models))
    omegas = [Fraction(generalization_bound(n, d, delta, settings.growth)) for d in dimensions]
    best = source.integer(0, settings.models - 2)
    per_mille = [source.integer(5, 80)]
    for i in reversed(range(settings.models - 1)):
        percent = source.integer(130, 220) if i < best else source.integer(20, 70)
        drop = round(10 * percent * (omegas[i + 1] - omegas[i]))
        per_mille.insert(0, per_mille[0] + max(drop, 1))
    # In the order of their size, the best model would mostly stand in the middle.
    order = source.shuffled(range(settings.models))
    return ModelChoice(
        n=n,
        vc_dimensions=tuple(dimensions[i] for i in order),
        training_errors=tuple(Fraction(per_mille[i], 1000) for i in order),
        delta=delta,
        growth=settings.growth,
    )
