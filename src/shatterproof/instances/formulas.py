"""What the exercises on MAX-E2-SAT and its reduction give the student."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from shatterproof.answers.plain import MAX_ENTRIES
from shatterproof.authoring import Instance
from shatterproof.errors import ShatterproofError
from shatterproof.reference.max_sat import (
    MAX_EXACT_VARIABLES,
    Assignment,
    Clause,
    count_satisfied,
    search,
    solve,
)
from shatterproof.reference.reduction import POINTS_PER_CLAUSE

MAX_VARIABLES = 5000


def clause_fault(literals: Sequence[int], variables: int) -> str | None:
    """Why this is no clause of MAX-E2-SAT, as the end of a sentence about it."""
    if len(literals) != 2:
        count = "1 literal" if len(literals) == 1 else f"{len(literals)} literals"
        return f"has {count}, but MAX-E2-SAT needs exactly two in every clause"
    if 0 in literals:
        return "holds 0, but variables count from 1: write 3 for x3 and -3 for its negation"
    if (highest := max(map(abs, literals))) > variables:
        return f"uses variable {highest}, but the number of variables is given as {variables}"
    if abs(literals[0]) == abs(literals[1]):
        return f"uses variable {abs(literals[0])} twice, but needs two distinct variables"
    return None


def _two_literals(value: object) -> object:
    if isinstance(value, list | tuple) and len(value) != 2:
        raise ValueError(f"the clause {clause_fault(value, 0)}")
    if isinstance(value, list | tuple) and any(isinstance(item, bool) for item in value):
        raise ValueError("literals are signed variable numbers, not truth values")
    return value


Pair = Annotated[Clause, BeforeValidator(_two_literals)]
VariableCount = Annotated[int, Field(ge=1, le=MAX_VARIABLES)]


class Formula(Instance):
    variables: VariableCount
    clauses: tuple[Pair, ...]

    @model_validator(mode="after")
    def _clauses_are_sound(self) -> Self:
        if not self.clauses:
            raise ValueError("there are no clauses. Give at least one, such as [1, -2]")
        for number, clause in enumerate(self.clauses, 1):
            if fault := clause_fault(clause, self.variables):
                raise ValueError(f"clause {number}, {list(clause)}, {fault}")
        return self


class FormulaToReduce(Formula):
    def check(self) -> None:
        points = POINTS_PER_CLAUSE * len(self.clauses)
        # Each point also takes a row and a label, and each of the two fields a name.
        if points * (self.variables + 2) + 2 > MAX_ENTRIES:
            raise ValueError(
                f"{points} points with {self.variables} coordinates are more than an answer may "
                f"hold ({MAX_ENTRIES:,} entries). Use fewer clauses or variables"
            )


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
