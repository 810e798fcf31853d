"""A formula, and weights with a zero for a variable that occurs."""

from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, RandomSource, Settings, ShatterproofError
from shatterproof.generators.hardness.formulas import CLAUSES, VARIABLES, Formula, draw_clauses
from shatterproof.reference.reduction import count_correct

_DRAWS = 20


class ZeroWeights(Formula):
    w: tuple[Exact, ...]

    @model_validator(mode="after")
    def _a_zero_matters(self) -> Self:
        if len(self.w) != self.variables:
            raise ValueError(
                f"w has length {len(self.w)}. Give one number for each of the {self.variables} "
                "variables"
            )
        if all(self.w[abs(literal) - 1] for clause in self.clauses for literal in clause):
            raise ValueError(
                "there is nothing to repair. Set w to 0 for a variable that occurs in a clause"
            )
        return self


class RepairSettings(Settings):
    variables: int = Field(6, ge=2, le=30, description=VARIABLES)
    clauses: int = Field(10, ge=1, le=200, description=CLAUSES)
    zeros: int = Field(2, ge=1, le=29, description="Number of zero weights, below `variables`.")


def draw(source: RandomSource, settings: RepairSettings) -> ZeroWeights:
    if settings.zeros >= settings.variables:
        raise ShatterproofError(
            f"{settings.zeros} zeros leave none of {settings.variables} weights to keep. Set zeros "
            f"to at most {settings.variables - 1}, or raise variables."
        )
    # Left to chance, the counts crowd round one value, which is then worth guessing.
    drawn = (_draw(source, settings) for _ in range(_DRAWS))
    by_count = {count_correct(one.w, one.clauses): one for one in drawn}
    wanted = source.integer(min(by_count), max(by_count))
    return by_count[min(by_count, key=lambda count: abs(count - wanted))]


def _draw(source: RandomSource, settings: RepairSettings) -> ZeroWeights:
    clauses = draw_clauses(source, settings.variables, settings.clauses)
    kept = [
        source.sign() * source.integer(1, 4) for _ in range(settings.variables - settings.zeros)
    ]
    w = tuple(map(Fraction, source.shuffled(kept + [0] * settings.zeros)))
    return ZeroWeights(variables=settings.variables, clauses=clauses, w=w)
