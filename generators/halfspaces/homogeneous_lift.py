"""A halfspace that misses the origin, and points that it classifies correctly."""

from shatterproof.authoring import RandomSource
from shatterproof.generators.halfspaces.given_halfspaces import (
    HalfspaceSettings,
    SampleWithHalfspace,
    points_off,
    with_errors,
)


def draw(source: RandomSource, settings: HalfspaceSettings) -> SampleWithHalfspace:
    w, u, _ = settings.draw_hyperplane(source)
    points = source.shuffled(points_off(source, w, u, settings.size))
    return with_errors(source, points, w, u, 0)
