"""Judges weights for labellings of d + 1 points, and a labelling that d + 2 points cannot have."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.graders.hyperplanes import forgiven_point, is_accepted, near_miss_limit, overlap
from shatterproof.graders.witnesses import SOLVER_NOISE, judge_witness, largest
from shatterproof.instances.samples import Sample
from shatterproof.instances.shattering import PointsToShatter, TooManyPoints
from shatterproof.reference.affine_dependence import combination, dependence_near
from shatterproof.reference.halfspaces import Vector, dot, misclassified, negated
from shatterproof.reference.separability import Separator, separate

NEAR_MISS = Fraction(1, 100)


def realises(sample: Sample, row: Vector) -> bool:
    """A row is (w₀, w), and the bias w₀ is the threshold negated."""
    return is_accepted(sample, row[1:], -row[0])


def grade_weights(question: PointsToShatter, *, weights: Sequence[Vector]) -> Verdict:
    return Verdict.weighted(
        *((1, _grade_row(question.sample(i), row, i + 1)) for i, row in enumerate(weights))
    )


def _grade_row(sample: Sample, row: Vector, number: int) -> Verdict:
    w, u = row[1:], -row[0]
    if realises(sample, row):
        point = forgiven_point(sample, w, u)
        if point is None:
            return Verdict.right()
        return Verdict.right().noting(
            "bias-forgiven", row=number, i=point["i"], value=point["value"] - u
        )
    i = misclassified(w, u, sample.points, sample.labels)[0]
    verdict = Verdict.wrong(
        "wrong-label", row=number, i=i + 1, y=sample.labels[i], value=dot(w, sample.points[i]) - u
    )
    if not any(w):
        return verdict.noting("constant-weights")
    if overlap(sample, w, u) == 0:
        return verdict.noting("negative-on-boundary")
    repairs = {
        "flipped-sign": negated(row),
        "threshold-for-bias": (u, *w),
        "bias-last": (row[-1], *row[:-1]),
    }
    for code, repaired in repairs.items():
        if realises(sample, repaired):
            verdict = verdict.noting(code)
    if overlap(sample, w, u) <= near_miss_limit(sample, w):
        return verdict.noting("near-miss")
    return verdict


def grade_refutation(
    question: TooManyPoints, *, a: Vector | None, labels: Sequence[int] | None
) -> Verdict:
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
