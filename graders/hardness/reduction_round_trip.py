"""Judges optimal weights, and on the student's own the count and the assignment."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.max_e2_sat import FormulaToSolve
from shatterproof.graders.hardness.reduction_counts import grade_count
from shatterproof.reference.max_sat import (
    Assignment,
    Clauses,
    complement,
    count_satisfied,
    majority_vote,
)
from shatterproof.reference.reduction import Weights, alpha, clause_product, count_correct


def grade(
    formula: FormulaToSolve,
    *,
    w: tuple[Fraction, ...],
    correct: int | None,
    assignment: Assignment | None,
) -> Verdict:
    clauses, best = formula.clauses, formula.most_satisfied()
    # No w gets more than 4m plus what α(w) satisfies, so this covers a better w too.
    if (satisfied := count_satisfied(alpha(w), clauses)) > best:
        return Verdict.review("better-than-optimum", satisfied=satisfied)
    weights = _grade_weights(w, clauses, best)
    count = grade_count("correct", correct, w, clauses)
    read_off = _grade_alpha(assignment, w)
    # Reading off signs needs nothing of the variant, so by itself it would pay for copying.
    if weights.score != 1:
        if not min(w) < 0 < max(w):
            count = _withheld(count, "trivial-w")
            read_off = _withheld(read_off, "trivial-w")
        elif count.score != 1:
            read_off = _withheld(read_off, "alpha-alone")
    return Verdict.weighted((3, weights), (1, count), (1, read_off))


def _withheld(verdict: Verdict, code: str) -> Verdict:
    return Verdict.wrong(code) if verdict.score == 1 else verdict


def _grade_weights(w: Weights, clauses: Clauses, best: int) -> Verdict:
    gap = best + 4 * len(clauses) - count_correct(w, clauses)
    if not gap:
        return Verdict.right()
    missed = [(k, clause) for k, clause in enumerate(clauses, 1) if clause_product(w, clause) < 0]
    verdict = Verdict.wrong("w-not-optimal", gap=gap, failing=missed)
    used = sorted({abs(literal) for clause in clauses for literal in clause})
    if zeros := [i for i in used if w[i - 1] == 0]:
        return verdict.noting("zero-weight", zeros=zeros)
    if count_satisfied(alpha(w), clauses) == best:
        return verdict.noting("unequal-sizes")
    if count_satisfied(complement(alpha(w)), clauses) == best:
        verdict = verdict.noting("signs-swapped")
    if alpha(w) == majority_vote(len(w), clauses):
        verdict = verdict.noting("majority-vote")
    return verdict


def _grade_alpha(assignment: Assignment | None, w: Weights) -> Verdict:
    if assignment is None:
        return Verdict.blank("assignment")
    wanted = alpha(w)
    if assignment == wanted:
        return Verdict.right()
    if assignment == tuple(int(weight > 0) for weight in w):
        return Verdict.wrong("alpha-at-zero")
    if assignment == complement(wanted):
        return Verdict.wrong("alpha-inverted")
    first = next(i for i, bit in enumerate(assignment) if bit != wanted[i])
    return Verdict.wrong("not-alpha", index=first + 1, weight=w[first])
