"""An assignment is judged by how many clauses it satisfies."""

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.max_e2_sat import FormulaToSolve
from shatterproof.reference.max_sat import (
    Assignment,
    complement,
    count_satisfied,
    failing,
    flip_gains,
    majority_vote,
)


def grade(formula: FormulaToSolve, *, assignment: Assignment) -> Verdict:
    clauses, best = formula.clauses, formula.most_satisfied()
    satisfied = count_satisfied(assignment, clauses)
    if satisfied == best:
        return Verdict.right()
    if satisfied > best:
        return Verdict.review("better-than-optimum", satisfied=satisfied)
    verdict = Verdict.wrong(
        "not-optimal",
        satisfied=satisfied,
        gap=best - satisfied,
        failing=failing(assignment, clauses),
    )
    if count_satisfied(complement(assignment), clauses) >= best:
        verdict = verdict.noting("negations-swapped")
    if count_satisfied(assignment[::-1], clauses) >= best:
        verdict = verdict.noting("order-reversed")
    if assignment == majority_vote(formula.variables, clauses):
        verdict = verdict.noting("majority-vote")
    return verdict.noting(
        "one-flip-improves" if max(flip_gains(assignment, clauses)) > 0 else "local-optimum"
    )
