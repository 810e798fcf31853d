"""d + 1 points that halfspaces shatter, and labellings of them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, ShatterproofError
from shatterproof.generators.halfspaces.samples import (
    Label,
    RoundedPoints,
    Sample,
    require_writable,
)
from shatterproof.generators.vc_dimension.simplices import (
    DimensionSettings,
    FewPoints,
    lattice_basis,
    placed,
)
from shatterproof.reference.affine_dependence import affine_dependences, interpolating_weights
from shatterproof.reference.halfspaces import primitive


class PointsToShatter(FewPoints, RoundedPoints):
    surplus = 1
    labellings: Annotated[tuple[tuple[Label, ...], ...], Field(min_length=1, max_length=64)]

    @model_validator(mode="after")
    def _one_label_per_point(self) -> Self:
        for number, labels in enumerate(self.labellings, 1):
            if len(labels) != len(self.points):
                raise ValueError(
                    f"labelling {number} has {len(labels)} labels. Give one per point, "
                    f"{len(self.points)} in all"
                )
        return self

    def sample(self, position: int) -> Sample:
        return Sample(points=self.points, labels=self.labellings[position])

    def check(self) -> None:
        if dependences := affine_dependences(self.points):
            involved = ", ".join(str(i) for i, entry in enumerate(dependences[0], 1) if entry)
            raise ValueError(
                f"the points {involved} (counted from 1) are affinely dependent, so halfspaces "
                "do not shatter them. Move one of them"
            )
        for weights in interpolating_weights(self.points, self.labellings):
            require_writable(primitive(weights))


class ShatterSettings(DimensionSettings):
    labellings: int = Field(3, ge=1, le=16, description="How many labellings are to be realised.")


def draw(source: RandomSource, settings: ShatterSettings) -> PointsToShatter:
    d = settings.dimension
    if settings.labellings >= 2**d:
        raise ShatterproofError(
            f"In dimension {d} there are only {2**d - 1} ways to split the points in two. "
            "Ask for fewer labellings, or raise the dimension."
        )
    labellings = []
    # No labelling is constant, and none is the negation of another.
    for mask in source.sample(range(1, 2**d), settings.labellings):
        sign = source.sign()
        labellings.append([sign if mask >> i & 1 else -sign for i in range(d + 1)])
    points = placed(source, [[0] * d, *lattice_basis(source, d)])
    return PointsToShatter.model_validate({"points": points, "labellings": labellings})
