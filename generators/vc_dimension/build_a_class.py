"""A few rows from a hidden ball, to be extended to a class of given size and VC dimension."""

from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.reference.binary_tables import Row, vc_dimension
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.small_classes import ball, centres, distance, extension

MAX_POINTS = 8
MAX_DIMENSION = 3


class Blueprint(Instance):
    dimension: int = Field(ge=1, le=MAX_DIMENSION)
    rows: tuple[tuple[Literal[0, 1], ...], ...]
    """The rows that the class must contain."""
    size: int

    @model_validator(mode="after")
    def _rows_are_a_table(self) -> Self:
        widths = {len(row) for row in self.rows}
        if len(widths) != 1 or not self.dimension < min(widths) <= MAX_POINTS:
            raise ValueError(
                f"rows needs at least one row, all of one length from {self.dimension + 1} "
                f"to {MAX_POINTS}"
            )
        if len(set(self.rows)) < len(self.rows):
            raise ValueError("rows lists a row twice")
        return self

    @property
    def points(self) -> int:
        return len(self.rows[0])

    @property
    def is_tight(self) -> bool:
        return self.size == sauer_sum(self.points, self.dimension)

    def check(self) -> None:
        least = max(2**self.dimension, len(self.rows) + 1)
        if not least <= self.size <= (most := sauer_sum(self.points, self.dimension)):
            raise ValueError(f"the class needs at least {least} rows, and can have at most {most}")
        if vc_dimension(self.rows) > self.dimension:
            raise ValueError(f"the given rows already shatter more than {self.dimension} points")
        if extension(self.rows, self.dimension, self.size) is None:
            raise ValueError("our search found no such class. Give fewer rows or a smaller size")


class ClassSettings(Settings):
    points: int = Field(6, ge=5, le=MAX_POINTS, description="Number of points, so of columns.")
    dimension: int = Field(2, ge=1, le=MAX_DIMENSION, description="The VC dimension.")
    sauer: Literal["strict", "tight"] = Field(
        "strict",
        description="tight: the class must meet Sauer's bound. strict: about five sixths of it.",
    )

    @model_validator(mode="after")
    def _leaves_room(self) -> Self:
        if self.points < 2 * self.dimension + 2:
            raise ValueError(f"dimension {self.dimension} needs {2 * self.dimension + 2} points")
        return self


def draw(source: RandomSource, settings: ClassSettings) -> Blueprint:
    """The given rows lie on the rim of exactly one ball, which is not about 0…0 or 1…1."""
    points, dimension = settings.points, settings.dimension
    bound = sauer_sum(points, dimension)
    # With more room, rows with few ones, added in any order, would often do.
    size = bound if settings.sauer == "tight" else min(bound * 5 // 6 + 1, bound - 1)
    while True:
        centre: Row = tuple(source.integer(0, 1) for _ in range(points))
        rim = [row for row in ball(centre, dimension) if distance(row, centre) == dimension]
        rows = source.sample(rim, 2 * dimension + 1)
        if len(set(centre)) == 2 and len(centres(rows, dimension)) == 1:
            return Blueprint.model_validate({"dimension": dimension, "rows": rows, "size": size})
