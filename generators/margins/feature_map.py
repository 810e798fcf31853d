"""Points on the two sides of a hidden conic with a whole centre, which no simpler map separates."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import GridPoint, Sample, require_writable
from shatterproof.reference.feature_maps import Conic, Features, feature_vector
from shatterproof.reference.halfspaces import Rational, Vector
from shatterproof.reference.perceptron import signed_points
from shatterproof.reference.quick_fits import defeats_formulas
from shatterproof.reference.rounding import largest
from shatterproof.reference.separability import Separator, is_separable, separate

MAX_FEATURE_POINTS = 500
MAX_COORDINATE = 10**9
_GRID: list[GridPoint] = list(product(range(-7, 8), repeat=2))
_CENTRES = [(a, b) for a in range(-5, 6) for b in range(-5, 6)]
_SHAPES: dict[Features, list[tuple[int, ...]]] = {
    "circle": [(1,)],
    "xor": [(1,)],
    "ellipse": [(1, 3), (3, 1), (1, 4), (4, 1)],
    "conic": [(1, 2, 2), (1, -2, 2), (2, 2, 1), (2, -2, 1)],
}
_SIMPLER: dict[Features, Features] = {"ellipse": "circle", "conic": "ellipse"}


class CurvedSample(Sample):
    features: Features

    @model_validator(mode="after")
    def _in_the_plane(self) -> Self:
        if self.dimension != 2 or len(self.points) > MAX_FEATURE_POINTS:
            raise ValueError(f"give at most {MAX_FEATURE_POINTS} points, each with 2 coordinates")
        if max(map(largest, self.points)) > MAX_COORDINATE:
            raise ValueError(f"a coordinate is beyond ±{MAX_COORDINATE}. Scale the points down")
        return self

    def check(self) -> None:
        if len(set(self.labels)) < 2:
            raise ValueError("all points have the same label. Give both")
        w, u = halfspace(self)
        require_writable((*w, u))


class FeatureSettings(Settings):
    features: Features = Field(
        "circle",
        description="After x₁ and x₂: x₁² + x₂² (circle), x₁x₂ (xor), both squares (ellipse), "
        "or all three products (conic).",
    )
    size: int = Field(12, ge=12, le=30, description="Number of points.")


@lru_cache(maxsize=64)
def lifted(sample: CurvedSample) -> Sample:
    points = [feature_vector(sample.features, x) for x in sample.points]
    return Sample.model_validate({"points": points, "labels": sample.labels})


@lru_cache(maxsize=64)
def simple_conic(sample: CurvedSample) -> Conic | None:
    """One of the conics that are drawn, if one separates the sample: the one with most room."""
    points = signed_points(sample.points, [1] * len(sample.points))
    found = []
    for shape, centre in product(_SHAPES[sample.features], _CENTRES):
        pairs = list(
            zip(Conic(sample.features, shape, centre).values(points), sample.labels, strict=True)
        )
        positives, negatives = ([value for value, y in pairs if y == side] for side in (1, -1))
        for sign, low, high in (
            (1, max(negatives), min(positives)),
            (-1, -min(negatives), -max(positives)),
        ):
            if low < high:
                level = 0 if low < 0 < high else Fraction(low + high, 2)
                weights = tuple(sign * entry for entry in shape)
                found.append((high - low, Conic(sample.features, weights, centre, level)))
    return max(found)[1] if found else None


def halfspace(sample: CurvedSample) -> tuple[Vector, Rational]:
    if conic := simple_conic(sample):
        return conic.halfspace()
    found = separate(lifted(sample).points, sample.labels)
    if not isinstance(found, Separator):
        numbers = ", ".join(str(i + 1) for i in found.positions)
        raise ValueError(f"with these features, no weights get the points {numbers} all right")
    return found.w, found.u


def draw(source: RandomSource, settings: FeatureSettings) -> CurvedSample:
    """Neither a line, a simpler map, a conic about the origin nor a quick fit separates it."""
    features = settings.features
    while True:
        centre = (source.sign() * source.integer(1, 3), source.sign() * source.integer(1, 3))
        conic = Conic(features, source.choice(_SHAPES[features]), centre)
        around = _quadrants if features == "xor" else _ring
        inner, outer = around(source, conic, settings.size)
        label = source.sign()
        drawn = source.shuffled([(x, label) for x in inner] + [(x, -label) for x in outer])
        # The tests below favour centres near the grid's corners, which would make answers alike.
        a, b = (source.sign() * source.integer(1, 5) - entry for entry in centre)
        points, labels = [(x[0] + a, x[1] + b) for x, _ in drawn], tuple(y for _, y in drawn)
        images: list[Vector] = [feature_vector(features, x) for x in points]
        if not defeats_formulas(images, labels):
            continue
        easier: list[Sequence[Vector]] = [points, [image[2:] for image in images]]
        if features in _SIMPLER:
            easier.append([feature_vector(_SIMPLER[features], x) for x in points])
        if not any(is_separable(one, labels) for one in easier):
            return CurvedSample.model_validate(
                {"points": points, "labels": labels, "features": features}
            )


def _ring(source: RandomSource, conic: Conic, size: int) -> tuple[list[GridPoint], list[GridPoint]]:
    """Points inside, points just outside, and a few far off that mislead a regression."""
    value = dict(zip(_GRID, conic.values(_GRID), strict=True))
    level = source.integer(9, 17) * (2 if conic.features == "ellipse" else 1)
    inside = [x for x in _GRID if level / 3 <= value[x] <= level]
    near = [x for x in _GRID if level + 3 <= value[x] <= 2 * level]
    far = [x for x in _GRID if value[x] > 3 * level]
    count = size * 5 // 12
    outside = source.sample(near, size - count - 2) + source.sample(far, 2)
    return source.sample(inside, count), outside


def _quadrants(
    source: RandomSource, conic: Conic, size: int
) -> tuple[list[GridPoint], list[GridPoint]]:
    """At least two points in each quadrant about the centre."""
    a, b = conic.centre
    sides: dict[int, list[GridPoint]] = {1: [], -1: []}
    counts = source.shuffled([2, 2, (size - 4) // 2, (size - 3) // 2])
    for (s, t), count in zip(product((1, -1), repeat=2), counts, strict=True):
        quadrant = [x for x in _GRID if s * (x[0] - a) > 0 < t * (x[1] - b)]
        sides[s * t] += source.sample(quadrant, count)
    return sides[1], sides[-1]
