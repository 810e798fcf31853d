"""Weights on the reduction's sample, and the student's count of correctly classified points."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.instances.formulas import FormulaToSolve
from shatterproof.instances.reduction_weights import ZeroWeights
from shatterproof.reference.max_sat import Assignment, Clauses, complement, count_satisfied
from shatterproof.reference.reduction import (
    POINTS_PER_CLAUSE,
    Weights,
    alpha,
    clause_product,
    correct_negatives,
    correct_positives,
    count_correct,
)


def miscounts(w: Weights, clauses: Clauses) -> dict[str, int]:
    """The wrong counts that known slips produce, by code."""
    positives, negatives = correct_positives(w, clauses), correct_negatives(w, clauses)
    size = len(clauses)
    strictly_positive = sum(clause_product(w, clause) > 0 for clause in clauses)
    counts = {
        "errors-counted": POINTS_PER_CLAUSE * size - positives - negatives,
        "negatives-forgotten": positives,
        "copies-counted-once": positives + negatives // 2,
        # Where w_i = 0, this slip takes all four copies of ±e_i for correct.
        "boundary-negative": strictly_positive + 8 * size - negatives,
        "formula-misapplied": count_satisfied(alpha(w), clauses) + 4 * size,
    }
    return {code: count for code, count in counts.items() if count != positives + negatives}


def grade_count(field: str, count: int | None, w: Weights, clauses: Clauses) -> Verdict:
    if count is None:
        return Verdict.blank(field)
    if count == count_correct(w, clauses):
        return Verdict.right()
    verdict = Verdict.wrong("wrong-count", field=field, count=count)
    for code, slip in miscounts(w, clauses).items():
        if count == slip:
            verdict = verdict.noting(code, field=field)
    return verdict


def grade_round_trip(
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


def grade_repair(
    given: ZeroWeights,
    *,
    before: int | None,
    repaired: tuple[Fraction, ...] | None,
    after: int | None,
) -> Verdict:
    """Almost any change of the zeros is a repair, so only the two counts carry marks."""
    return Verdict.weighted(
        (2, grade_count("before", before, given.w, given.clauses)),
        (3, _grade_repaired(given, repaired, after)),
    )


def _grade_repaired(given: ZeroWeights, repaired: Weights | None, after: int | None) -> Verdict:
    if repaired is None:
        return Verdict.blank("repaired").noting("after-needs-repair")
    changed = [i + 1 for i, weight in enumerate(given.w) if weight and repaired[i] != weight]
    if changed:
        return Verdict.wrong("nonzero-changed", changed=changed).noting("after-needs-repair")
    if count_correct(repaired, given.clauses) <= count_correct(given.w, given.clauses):
        return Verdict.wrong("not-better").noting("after-needs-repair")
    return grade_count("after", after, repaired, given.clauses)
