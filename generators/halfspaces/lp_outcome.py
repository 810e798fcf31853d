"""Maximise ⟨c, v⟩ subject to Av ≥ b: programs built around a witness for each outcome."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from fractions import Fraction
from functools import cached_property
from itertools import count, product
from operator import mul
from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, RandomSource, Settings
from shatterproof.generators.halfspaces.samples import GridPoint, grid_point, require_writable
from shatterproof.generators.rounding import Rounded
from shatterproof.reference.halfspaces import negated, one_norm, primitive
from shatterproof.reference.linear_programs import Infeasible, solve
from shatterproof.reference.rounding import FOUR_DECIMALS, SMALL_SHARE

MAX_CONSTRAINTS = 40
MAX_VARIABLES = 10
_OUTCOMES = {"any": ("optimal", "infeasible", "unbounded"), "feasible": ("optimal", "unbounded")}
_DRAWS = 200


class LinearProgram(Rounded):
    A: tuple[tuple[Exact, ...], ...]
    b: tuple[Exact, ...]
    c: tuple[Exact, ...]
    feasible: Literal[True] | None = None
    """The statement says so, and does without Farkas vectors."""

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

    @cached_property
    def extent(self) -> Fraction:
        """How far from the origin the farthest constraint lies."""
        rows = zip(self.A, self.b, strict=True)
        return max((abs(low) / one_norm(row) for row, low in rows if any(row)), default=Fraction(0))

    def bears_rounding(self) -> bool:
        return not 0 < SMALL_SHARE * self.extent < FOUR_DECIMALS

    def check(self) -> None:
        found = solve(self.A, self.b, self.c)
        if self.feasible and isinstance(found, Infeasible):
            raise ValueError("the program is infeasible. Leave out feasible, or change A or b")
        for witness in astuple(found):
            require_writable(witness)


class ProgramSettings(Settings):
    variables: int = Field(2, ge=2, le=5, description="Number of variables.")
    constraints: int = Field(5, ge=3, le=20, description="Number of rows, more than variables.")
    largest_entry: int = Field(
        4, ge=2, le=20, description="Largest absolute entry of the rows that are drawn freely."
    )
    outcome: Literal["any", "feasible", "optimal", "infeasible", "unbounded"] = Field(
        "any",
        description="The outcomes that occur. With feasible, the statement needs no Farkas vector.",
    )

    @model_validator(mode="after")
    def _more_constraints_than_variables(self) -> Self:
        if self.constraints <= self.variables:
            raise ValueError(f"set constraints to at least {self.variables + 1}")
        return self


def draw(source: RandomSource, settings: ProgramSettings) -> LinearProgram:
    """Each outcome is equally likely, and v = 0 is never feasible."""
    outcome = source.choice(_OUTCOMES.get(settings.outcome, (settings.outcome,)))
    programs = (_draw(source, settings, outcome) for _ in count())
    sound = ((a, b, c) for a, b, c in programs if max(b) > 0 and any(c) and all(map(any, a)))
    # The smallest settings may leave no program that is not plain.
    rows, b, c = next(lp for i, lp in enumerate(sound) if i == _DRAWS or not _is_plain(*lp))
    feasible = settings.outcome == "feasible" or None
    return LinearProgram.model_validate({"A": rows, "b": b, "c": c, "feasible": feasible})


def _is_plain(rows: Sequence[GridPoint], b: GridPoint, c: GridPoint) -> bool:
    """Whether two rows share their boundary, or c, an axis or a diagonal is a ray that gains."""
    planes = [primitive((*row, low)) for row, low in zip(rows, b, strict=True)]
    return len({*planes, *map(negated, planes)}) < 2 * len(rows) or any(
        _dot(c, r) > 0 and all(_dot(row, r) >= 0 for row in rows)
        for r in (c, *product((-1, 0, 1), repeat=len(c)))
    )


def _dot(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(map(mul, a, b))


def _draw(
    source: RandomSource, settings: ProgramSettings, outcome: str
) -> tuple[Sequence[GridPoint], GridPoint, GridPoint]:
    n = settings.variables

    def vector(wanted: Callable[[GridPoint], object] = any) -> GridPoint:
        return next(
            filter(wanted, (grid_point(source, n, settings.largest_entry) for _ in count()))
        )

    centre, ray = grid_point(source, n, 6), vector()
    rows = [
        vector(lambda row: any(row) and (outcome != "unbounded" or _dot(row, ray) >= 0))
        for _ in range(settings.constraints)
    ]
    # The first n constraints are tight at the centre, and the others have room to spare.
    slack = [0] * n + [source.integer(2, 12) for _ in rows[n:]]
    weights = [source.integer(1, 3) for _ in range(n)]
    against = tuple(-_dot(column, weights) for column in zip(*rows[:n], strict=True))
    c = against if outcome == "optimal" else vector(lambda c: _dot(c, ray) > 0)
    if outcome == "infeasible":
        rows[n], slack[n] = against, -slack[n]
    constraints = source.shuffled(
        (row, _dot(row, centre) - room) for row, room in zip(rows, slack, strict=True)
    )
    shuffled, b = zip(*constraints, strict=True)
    return shuffled, b, c
