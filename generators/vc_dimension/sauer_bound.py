"""A sum to evaluate, and functions that may or may not be growth functions."""

from itertools import accumulate
from math import comb
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.growth_candidates import (
    SEARCH_LIMIT,
    Candidate,
    realisation,
    sign_change_terms,
    violation,
)

MAX_TERMS = 12
TABLE_LENGTH = 8
LATEST_VIOLATION = 10
"""A function that is no growth function shows it by this N, so that a table by hand finds it."""


class SauerQuestion(Instance):
    n: Annotated[int, Field(ge=1, le=10**6)]
    vc_dimension: Annotated[int, Field(ge=0, le=100)]
    functions: Annotated[tuple[Candidate, ...], Field(min_length=1, max_length=20)]

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        for number, f in enumerate(self.functions, 1):
            if f.values is not None:
                is_alone = not f.terms and not f.capped and f.period is None
                sound = is_alone and 0 < len(f.values) <= MAX_TERMS and min(f.values) > 0
            elif f.period is None:
                sound = 0 < len(f.terms) <= MAX_TERMS and min(f.terms) >= 0 and f.terms[-1] > 0
            else:
                sound = f.period >= 1 and not f.terms and not f.capped
            if not sound:
                raise ValueError(
                    f"function {number} needs either `terms` (1 to {MAX_TERMS} factors of C(N, 0), "
                    "C(N, 1), …, none negative and the last not 0), or only a `period` of at "
                    f"least 1, or only `values` (1 to {MAX_TERMS} positive numbers, from N = 1)"
                )
        return self

    def check(self) -> None:
        for number, f in enumerate(self.functions, 1):
            if not realisation(f) and not violation(f):
                raise ValueError(
                    f"function {number} cannot be decided: it obeys Sauer's bound up to N = "
                    f"{len(f.values or ()) or SEARCH_LIMIT}, but no class with this growth "
                    "function is built in. Choose another function"
                )


class SauerSettings(Settings):
    largest_n: int = Field(40, ge=12, le=10**6, description="The largest N of the sum.")
    largest_dimension: int = Field(
        5, ge=2, le=50, description="The VC dimension of the sum is this or one less."
    )
    functions: int = Field(6, ge=2, le=10, description="How many functions are to be judged.")
    form: Literal["tables", "formulas"] = Field(
        "tables", description="How they are given. The look of a formula can give its answer away."
    )


def draw(source: RandomSource, settings: SauerSettings) -> SauerQuestion:
    n = source.integer(8, settings.largest_n)
    most = min(settings.largest_dimension, n - 3)
    dimension = source.integer(max(2, most - 1), most)
    # At least one function of each kind.
    kinds = source.integer(1, 2**settings.functions - 2)
    functions: dict[tuple[int, ...], Candidate] = {}
    while len(functions) < settings.functions:
        is_possible = bool(kinds >> len(functions) & 1)
        if settings.form == "tables":
            f = _table(source, is_possible)
        else:
            f = _possible(source) if is_possible else _impossible(source)
        functions.setdefault(f.values or tuple(map(f, range(1, LATEST_VIOLATION + 1))), f)
    return SauerQuestion(n=n, vc_dimension=dimension, functions=tuple(functions.values()))


def _table(source: RandomSource, is_possible: bool) -> Candidate:
    """It follows Sauer's bound, leaves it by a little on one side, and then grows more slowly."""
    d = source.integer(2, 4)
    turn = source.integer(d + 2, TABLE_LENGTH - 1)
    added = [comb(n - 1, d - 1) for n in range(1, turn + 1)]
    added[-1] += source.integer(-2, 0) if is_possible else source.integer(1, 2)
    while len(added) < TABLE_LENGTH:
        added.append(max(0, added[-1] - source.integer(0, 1)))
    sums = enumerate(accumulate(added), 1)
    return Candidate(values=tuple(sauer_sum(n, d - 1) + sets for n, sets in sums))


def _possible(source: RandomSource) -> Candidate:
    shape = source.integer(0, 9)
    if shape == 0:
        return Candidate(period=1)
    if shape <= 3:
        return Candidate(sign_change_terms(source.integer(1, 4)))
    if shape <= 5:
        return Candidate((1,) * source.integer(2, 5))
    return Candidate((source.integer(2, 9), *(1,) * source.integer(0, 3)), capped=True)


def _impossible(source: RandomSource) -> Candidate:
    """A growth function with one term changed, so that both kinds look alike."""
    while True:
        f = _possible(source)
        if f.period:
            return Candidate(period=source.integer(2, 3))
        terms = [*f.terms, 0, 0, 0]
        terms[source.integer(0, min(5, len(terms) - 1))] = source.integer(0, 2)
        while terms and not terms[-1]:
            terms.pop()
        changed = Candidate(tuple(terms), f.capped)
        found = violation(changed) if changed(1) == 2 else None
        if found and found.n <= LATEST_VIOLATION:
            return changed
