"""A formula whose sample fits into an answer."""

from pydantic import Field

from shatterproof.answers.plain import MAX_ENTRIES
from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.hardness.formulas import CLAUSES, VARIABLES, Formula, draw_clauses
from shatterproof.reference.reduction import POINTS_PER_CLAUSE


class FormulaToReduce(Formula):
    def check(self) -> None:
        points = POINTS_PER_CLAUSE * len(self.clauses)
        # Each point also takes a row and a label, and each of the two fields a name.
        if points * (self.variables + 2) + 2 > MAX_ENTRIES:
            raise ValueError(
                f"{points} points with {self.variables} coordinates are more than an answer may "
                f"hold ({MAX_ENTRIES:,} entries). Use fewer clauses or variables"
            )


class SampleSettings(Settings):
    variables: int = Field(5, ge=2, le=30, description=VARIABLES)
    clauses: int = Field(4, ge=1, le=200, description=CLAUSES)


def draw(source: RandomSource, settings: SampleSettings) -> FormulaToReduce:
    clauses = draw_clauses(source, settings.variables, settings.clauses)
    return FormulaToReduce(variables=settings.variables, clauses=clauses)
