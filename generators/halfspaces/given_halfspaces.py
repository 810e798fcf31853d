"""Small samples that come with a halfspace to evaluate, lift or rescale."""

from itertools import count
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, RandomSource, Settings
from shatterproof.generators.halfspaces.samples import GridPoint, Sample, grid_point, slanted_normal
from shatterproof.reference.halfspaces import classify, dot


class SampleWithHalfspace(Sample):
    w: tuple[Exact, ...]
    u: Exact

    @model_validator(mode="after")
    def _w_fits_the_points(self) -> Self:
        if len(self.w) != self.dimension:
            raise ValueError(
                f"w has {len(self.w)} entries but the points have {self.dimension}. "
                "Give one weight per coordinate"
            )
        if not any(self.w):
            raise ValueError("w is 0, which is no hyperplane. Give a weight other than 0")
        return self


class HalfspaceSettings(Settings):
    dimension: int = Field(2, ge=2, le=6, description="Number of coordinates of a point.")
    size: int = Field(5, ge=3, le=60, description="Number of points.")
    largest_weight: int = Field(9, ge=2, le=99, description="Largest absolute entry of w.")

    def draw_hyperplane(self, source: RandomSource) -> tuple[GridPoint, int, GridPoint]:
        """w, u, and a point near the origin that the hyperplane passes through."""
        w = slanted_normal(source, self.dimension, self.largest_weight)
        anchors = (grid_point(source, self.dimension, 4) for _ in count())
        return next((w, int(dot(w, x)), x) for x in anchors if dot(w, x))


def points_off(source: RandomSource, w: GridPoint, u: int, size: int) -> list[GridPoint]:
    """Distinct points that are not on the hyperplane, with at least one on each side."""
    points: list[GridPoint] = []
    for x in (grid_point(source, len(w), 8) for _ in count()):
        side = (dot(w, x) > u) - (dot(w, x) < u)
        if side in ((1,), (-1,), (1, -1))[min(len(points), 2)] and x not in points:
            points.append(x)
        if len(points) == size:
            break
    return points


def with_errors(
    source: RandomSource, points: list[GridPoint], w: GridPoint, u: int, errors: int
) -> SampleWithHalfspace:
    signs = source.shuffled([-1] * errors + [1] * (len(points) - errors))
    labels = [sign * classify(w, u, x) for sign, x in zip(signs, points, strict=True)]
    return SampleWithHalfspace.model_validate({"points": points, "labels": labels, "w": w, "u": u})
