"""Points in general position whose linear systems have small whole solutions."""

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.errors import ShatterproofError
from shatterproof.instances.shattering import PointsToShatter, TooManyPoints


class DimensionSettings(Settings):
    dimension: int = Field(3, ge=2, le=8, description="The dimension d. Only d = 2 has a figure.")


class ShatterSettings(DimensionSettings):
    labellings: int = Field(3, ge=1, le=16, description="How many labellings are to be realised.")


def points_to_shatter(source: RandomSource, settings: ShatterSettings) -> PointsToShatter:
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
    points = _placed(source, [[0] * d, *_lattice_basis(source, d)])
    return PointsToShatter.model_validate({"points": points, "labellings": labellings})


def too_many_points(source: RandomSource, settings: DimensionSettings) -> TooManyPoints:
    d = settings.dimension
    basis, scale = _lattice_basis(source, d), source.integer(1, 3)
    # In one variant of four, a point takes no part in the dependence.
    zeros = int(source.integer(1, 4) == 1)
    while True:
        factors = [source.integer(-2, 3) for _ in basis]
        if [*factors, scale - sum(factors)].count(0) == zeros:
            break
    extra = [sum(c * row[j] for c, row in zip(factors, basis, strict=True)) for j in range(d)]
    corners = [[scale * entry for entry in row] for row in basis]
    return TooManyPoints.model_validate({"points": _placed(source, [[0] * d, *corners, extra])})


def _lattice_basis(source: RandomSource, d: int) -> list[list[int]]:
    """A matrix with determinant ±1 and entries between −2 and 2."""
    rows = [[source.sign() * (i == j) for j in range(d)] for i in range(d)]
    for _ in range(3 * d):
        (i, j), sign = source.sample(range(d), 2), source.sign()
        sheared = [a + sign * b for a, b in zip(rows[i], rows[j], strict=True)]
        if max(map(abs, sheared)) <= 2:
            rows[i] = sheared
    return rows


def _placed(source: RandomSource, points: list[list[int]]) -> list[list[int]]:
    """Shuffled, and moved to somewhere near the origin."""
    shift = [source.integer(-2, 2) - (min(c) + max(c)) // 2 for c in zip(*points, strict=True)]
    return source.shuffled([a + b for a, b in zip(x, shift, strict=True)] for x in points)
