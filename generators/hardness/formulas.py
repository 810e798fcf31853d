"""MAX-E2-SAT formulas, and random ones in which every variable occurs."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from shatterproof.authoring import Instance, RandomSource, ShatterproofError
from shatterproof.reference.max_sat import Clause, Clauses

MAX_VARIABLES = 5000
VARIABLES = "Number of variables."
CLAUSES = "Number of clauses, at least half the number of variables."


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


def draw_clauses(source: RandomSource, variables: int, count: int) -> Clauses:
    """Clauses that use every variable. They are distinct while at most half of all are asked."""
    if 2 * count < variables:
        raise ShatterproofError(
            f"Each of the {variables} variables must occur in a clause. Set clauses to at least "
            f"{(variables + 1) // 2}, or variables to at most {2 * count}."
        )

    def signed(pair: list[int]) -> Clause:
        return source.sign() * min(pair), source.sign() * max(pair)

    order = source.shuffled(range(1, variables + 1))
    clauses = [signed([order[k], order[(k + 1) % variables]]) for k in range(0, variables, 2)]
    # All 2n(n − 1) clauses once each would make every assignment optimal.
    distinct = count <= variables * (variables - 1)
    while len(clauses) < count:
        clause = signed(source.sample(order, 2))
        if not distinct or clause not in clauses:
            clauses.append(clause)
    return tuple(source.shuffled(clauses))
