"""Judges the counts before and after a repair."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.repair_zero_weights import ZeroWeights
from shatterproof.graders.hardness.reduction_counts import grade_count
from shatterproof.reference.reduction import Weights, count_correct


def grade(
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
