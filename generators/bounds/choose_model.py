"""Models whose training error falls as d grows: up to the best one, by more than Ω rises."""

from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource
from shatterproof.generators.bounds.quantities import ProperShare, SampleSize, Share, VcDimension
from shatterproof.generators.bounds.vc_inequality import (
    DELTAS,
    MIN_VC_DIMENSION,
    GrowthSettings,
    require_valid_growth,
)
from shatterproof.reference.growth_bounds import Growth
from shatterproof.reference.vc_inequality import generalization_bound


class ModelChoice(Instance):
    n: SampleSize
    vc_dimensions: tuple[VcDimension, ...] = Field(min_length=2, max_length=12)
    training_errors: tuple[Share, ...]
    delta: ProperShare
    growth: Growth = "sauer"

    @model_validator(mode="after")
    def _one_error_per_model(self) -> Self:
        if len(self.training_errors) != len(self.vc_dimensions):
            raise ValueError(
                f"there are {len(self.vc_dimensions)} vc_dimensions but "
                f"{len(self.training_errors)} training_errors. Give one of each per model"
            )
        return self

    def check(self) -> None:
        require_valid_growth(self.growth, self.n, max(self.vc_dimensions))


class ModelSettings(GrowthSettings):
    models: int = Field(default=4, ge=3, le=5, description="The number of models to compare.")


def draw(source: RandomSource, settings: ModelSettings) -> ModelChoice:
    n, delta = 1000 * source.integer(8, 60), source.choice(DELTAS)
    dimensions = sorted(source.sample(range(MIN_VC_DIMENSION, 16), settings.models))
    omegas = [Fraction(generalization_bound(n, d, delta, settings.growth)) for d in dimensions]
    best = source.integer(0, settings.models - 1)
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
