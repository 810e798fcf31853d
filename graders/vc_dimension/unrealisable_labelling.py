"""Judges a dependence among d + 2 points, and a labelling that they cannot have."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from operator import mul

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.unrealisable_labelling import TooManyPoints
from shatterproof.graders.causes import noting
from shatterproof.graders.witnesses import judge_witness, nearly_cancels
from shatterproof.reference.affine_dependence import (
    affine_dependences,
    combination,
    dependence_near,
    impossible_labels,
    with_bias,
)
from shatterproof.reference.halfspaces import Vector
from shatterproof.reference.rounding import SOLVER_NOISE, largest, rounding_radius
from shatterproof.reference.separability import Separator, separate

NEAR_MISS = Fraction(1, 100)


def grade(question: TooManyPoints, *, a: Vector | None, labels: Sequence[int] | None) -> Verdict:
    return Verdict.weighted(
        (1, _grade_dependence(question.points, a)), (1, _grade_labels(question.points, a, labels))
    )


def _cancels(rows: Sequence[Vector], a: Vector) -> bool:
    """Whether the rows add up to 0 with these factors: exactly, in floats, or before rounding."""
    cancel = partial(nearly_cancels, rows)
    return judge_witness("a", a, cancel, cancel) is not None


def _is_near(points: Sequence[Vector], a: Vector, share: Fraction) -> bool:
    limit = share * largest(a)
    return any(a) and all(
        abs(y - x) <= limit for x, y in zip(a, dependence_near(points, a), strict=True)
    )


def _lacks_bias(points: Sequence[Vector], a: Vector) -> bool:
    return _cancels(points, a) and not _cancels(with_bias(points), a)


def _grade_dependence(points: Sequence[Vector], a: Vector | None) -> Verdict:
    if a is None:
        return Verdict.blank("a")
    if not any(a):
        return Verdict.wrong("zero-dependence")
    rows = with_bias(points)
    cancel = partial(nearly_cancels, rows)
    if accepted := judge_witness("a", a, cancel, cancel):
        return accepted
    total, *rest = combination(points, a)
    verdict = Verdict.wrong("no-dependence", total=total, rest=rest)
    if _cancels(points, a):
        return verdict.noting("bias-forgotten")
    causes = []
    if any(_cancels(rows, (*a[:j], -a[j], *a[j + 1 :])) for j in range(len(a))):
        causes.append("moved-term")
    signs = impossible_labels(affine_dependences(points)[0])
    if min(a) >= 0 and _cancels(rows, list(map(mul, signs, a))):
        causes.append("signs-dropped")
    if causes:
        return noting(verdict, causes)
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
    if a is not None and _has_signs_of(a, labels) and _lacks_bias(points, a):
        return Verdict.right().noting("follows-dependence")
    return Verdict.wrong("labelling-realisable", w=found.w, bias=-found.u)


def _has_signs_of(a: Vector, labels: Sequence[int]) -> bool:
    """Or of −a, which must have both signs. What is 0 but for noise goes with either label."""
    noise = max(SOLVER_NOISE * largest(a), rounding_radius(a))
    pairs = [(entry, y) for entry, y in zip(a, labels, strict=True) if not -noise <= entry <= noise]
    return len({entry * y > 0 for entry, y in pairs}) == 1 and len({y for _, y in pairs}) == 2
