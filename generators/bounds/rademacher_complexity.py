"""A table of function values in which two functions agree on the whole sample."""

from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.reference.halfspaces import common_denominator
from shatterproof.reference.rounding import largest

MAX_POINTS = 10
MAX_FUNCTIONS = 32
MAX_VALUE = 10**6
_ENTRIES = {"integers": range(-9, 10), "signs": range(-1, 2, 2), "bits": range(2)}


class ValueTable(Instance):
    table: tuple[tuple[Exact, ...], ...]
    """A row for each function, and a column for each point."""

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        widths = {len(row) for row in self.table}
        if len(widths) != 1 or not 1 <= min(widths) <= MAX_POINTS:
            raise ValueError(f"table needs rows of one length, from 1 to {MAX_POINTS}")
        if len(self.table) > MAX_FUNCTIONS:
            raise ValueError(f"table has {len(self.table)} rows. Give at most {MAX_FUNCTIONS}")
        if len(set(self.table)) < 2:
            raise ValueError("table needs two different rows, or both answers are 0")
        entries = [entry for row in self.table for entry in row]
        if largest(entries) > MAX_VALUE or common_denominator(entries) > MAX_VALUE:
            raise ValueError(
                f"table's entries and their common denominator must be at most {MAX_VALUE}"
            )
        return self


class RademacherSettings(Settings):
    points: int = Field(4, ge=3, le=MAX_POINTS, description="Number of points. Up to 4 by hand.")
    functions: int = Field(4, ge=4, le=16, description="Number of rows, of which two are equal.")
    entries: Literal["integers", "signs", "bits"] = Field(
        "integers",
        description="From −9 to 9, ±1, or 0 and 1. With signs or bits, many variants share "
        "their answers.",
    )

    @model_validator(mode="after")
    def _leaves_a_choice(self) -> Self:
        if self.entries != "integers" and self.functions > 2 ** (self.points - 1):
            raise ValueError(f"{self.functions} rows of {self.entries} need more points")
        return self


def draw(source: RandomSource, settings: RademacherSettings) -> ValueTable:
    entries = _ENTRIES[settings.entries]
    rows: dict[tuple[int, ...], None] = {}
    while len(rows) < settings.functions - 1:
        rows[tuple(source.choice(entries) for _ in range(settings.points))] = None
    return ValueTable.model_validate({"table": source.shuffled([*rows, source.choice(list(rows))])})
