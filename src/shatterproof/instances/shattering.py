"""d + 1 points that halfspaces shatter, and d + 2 points that they cannot."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance
from shatterproof.instances.samples import (
    Coordinates,
    Label,
    Sample,
    require_points,
    require_writable,
)
from shatterproof.reference.affine_dependence import affine_dependences, interpolating_weights
from shatterproof.reference.halfspaces import primitive


class _Points(Instance):
    surplus: ClassVar[int]
    points: tuple[Coordinates, ...]

    @property
    def dimension(self) -> int:
        return len(self.points[0])

    @model_validator(mode="after")
    def _as_many_as_the_theorem_has(self) -> Self:
        require_points(self.points)
        if len(self.points) != self.dimension + self.surplus:
            raise ValueError(
                f"there are {len(self.points)} points. In dimension {self.dimension}, "
                f"give {self.dimension + self.surplus}"
            )
        return self


class PointsToShatter(_Points):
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


class TooManyPoints(_Points):
    surplus = 2

    def check(self) -> None:
        require_writable(affine_dependences(self.points)[0])
