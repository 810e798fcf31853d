"""What a student is given in the exercises that evaluate the VC inequality."""

from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance
from shatterproof.instances.quantities import (
    Deviation,
    ProperShare,
    SampleSize,
    Share,
    VcDimension,
)
from shatterproof.reference.growth_bounds import Growth
from shatterproof.reference.vc_inequality import failure_probability

MAX_EXPONENT = 1100
"""Answers stay within 1e±1100, so that the reader takes them with all their digits."""


def _require_valid_growth(growth: Growth, n: int, d: int) -> None:
    if growth == "euler" and 2 * n < d:
        raise ValueError(
            f"the growth bound 'euler' holds only if 2n is at least the VC dimension, but 2n is "
            f"{2 * n} and the VC dimension is {d}. Raise n, or choose 'sauer' or 'power'"
        )


class FailureProbability(Instance):
    n: SampleSize
    vc_dimension: VcDimension
    epsilon: Deviation
    growth: Growth = "sauer"

    def check(self) -> None:
        _require_valid_growth(self.growth, self.n, self.vc_dimension)
        delta = failure_probability(self.n, self.vc_dimension, self.epsilon, self.growth)
        if abs(delta.adjusted()) > MAX_EXPONENT:
            raise ValueError(
                f"the bound is about 1e{delta.adjusted()}, and an answer must lie between "
                f"1e-{MAX_EXPONENT} and 1e{MAX_EXPONENT}. "
                + ("Lower n or epsilon" if delta < 1 else "Lower vc_dimension, or raise epsilon")
            )


class GeneralizationBound(Instance):
    n: SampleSize
    vc_dimension: VcDimension
    delta: ProperShare
    growth: Growth = "sauer"

    def check(self) -> None:
        _require_valid_growth(self.growth, self.n, self.vc_dimension)


class RequiredSample(Instance):
    vc_dimension: VcDimension
    epsilon: Deviation
    delta: ProperShare
    growth: Growth = "sauer"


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
        _require_valid_growth(self.growth, self.n, max(self.vc_dimensions))
