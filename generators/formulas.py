"""Random MAX-E2-SAT formulas in which every variable occurs."""

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.errors import ShatterproofError
from shatterproof.instances.formulas import FormulaToReduce, FormulaToSolve
from shatterproof.reference.max_sat import (
    MAX_EXACT_VARIABLES,
    Clause,
    Clauses,
    count_satisfied,
    majority_vote,
    solve,
)

VARIABLES = "Number of variables."
CLAUSES = "Number of clauses, at least half the number of variables."
_CANDIDATES = 60
# With more variables a guess is hardly ever optimal, and solving each candidate is slow.
_MAX_VETTED_VARIABLES = 16


class MaxSatSettings(Settings):
    variables: int = Field(8, ge=2, le=MAX_EXACT_VARIABLES, description=VARIABLES)
    clauses: int = Field(22, ge=1, le=500, description=CLAUSES)


class RoundTripSettings(MaxSatSettings):
    variables: int = Field(7, ge=2, le=MAX_EXACT_VARIABLES, description=VARIABLES)
    clauses: int = Field(18, ge=1, le=500, description=CLAUSES)


class SampleSettings(Settings):
    variables: int = Field(5, ge=2, le=30, description=VARIABLES)
    clauses: int = Field(4, ge=1, le=200, description=CLAUSES)


def formula_to_reduce(source: RandomSource, settings: SampleSettings) -> FormulaToReduce:
    clauses = draw_clauses(source, settings.variables, settings.clauses)
    return FormulaToReduce(variables=settings.variables, clauses=clauses)


def formula_to_solve(source: RandomSource, settings: MaxSatSettings) -> FormulaToSolve:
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
