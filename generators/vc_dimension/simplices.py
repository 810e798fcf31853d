"""Points in general position whose linear systems have small whole solutions."""

from typing import ClassVar, Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import Points


class FewPoints(Points):
    surplus: ClassVar[int]

    @model_validator(mode="after")
    def _as_many_as_the_theorem_has(self) -> Self:
        if len(self.points) != self.dimension + self.surplus:
            raise ValueError(
                f"there are {len(self.points)} points. In dimension {self.dimension}, "
                f"give {self.dimension + self.surplus}"
            )
        return self


class DimensionSettings(Settings):
    dimension: int = Field(3, ge=2, le=8, description="The dimension d. Only d = 2 has a figure.")


def lattice_basis(source: RandomSource, d: int) -> list[list[int]]:
    """A matrix with determinant ±1 and entries between −2 and 2."""
    rows = [[source.sign() * (i == j) for j in range(d)] for i in range(d)]
    for _ in range(3 * d):
        (i, j), sign = source.sample(range(d), 2), source.sign()
        sheared = [a + sign * b for a, b in zip(rows[i], rows[j], strict=True)]
        if max(map(abs, sheared)) <= 2:
            rows[i] = sheared
    return rows


def placed(source: RandomSource, points: list[list[int]]) -> list[list[int]]:
    """Shuffled, and moved to somewhere near the origin."""
    shift = [source.integer(-2, 2) - (min(c) + max(c)) // 2 for c in zip(*points, strict=True)]
    return source.shuffled([a + b for a, b in zip(x, shift, strict=True)] for x in points)
