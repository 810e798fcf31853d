"""Judges a count of correctly classified points on the reduction's sample."""

from shatterproof.authoring import Verdict
from shatterproof.reference.gadgets import tally
from shatterproof.reference.max_sat import Clauses, count_satisfied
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
        "all-negatives-counted": positives + 8 * size,
        "zeros-overlooked": positives + 4 * size,
        "positives-forgotten": negatives,
        "sample-deduplicated": sum(clause_product(w, clause) >= 0 for clause in tally(clauses))
        + sum(w[i - 1] != 0 for i in {abs(literal) for clause in clauses for literal in clause}),
    }
    if counts["zeros-overlooked"] == counts["formula-misapplied"]:
        del counts["zeros-overlooked"]  # The formula makes the same assumption.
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
