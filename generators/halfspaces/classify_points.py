"""A halfspace that makes some errors, and has points on its boundary."""

from math import gcd
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource
from shatterproof.generators.halfspaces.given_halfspaces import (
    HalfspaceSettings,
    SampleWithHalfspace,
    points_off,
    with_errors,
)


class ClassifySettings(HalfspaceSettings):
    size: int = Field(12, ge=5, le=60, description="Number of points.")
    largest_weight: int = Field(5, ge=2, le=99, description="Largest absolute entry of w.")
    on_boundary: int = Field(2, ge=1, le=5, description="Number of points on the boundary.")

    @model_validator(mode="after")
    def _some_points_off_the_boundary(self) -> Self:
        if self.on_boundary > self.size - 2:
            raise ValueError("on_boundary must be at least 2 below size")
        return self


def draw(source: RandomSource, settings: ClassifySettings) -> SampleWithHalfspace:
    w, u, anchor = settings.draw_hyperplane(source)
    divisor = gcd(w[0], w[1])
    steps = source.sample(
        sorted(range(-2, 3), key=abs)[: settings.on_boundary + 1], settings.on_boundary
    )
    points = [
        (anchor[0] + step * w[1] // divisor, anchor[1] - step * w[0] // divisor, *anchor[2:])
        for step in steps
    ]
    points += points_off(source, w, u, settings.size - settings.on_boundary)
    # Any error may occur, so that none is worth guessing. At a half, it would equal the accuracy.
    errors = source.choice([n for n in range(1, settings.size) if 2 * n != settings.size])
    return with_errors(source, source.shuffled(points), w, u, errors)
