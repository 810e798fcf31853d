"""A hypothesis class. Its family sets the difficulty, so only its parameter is drawn."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from shatterproof.answers.expressions import Expression, parse_expression
from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.reference.growth_formulas import GROWTH_FORMULAS

FamilyName = Literal[
    "intervals", "arcs", "polynomials", "short-intervals", "nearly-constant", "ray-per-line"
]
SMALLEST_K, LARGEST_K = 2, 500
_MOST_TERMS = 50
"""The largest k where the answer is a sum or a product, which is checked term by term."""
# From here on nobody writes out the terms of a sum, so that all variants are the same work.
_SMALLEST_DRAWN = 6


def _largest_k(family: str) -> int:
    return LARGEST_K if family == "short-intervals" else _MOST_TERMS


def _check_k(family: str, k: int) -> None:
    if k > _largest_k(family):
        raise ValueError(f"for the family '{family}', k can be at most {_largest_k(family)}")


@cache
def _parsed(text: str) -> Expression:
    return parse_expression(text, ("N", "k", "d"))


class HypothesisClass(Instance):
    family: FamilyName
    k: Annotated[int, Field(ge=SMALLEST_K, le=LARGEST_K)]

    @model_validator(mode="after")
    def _within_reach(self) -> Self:
        _check_k(self.family, self.k)
        return self

    @property
    def dimension(self) -> int:
        return GROWTH_FORMULAS[self.family].vc_dimension(self.k)

    @property
    def sizes(self) -> range:
        """Where an answer is checked: at every size up to well past the break point."""
        least = GROWTH_FORMULAS[self.family].least_size(self.k)
        return range(least, max(least, self.dimension, 2 * min(self.k, _MOST_TERMS)) + 30)

    @property
    def growth(self) -> Expression:
        return self.formula(GROWTH_FORMULAS[self.family].text)

    def formula(self, text: str) -> Expression:
        """A formula in N, from one that may also use k and the VC dimension d."""
        return _parsed(text).substitute({"k": self.k, "d": self.dimension})


class FormulaSettings(Settings):
    family: FamilyName = Field(
        "short-intervals",
        description="The kind of class. short-intervals is the easiest, ray-per-line the hardest.",
    )
    k: int | None = Field(
        None,
        ge=SMALLEST_K,
        le=LARGEST_K,
        description="The class's parameter, such as its number of intervals. Drawn if left out.",
    )

    @model_validator(mode="after")
    def _within_reach(self) -> Self:
        _check_k(self.family, self.k or SMALLEST_K)
        return self


def draw(source: RandomSource, settings: FormulaSettings) -> HypothesisClass:
    k = settings.k or source.integer(_SMALLEST_DRAWN, _largest_k(settings.family))
    return HypothesisClass(family=settings.family, k=k)
