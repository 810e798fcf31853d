"""A hypothesis class, with sample sizes past its break point."""

import math
from collections import defaultdict
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.errors import suggestion
from shatterproof.reference.growth_functions import FAMILIES

Size = Annotated[int, Field(ge=1, le=1000)]
_BY_DIFFICULTY = {
    "easy": ("few-positives", "periodic"),
    "medium": ("intervals", "ray-and-intervals", "polynomials", "arcs", "nearly-constant"),
    "hard": ("ray-per-line", "interval-per-line"),
}
"""Read off the definition; a sum over gaps or subsets; the best of several products."""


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
    difficulty: Literal["easy", "medium", "hard"] = Field(
        "medium",
        description="easy: few positives, remainders. medium: intervals, arcs, polynomials. "
        "hard: several lines.",
    )
    family: str = Field(
        "any", description=f"One family, whatever the difficulty: {', '.join(FAMILIES)}."
    )

    @field_validator("family")
    @classmethod
    def _known_family(cls, family: str) -> str:
        if family != "any" and family not in FAMILIES:
            raise ValueError(f"there is no family '{family[:40]}'. {suggestion(family, FAMILIES)}")
        return family


def draw(source: RandomSource, settings: GrowthSettings) -> GrowthQuestion:
    """Each VC dimension is equally likely. From k = 2 on, no class is a textbook's first case."""
    names = _BY_DIFFICULTY[settings.difficulty] if settings.family == "any" else [settings.family]
    classes: dict[float, list[tuple[str, int | None]]] = defaultdict(list)
    for name in names:
        family = FAMILIES[name]
        for k in [None] if family.smallest_k is None else range(2, settings.largest_k + 1):
            classes[family.vc_dimension(k or 0)].append((name, k))
    dimension = source.choice(sorted(classes))
    name, k = source.choice(classes[dimension])
    # Up to the VC dimension the value is simply 2^N, and at the break point hardly less.
    first = source.integer(3, 9) if dimension == math.inf else int(dimension) + 2
    sizes = source.sample(range(first, first + 14), settings.sizes)
    return GrowthQuestion(family=name, k=k, sizes=tuple(sorted(sizes)))
