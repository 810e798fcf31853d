"""A formula whose optimum is known, and hard to guess."""

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings, ShatterproofError
from shatterproof.generators.hardness.formulas import CLAUSES, VARIABLES, Formula, draw_clauses
from shatterproof.reference.max_sat import (
    MAX_EXACT_VARIABLES,
    Assignment,
    Clauses,
    count_satisfied,
    majority_vote,
    search,
    solve,
)

_CANDIDATES = 60
# With more variables a guess is hardly ever optimal, and solving each candidate is slow.
_MAX_VETTED_VARIABLES = 16


class FormulaToSolve(Formula):
    optimum: int | None = None
    """The most clauses that one assignment satisfies. It is taken on trust above 30 variables."""

    def check(self) -> None:
        size = len(self.clauses)
        if self.variables <= MAX_EXACT_VARIABLES:
            if self.optimum is not None and self.optimum != self.most_satisfied():
                raise ValueError(
                    f"optimum is given as {self.optimum}, but the best assignment satisfies "
                    f"{self.most_satisfied()} of the {size} clauses. Correct it or leave it out"
                )
        elif self.optimum is None:
            raise ValueError(
                f"{self.variables} variables are more than the {MAX_EXACT_VARIABLES} that can be "
                "solved exactly. Use fewer, or state optimum: the most clauses that one "
                "assignment satisfies"
            )
        # A random assignment satisfies three quarters of the clauses on average.
        elif not 3 * size <= 4 * self.optimum <= 4 * size:
            raise ValueError(
                f"optimum counts the satisfied clauses, not the unsatisfied ones, so it lies "
                f"between {-(-3 * size // 4)} and {size} and cannot be {self.optimum}"
            )

    def most_satisfied(self) -> int:
        if self.optimum is not None and self.variables > MAX_EXACT_VARIABLES:
            return self.optimum
        return count_satisfied(self.best_assignment(), self.clauses)

    def best_assignment(self) -> Assignment:
        if self.variables <= MAX_EXACT_VARIABLES:
            return solve(self.variables, self.clauses).assignment
        if self.optimum is None:
            raise ShatterproofError(f"Above {MAX_EXACT_VARIABLES} variables, state the optimum.")
        found = search(self.variables, self.clauses, self.optimum)
        reached = count_satisfied(found, self.clauses)
        if reached > self.optimum:
            raise ShatterproofError(
                f"The stated optimum of {self.optimum} is too low: a search found an assignment "
                f"that satisfies {reached} clauses. Correct optimum in the instance."
            )
        if reached < self.optimum:
            raise ShatterproofError(
                f"There is no solution to show: a bounded search satisfied {reached} clauses, not "
                f"the stated optimum of {self.optimum}. Check that number; answers are still "
                "graded against it."
            )
        return found


class MaxSatSettings(Settings):
    variables: int = Field(8, ge=2, le=MAX_EXACT_VARIABLES, description=VARIABLES)
    clauses: int = Field(22, ge=1, le=500, description=CLAUSES)


def draw(source: RandomSource, settings: MaxSatSettings) -> FormulaToSolve:
    """The first draw with no flaw. Small sizes allow none, and get the least flawed one."""
    variables = settings.variables
    clauses = draw_clauses(source, variables, settings.clauses)
    if variables <= _MAX_VETTED_VARIABLES:
        flaws = _flaws(variables, clauses)
        for _ in range(_CANDIDATES):
            if not any(flaws):
                break
            other = draw_clauses(source, variables, settings.clauses)
            flaws, clauses = min((flaws, clauses), (_flaws(variables, other), other))
    return FormulaToSolve(variables=variables, clauses=clauses)


def _flaws(variables: int, clauses: Clauses) -> tuple[int, ...]:
    """What makes a formula easy to guess, worst first."""
    best = solve(variables, clauses)

    def optimal(assignment: tuple[int, ...]) -> bool:
        return count_satisfied(assignment, clauses) == best.satisfied

    return (
        optimal((0,) * variables) or optimal((1,) * variables),
        max(0, best.count - 2),
        optimal(majority_vote(variables, clauses)),
        best.satisfied == len(clauses),
    )
