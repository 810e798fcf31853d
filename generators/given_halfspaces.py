"""Small samples that come with a halfspace to evaluate, lift or rescale."""

from itertools import count
from math import gcd
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.separable_samples import GridPoint, grid_point, slanted_normal
from shatterproof.instances.samples import SampleWithHalfspace, SampleWithSeparator
from shatterproof.reference.halfspaces import classify, dot


class HalfspaceSettings(Settings):
    dimension: int = Field(2, ge=2, le=6, description="Number of coordinates of a point.")
    size: int = Field(5, ge=3, le=60, description="Number of points.")
    largest_weight: int = Field(9, ge=2, le=99, description="Largest absolute entry of w.")


class ClassifySettings(HalfspaceSettings):
    size: int = Field(12, ge=5, le=60, description="Number of points.")
    largest_weight: int = Field(5, ge=2, le=99, description="Largest absolute entry of w.")
    on_boundary: int = Field(2, ge=1, le=5, description="Number of points on the boundary.")

    @model_validator(mode="after")
    def _some_points_off_the_boundary(self) -> Self:
        if self.on_boundary > self.size - 2:
            raise ValueError("on_boundary must be at least 2 below size")
        return self


def _points_off(
    source: RandomSource, w: GridPoint, u: int, size: int, radius: int
) -> list[GridPoint]:
    """Distinct points that are not on the hyperplane, with at least one on each side."""
    points: list[GridPoint] = []
    for x in (grid_point(source, len(w), radius) for _ in count()):
        side = (dot(w, x) > u) - (dot(w, x) < u)
        if side in ((1,), (-1,), (1, -1))[min(len(points), 2)] and x not in points:
            points.append(x)
        if len(points) == size:
            break
    return points


def _hyperplane(source: RandomSource, settings: HalfspaceSettings) -> tuple[GridPoint, GridPoint]:
    """A normal, and a point near the origin that the hyperplane passes through."""
    w = slanted_normal(source, settings.dimension, settings.largest_weight)
    anchors = (grid_point(source, settings.dimension, 4) for _ in count())
    return w, next(x for x in anchors if dot(w, x))


def _with_errors(
    source: RandomSource, points: list[GridPoint], w: GridPoint, u: int, errors: int
) -> SampleWithHalfspace:
    signs = source.shuffled([-1] * errors + [1] * (len(points) - errors))
    labels = [sign * classify(w, u, x) for sign, x in zip(signs, points, strict=True)]
    return SampleWithHalfspace.model_validate({"points": points, "labels": labels, "w": w, "u": u})


def sample_to_classify(source: RandomSource, settings: ClassifySettings) -> SampleWithHalfspace:
    w, anchor = _hyperplane(source, settings)
    u = int(dot(w, anchor))
    divisor = gcd(w[0], w[1])
    steps = source.sample(
        sorted(range(-2, 3), key=abs)[: settings.on_boundary + 1], settings.on_boundary
    )
    points = [
        (anchor[0] + step * w[1] // divisor, anchor[1] - step * w[0] // divisor, *anchor[2:])
        for step in steps
    ]
    points += _points_off(source, w, u, settings.size - settings.on_boundary, 8)
    errors = source.integer(1, (settings.size - 1) // 2)
    return _with_errors(source, source.shuffled(points), w, u, errors)


def sample_to_lift(source: RandomSource, settings: HalfspaceSettings) -> SampleWithHalfspace:
    w, anchor = _hyperplane(source, settings)
    u = int(dot(w, anchor))
    return _with_errors(
        source, source.shuffled(_points_off(source, w, u, settings.size, 8)), w, u, 0
    )


def sample_to_rescale(source: RandomSource, settings: HalfspaceSettings) -> SampleWithSeparator:
    """The separator passes through a positive point, so that its threshold has to move."""
    w, anchor = _hyperplane(source, settings)
    u = int(dot(w, anchor))
    points = source.shuffled([anchor, *_points_off(source, w, u, settings.size - 1, 8)])
    labels = [classify(w, u, x) for x in points]
    return SampleWithSeparator.model_validate({"points": points, "labels": labels, "w": w, "u": u})
