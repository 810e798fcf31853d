"""A faulty gadget, and the clauses that a counterexample to it must contain."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from shatterproof.errors import ShatterproofError
from shatterproof.instances.formulas import Formula
from shatterproof.reference.gadgets import (
    MAX_GADGET_VARIABLES,
    Counterexample,
    find_counterexample,
)

MAX_ADDITIONS = 3
MAX_COPIES = 100


class FaultyGadget(Formula):
    variables: Annotated[int, Field(ge=2, le=MAX_GADGET_VARIABLES)]
    gadget: tuple[tuple[int, ...], ...]

    @model_validator(mode="after")
    def _rows_are_points(self) -> Self:
        if not self.gadget:
            raise ValueError("gadget is empty. Give rows [a, b, label, copies]")
        for number, row in enumerate(self.gadget, 1):
            if (
                len(row) != 4
                or max(map(abs, row[:2])) != 1
                or abs(row[2]) != 1
                or not 1 <= row[3] <= MAX_COPIES
            ):
                raise ValueError(
                    f"gadget, entry {number} is {list(row)}. Write [a, b, label, copies], with a "
                    f"and b from -1, 0, 1 and not both 0, label 1 or -1, "
                    f"and 1 to {MAX_COPIES} copies"
                )
        return self

    def check(self) -> None:
        try:
            self.counterexample()
        except ShatterproofError as error:
            raise ValueError(str(error)) from None

    def counterexample(self) -> Counterexample:
        found = find_counterexample(self.gadget, self.variables, self.clauses, MAX_ADDITIONS)
        if found is None:
            raise ShatterproofError(
                f"the gadget works on every formula that adds up to {MAX_ADDITIONS} clauses to the "
                "given ones, so its fault may be harmless. Change the gadget or the clauses."
            )
        return found
