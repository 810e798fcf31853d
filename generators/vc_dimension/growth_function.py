"""A hypothesis class, with sample sizes past its break point."""

import math
from typing import Annotated, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.errors import suggestion
from shatterproof.reference.growth_functions import FAMILIES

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


class GrowthSettings(Settings):
    largest_k: int = Field(
        5, ge=2, le=12, description="The largest parameter of a class, such as its intervals."
    )
    sizes: int = Field(3, ge=1, le=8, description="For how many N the value m(N) is asked.")


def draw(source: RandomSource, settings: GrowthSettings) -> GrowthQuestion:
    classes: list[tuple[str, int | None]] = []
    for name, family in FAMILIES.items():
        if family.smallest_k is None:
            classes += [(name, None)] * 2
        else:
            classes += [(name, k) for k in range(family.smallest_k, settings.largest_k + 1)]
    name, k = source.choice(classes)
    dimension = FAMILIES[name].vc_dimension(k or 0)
    # Up to the VC dimension the value is simply 2^N.
    first = source.integer(3, 9) if dimension == math.inf else int(dimension) + 1
    sizes = source.sample(range(first, first + 14), settings.sizes)
    return GrowthQuestion(family=name, k=k, sizes=tuple(sorted(sizes)))
