"""A linear program: maximise ⟨c, v⟩ subject to Av ≥ b."""

from dataclasses import astuple
from typing import Self

from pydantic import model_validator

from shatterproof.authoring import Exact, Instance
from shatterproof.instances.samples import require_writable
from shatterproof.reference.linear_programs import solve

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
