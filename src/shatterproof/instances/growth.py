"""Hypothesis classes whose growth is asked for, and functions that may be growth functions."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance
from shatterproof.errors import suggestion
from shatterproof.reference.growth_candidates import (
    SEARCH_LIMIT,
    Candidate,
    realisation,
    violation,
)
from shatterproof.reference.growth_functions import FAMILIES

MAX_TERMS = 12
Size = Annotated[int, Field(ge=1, le=1000)]


class GrowthQuestion(Instance):
    family: str
    k: Annotated[int, Field(le=50)] | None = None
    sizes: Annotated[tuple[Size, ...], Field(min_length=1, max_length=20)]

    @model_validator(mode="after")
    def _known_class(self) -> Self:
        if self.family not in FAMILIES:
            hint = suggestion(self.family, FAMILIES)
            raise ValueError(f"there is no family '{self.family[:40]}'. {hint}")
        smallest = FAMILIES[self.family].smallest_k
        if smallest is None and self.k is not None:
            raise ValueError(f"the family '{self.family}' has no parameter. Leave k out")
        if smallest is not None and (self.k is None or self.k < smallest):
            raise ValueError(f"the family '{self.family}' needs a k of at least {smallest}")
        return self

    @property
    def growth_values(self) -> tuple[int, ...]:
        return tuple(FAMILIES[self.family].growth(n, self.k or 0) for n in self.sizes)

    @property
    def dimension(self) -> int | float:
        return FAMILIES[self.family].vc_dimension(self.k or 0)


class SauerQuestion(Instance):
    n: Annotated[int, Field(ge=1, le=10**6)]
    vc_dimension: Annotated[int, Field(ge=0, le=100)]
    functions: Annotated[tuple[Candidate, ...], Field(min_length=1, max_length=20)]

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        for number, f in enumerate(self.functions, 1):
            if f.period is None:
                sound = 0 < len(f.terms) <= MAX_TERMS and min(f.terms) >= 0 and f.terms[-1] > 0
            else:
                sound = f.period >= 1 and not f.terms and not f.capped
            if not sound:
                raise ValueError(
                    f"function {number} needs either `terms` (1 to {MAX_TERMS} factors of C(N, 0), "
                    "C(N, 1), …, none negative and the last not 0) or only a `period` of at least 1"
                )
        return self

    def check(self) -> None:
        for number, f in enumerate(self.functions, 1):
            if not realisation(f) and not violation(f):
                raise ValueError(
                    f"function {number} cannot be decided: it obeys Sauer's bound up to N = "
                    f"{SEARCH_LIMIT}, but no class with this growth function is built in. "
                    "Choose another function"
                )
