"""Judges a dependence among d + 2 points, and a labelling that they cannot have."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.unrealisable_labelling import TooManyPoints
from shatterproof.graders.witnesses import SOLVER_NOISE, judge_witness, largest
from shatterproof.reference.affine_dependence import combination, dependence_near
from shatterproof.reference.halfspaces import Vector
from shatterproof.reference.separability import Separator, separate

NEAR_MISS = Fraction(1, 100)


def grade(question: TooManyPoints, *, a: Vector | None, labels: Sequence[int] | None) -> Verdict:
    return Verdict.weighted(
        (1, _grade_dependence(question.points, a)), (1, _grade_labels(question.points, a, labels))
    )


def _is_exact(points: Sequence[Vector], a: Vector) -> bool:
    return any(a) and not any(combination(points, a))


def _is_near(points: Sequence[Vector], a: Vector, share: Fraction) -> bool:
    limit = share * largest(a)
    return any(a) and all(
        abs(y - x) <= limit for x, y in zip(a, dependence_near(points, a), strict=True)
    )


def _lacks_bias(points: Sequence[Vector], a: Vector) -> bool:
    total, *rest = combination(points, a)
    return total != 0 and not any(rest)


def _grade_dependence(points: Sequence[Vector], a: Vector | None) -> Verdict:
    if a is None:
        return Verdict.blank("a")
    if not any(a):
        return Verdict.wrong("zero-dependence")
    if accepted := judge_witness("a", a, lambda a: _is_near(points, a, SOLVER_NOISE)):
        return accepted
    total, *rest = combination(points, a)
    verdict = Verdict.wrong("no-dependence", total=total, rest=rest)
    if _lacks_bias(points, a):
        return verdict.noting("bias-forgotten")
    if any(_is_exact(points, (*a[:j], -a[j], *a[j + 1 :])) for j in range(len(a))):
        return verdict.noting("moved-term")
    return verdict.noting("near-miss") if _is_near(points, a, NEAR_MISS) else verdict


def _grade_labels(
    points: Sequence[Vector], a: Vector | None, labels: Sequence[int] | None
) -> Verdict:
    if labels is None:
        return Verdict.blank("labels")
    found = separate(points, labels)
    if not isinstance(found, Separator):
        return Verdict.right()
    # The signs of an arbitrary vector take no work, so only this slip is followed through.
    if a is not None and _lacks_bias(points, a) and min(a) < 0 < max(a):
        agreement = {entry * label > 0 for entry, label in zip(a, labels, strict=True) if entry}
        if len(agreement) == 1:
            return Verdict.right().noting("follows-dependence")
    return Verdict.wrong("labelling-realisable", w=found.w, bias=-found.u)
