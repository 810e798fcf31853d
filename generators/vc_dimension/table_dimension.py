"""A finite class as a 0/1 table, or built from two, in which one set alone is largest shattered."""

from functools import cached_property
from itertools import combinations
from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings, ShatterproofError
from shatterproof.reference.binary_tables import (
    Row,
    growth_value,
    intersections,
    unions,
    vc_dimension,
)

Operation = Literal["none", "union", "intersection"]
Bits = tuple[tuple[Literal[0, 1], ...], ...]

MOST_POINTS, MOST_ROWS = 12, 256
_DRAWS, _REPLACEMENTS = 60, 100


class TableClass(Instance):
    table: Bits = Field(min_length=1)
    operation: Operation = "none"
    other: Bits = ()
    with_growth: bool = True

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if (self.operation == "none") == bool(self.other):
            raise ValueError("a second table, other, goes with the operation union or intersection")
        if not 1 <= self.points <= MOST_POINTS:
            raise ValueError(f"a table has from 1 to {MOST_POINTS} columns, not {self.points}")
        if any(len(row) != self.points for row in self.table + self.other):
            raise ValueError(f"every row needs {self.points} entries, like the first")
        if (count := len(self.table) * max(1, len(self.other))) > MOST_ROWS:
            raise ValueError(f"the class may have at most {MOST_ROWS} rows, not {count}")
        return self

    @property
    def points(self) -> int:
        return len(self.table[0])

    @cached_property
    def rows(self) -> list[Row]:
        """The whole class, with repeats."""
        if self.operation == "none":
            return list(self.table)
        return (unions if self.operation == "union" else intersections)(self.table, self.other)

    @cached_property
    def dimension(self) -> int:
        return vc_dimension(self.rows)

    @cached_property
    def growth(self) -> list[int]:
        return [growth_value(self.rows, size) for size in range(1, self.points + 1)]

    def check(self) -> None:
        if not self.dimension:
            raise ValueError("all hypotheses are the same, so no point is shattered")


class TableSettings(Settings):
    operation: Operation = Field(
        default="none",
        description="none: one table. union, intersection: those of a set from each of two tables.",
    )
    points: int = Field(8, ge=5, le=10, description="Number of points, which are the columns.")
    rows: int = Field(
        20, ge=7, le=40, description="Rows of the table. Each of two has the root of this, plus 1."
    )
    dimension: int = Field(3, ge=2, le=4, description="The VC dimension.")
    growth: bool = Field(
        default=True, description="Also ask for the growth function, which takes a program."
    )


def draw(source: RandomSource, settings: TableSettings) -> TableClass:
    tables = _one_table if settings.operation == "none" else _two_tables
    for _ in range(_DRAWS):
        table, other = (
            [[row >> column & 1 for column in range(settings.points)] for row in rows]
            for rows in tables(source, settings)
        )
        if table:
            parts = {"table": table, "other": other, "operation": settings.operation}
            return TableClass.model_validate({**parts, "with_growth": settings.growth})
    raise ShatterproofError(
        f"No class with {settings.rows} rows shattered just one set of {settings.dimension} of "
        f"the {settings.points} points. Try {settings.dimension + 5} points and "
        f"{5 * 2**settings.dimension // 2} rows."
    )


def _one_table(source: RandomSource, settings: TableSettings) -> tuple[list[int], list[int]]:
    """Rows as bit masks. Any row may join that does not shatter a second set. Some repeat."""
    full = 1 << settings.dimension
    shown: dict[int, set[int]] = {mask: set() for mask in _masks(settings)}
    distinct = settings.rows - source.integer(1, max(1, settings.rows // 3))
    rows: list[int] = []
    spare = 1
    # Rows close to earlier ones, more or less, give many different growth functions.
    most_flips = source.integer(2, 4)
    row = source.integer(0, (1 << settings.points) - 1)
    for _ in range(20 * settings.rows):
        if rows:
            flipped = source.sample(range(settings.points), source.integer(1, most_flips))
            row = source.choice(rows) ^ sum(1 << column for column in flipped)
        completed = sum(
            len(seen) == full - 1 and row & mask not in seen for mask, seen in shown.items()
        )
        if completed <= spare and row not in rows:
            spare -= completed
            rows.append(row)
            for mask, seen in shown.items():
                seen.add(row & mask)
        if len(rows) == distinct:
            break
    if spare or len(rows) < distinct:
        return [], []
    return source.shuffled(rows + source.sample(rows, settings.rows - distinct)), []


def _two_tables(source: RandomSource, settings: TableSettings) -> tuple[list[int], list[int]]:
    """Rows are replaced one at a time, whenever that leads no further from one shattered set."""
    count, masks = int(settings.rows**0.5) + 1, _masks(settings)

    def row() -> int:
        members = source.sample(range(settings.points), source.integer(1, settings.points // 2))
        return sum(1 << column for column in members)

    def distance(rows: list[int]) -> int:
        joined = {a | b for a in rows[:count] for b in rows[count:]}
        patterns = [len({one & mask for one in joined}) for mask in masks]
        full = 1 << settings.dimension
        surplus = patterns.count(full) - 1 if full in patterns else full - max(patterns)
        return surplus + len(rows) - len(set(rows))

    rows = [row() for _ in range(2 * count)]
    least = distance(rows)
    for _ in range(_REPLACEMENTS):
        if not least:
            # The complements of unions are intersections, and shatter the same sets.
            flip = (1 << settings.points) - 1 if settings.operation == "intersection" else 0
            return [flip ^ one for one in rows[:count]], [flip ^ one for one in rows[count:]]
        changed = rows.copy()
        changed[source.integer(0, 2 * count - 1)] = row()
        if (reached := distance(changed)) <= least:
            rows, least = changed, reached
    return [], []


def _masks(settings: TableSettings) -> list[int]:
    sets = combinations(range(settings.points), settings.dimension)
    return [sum(1 << column for column in one) for one in sets]
