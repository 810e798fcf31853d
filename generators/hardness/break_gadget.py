"""A gadget with harmful faults, and the clauses that a counterexample to it must contain."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, model_validator

from shatterproof.authoring import RandomSource, Settings, ShatterproofError
from shatterproof.generators.hardness.formulas import VARIABLES, Formula, draw_clauses
from shatterproof.reference.gadgets import (
    MAX_GADGET_VARIABLES,
    SOUND_GADGET,
    Counterexample,
    Gadget,
    find_counterexample,
)

MAX_ADDITIONS = 3
MAX_COPIES = 100
_DIRECTIONS = [(1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1)]
_ADDITIONS = 2
_DRAWS = 200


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


class GadgetSettings(Settings):
    variables: int = Field(3, ge=3, le=MAX_GADGET_VARIABLES, description=VARIABLES)
    clauses: int = Field(3, ge=3, le=6, description="Number of clauses that are prescribed.")
    faults: int = Field(2, ge=1, le=3, description="Number of changes to the sound gadget.")


def draw(source: RandomSource, settings: GadgetSettings) -> FaultyGadget:
    """The given clauses are no counterexample yet, but one or two more make one."""
    variables = settings.variables
    for _ in range(_DRAWS):
        gadget = _with_faults(source, settings.faults)
        clauses = draw_clauses(source, variables, settings.clauses)
        if find_counterexample(gadget, variables, clauses, 0):
            continue
        # Pairs of clauses on five variables are too many to try for each harmless fault.
        if find_counterexample(gadget, variables, clauses, _ADDITIONS if variables < 5 else 1):
            return FaultyGadget(variables=variables, clauses=clauses, gadget=gadget)
    raise ShatterproofError(f"No harmful fault turned up in {_DRAWS} draws. Change the settings.")


def _with_faults(source: RandomSource, faults: int) -> Gadget:
    """Each fault drops, relabels, thins out or adds the points in one direction."""
    copies = Counter({(a, b, label): count for a, b, label, count in SOUND_GADGET})
    for a, b in source.sample(_DIRECTIONS[1:], faults):
        if not copies.pop((a, b, -1), 0):
            copies[a, b, source.sign()] = source.integer(1, 2)
        elif kept := source.choice([None, None, (-1, 1), (-1, 3), (1, 1), (1, 2)]):
            copies[a, b, kept[0]] = kept[1]
    return tuple(
        (a, b, label, copies[a, b, label])
        for label in (1, -1)
        for a, b in _DIRECTIONS
        if copies[a, b, label]
    )
