"""What the exercises on formulas share: facts for their texts, edge cases and slips."""

from collections.abc import Sequence
from typing import TypeVar

from shatterproof.authoring import Answer, Field
from shatterproof.generators.hardness.formulas import Formula
from shatterproof.generators.hardness.max_e2_sat import FormulaToSolve
from shatterproof.reference.max_sat import (
    MAX_EXACT_VARIABLES,
    Clauses,
    contradiction,
    failing,
    solve,
)

FormulaT = TypeVar("FormulaT", bound=Formula)

_AWKWARD: tuple[tuple[int, Clauses], ...] = (
    (2, ((-1, -2),)),
    (4, ((3, -1), (-3, -1))),
    (2, ((1, 2), (1, -2), (-1, 2), (-1, -2))),
    # Repeats decide the optimum: a solution that makes a set of the clauses misses it.
    (2, ((1, 2), (2, 1), (1, -2), (-1, 2), (-1, 2), (-1, -2), (-1, -2))),
)


def awkward_formulas(kind: type[FormulaT]) -> Sequence[FormulaT]:
    """A single clause, unused variables, literals in any order, ties and repeated clauses."""
    return [kind(variables=variables, clauses=clauses) for variables, clauses in _AWKWARD]


def formula_facts(formula: Formula) -> Answer:
    return {
        "n": formula.variables,
        "m": len(formula.clauses),
        "pairs": str([list(clause) for clause in formula.clauses]),
    }


def assignment_field(formula: Formula, *, optional: bool = False) -> Field:
    shape = (formula.variables,)
    return Field("assignment", "bit", shape, optional=optional, clauses=formula.clauses)


def optimum_working(formula: FormulaToSolve) -> Answer:
    best = formula.best_assignment()
    exact = formula.variables <= MAX_EXACT_VARIABLES
    return {
        "best": best,
        "k": formula.most_satisfied(),
        "failing": failing(best, formula.clauses),
        "optima": solve(formula.variables, formula.clauses).count if exact else None,
        "chains": contradiction(formula.clauses) if exact else None,
    }
