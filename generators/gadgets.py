"""Gadgets with faults that a search has shown to be harmful."""

from collections import Counter

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.errors import ShatterproofError
from shatterproof.generators.formulas import VARIABLES, draw_clauses
from shatterproof.instances.gadgets import FaultyGadget
from shatterproof.reference.gadgets import (
    MAX_GADGET_VARIABLES,
    SOUND_GADGET,
    Gadget,
    find_counterexample,
)

_DIRECTIONS = [(1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1)]
_ADDITIONS = 2
_DRAWS = 200


class GadgetSettings(Settings):
    variables: int = Field(3, ge=3, le=MAX_GADGET_VARIABLES, description=VARIABLES)
    clauses: int = Field(3, ge=3, le=6, description="Number of clauses that are prescribed.")
    faults: int = Field(2, ge=1, le=3, description="Number of changes to the sound gadget.")


def faulty_gadget(source: RandomSource, settings: GadgetSettings) -> FaultyGadget:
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
