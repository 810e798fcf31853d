"""Maximise ⟨c, v⟩ subject to Av ≥ b: programs built around a witness for each outcome."""

from collections.abc import Callable
from dataclasses import astuple
from itertools import count
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.generators.halfspaces.samples import GridPoint, grid_point, require_writable
from shatterproof.reference.halfspaces import Vector, dot, negated
from shatterproof.reference.linear_programs import combined, solve

MAX_CONSTRAINTS = 40
MAX_VARIABLES = 10


class LinearProgram(Instance):
    A: tuple[tuple[Exact, ...], ...]
    b: tuple[Exact, ...]
    c: tuple[Exact, ...]

    @model_validator(mode="after")
    def _sizes_agree(self) -> Self:
        if not 1 <= len(self.A) <= MAX_CONSTRAINTS:
            raise ValueError(f"A has {len(self.A)} rows. Give 1 to {MAX_CONSTRAINTS}")
        if not 1 <= len(self.c) <= MAX_VARIABLES:
            raise ValueError(f"c has {len(self.c)} entries. Give 1 to {MAX_VARIABLES}")
        if len(self.b) != len(self.A):
            raise ValueError(
                f"A has {len(self.A)} rows but b has {len(self.b)} entries. Give one per row"
            )
        for number, row in enumerate(self.A, 1):
            if len(row) != len(self.c):
                raise ValueError(
                    f"row {number} of A has {len(row)} entries but c has {len(self.c)}. "
                    "Give both one entry per variable"
                )
        return self

    def check(self) -> None:
        for witness in astuple(solve(self.A, self.b, self.c)):
            require_writable(witness)


class ProgramSettings(Settings):
    variables: int = Field(2, ge=2, le=5, description="Number of variables.")
    constraints: int = Field(4, ge=3, le=20, description="Number of rows, more than variables.")
    largest_entry: int = Field(
        4, ge=2, le=20, description="Largest absolute entry of the rows that are drawn freely."
    )

    @model_validator(mode="after")
    def _more_constraints_than_variables(self) -> Self:
        if self.constraints <= self.variables:
            raise ValueError(f"set constraints to at least {self.variables + 1}")
        return self


def draw(source: RandomSource, settings: ProgramSettings) -> LinearProgram:
    """Each outcome is equally likely, and v = 0 is never feasible."""
    outcome = source.choice(("optimal", "infeasible", "unbounded"))
    programs = (_draw(source, settings, outcome) for _ in count())
    return next(lp for lp in programs if max(lp.b) > 0 and any(lp.c) and all(map(any, lp.A)))


def _draw(source: RandomSource, settings: ProgramSettings, outcome: str) -> LinearProgram:
    n = settings.variables

    def vector(wanted: Callable[[GridPoint], object] = any) -> GridPoint:
        return next(
            filter(wanted, (grid_point(source, n, settings.largest_entry) for _ in count()))
        )

    centre, ray = grid_point(source, n, 6), vector()
    rows: list[Vector] = [
        vector(lambda row: any(row) and (outcome != "unbounded" or dot(row, ray) >= 0))
        for _ in range(settings.constraints)
    ]
    # The first n constraints are tight at the centre, and the others have room to spare.
    slack = [0] * n + [source.integer(2, 12) for _ in rows[n:]]
    against = negated(combined(rows[:n], [source.integer(1, 3) for _ in range(n)]))
    c = against if outcome == "optimal" else vector(lambda c: dot(c, ray) > 0)
    if outcome == "infeasible":
        rows[n], slack[n] = against, -slack[n]
    constraints = source.shuffled(
        (row, dot(row, centre) - room) for row, room in zip(rows, slack, strict=True)
    )
    return LinearProgram.model_validate(
        {"A": [row for row, _ in constraints], "b": [bound for _, bound in constraints], "c": c}
    )
