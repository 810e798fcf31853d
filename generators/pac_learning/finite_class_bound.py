"""The size M of a class, and two of N, ε and δ. The third is asked for."""

import math
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.generators.bounds.quantities import Deviation, ProperShare, SampleSize, Whole
from shatterproof.generators.bounds.vc_inequality import DELTAS, MAX_EXPONENT
from shatterproof.reference.finite_classes import (
    Case,
    accuracy,
    failure_bound,
    sample_size,
)
from shatterproof.reference.precision import Real

Unknown = Literal["n", "epsilon", "delta"]
_QUANTITIES: tuple[Unknown, ...] = ("n", "epsilon", "delta")
_THOUSANDTHS = {"realisable": range(20, 101, 5), "agnostic": range(100, 201, 5)}


class FiniteClass(Instance):
    hypotheses: Annotated[Whole, Field(ge=2, le=10**100)]
    case: Case = "realisable"
    n: SampleSize | None = None
    epsilon: Deviation | None = None
    delta: ProperShare | None = None

    @model_validator(mode="after")
    def _has_one_unknown(self) -> Self:
        if [self.n, self.epsilon, self.delta].count(None) != 1:
            raise ValueError("give exactly two of n, epsilon and delta. The third is asked for")
        return self

    @model_serializer(mode="wrap")
    def _with_the_unknown(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A student's function gets `None` in its place."""
        return {**dump(self), self.unknown: None}

    @property
    def unknown(self) -> Unknown:
        return next(name for name in _QUANTITIES if getattr(self, name) is None)

    def solved(self) -> Real:
        if self.n and self.epsilon:
            return failure_bound(self.case, self.hypotheses, self.n, self.epsilon)
        if self.n and self.delta:
            return accuracy(self.case, self.hypotheses, self.n, self.delta)
        assert self.epsilon and self.delta
        return sample_size(self.case, self.hypotheses, self.epsilon, self.delta)

    def check(self) -> None:
        if self.solved() < Fraction(1, 10**MAX_EXPONENT):
            raise ValueError(f"the bound is below 1e-{MAX_EXPONENT}. Lower n or epsilon")


class BoundSettings(Settings):
    case: Case = Field(
        default="realisable",
        description="realisable: a consistent learner. agnostic: Hoeffding's inequality.",
    )
    unknown: Unknown = Field(default="n", description="What is asked for: n, epsilon or delta.")


def draw(source: RandomSource, settings: BoundSettings) -> FiniteClass:
    """From 2,000 hypotheses on, a union bound that spares the target gives the same answer."""
    hypotheses = source.integer(20, 99) * 10 ** source.integer(2, 4)
    epsilon = Fraction(source.choice(_THOUSANDTHS[settings.case]), 1000)
    delta = source.choice(DELTAS)
    n = 10 * math.ceil(sample_size(settings.case, hypotheses, epsilon, delta) / 10)
    known = {"n": n, "epsilon": epsilon, "delta": delta, settings.unknown: None}
    return FiniteClass.model_validate({"hypotheses": hypotheses, "case": settings.case, **known})
