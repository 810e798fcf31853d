"""Judges weights for labellings of d + 1 points, and a labelling that d + 2 points cannot have."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.graders.hyperplanes import is_accepted, near_miss_limit, overlap
from shatterproof.instances.samples import Sample
from shatterproof.instances.shattering import PointsToShatter, TooManyPoints
from shatterproof.reference.affine_dependence import combination, dependence_near
from shatterproof.reference.halfspaces import Vector, dot, misclassified, negated
from shatterproof.reference.separability import Separator, separate

FLOAT_NOISE = Fraction(1, 10**9)
FOUR_DECIMALS = Fraction(5, 10**5)
NEAR_MISS = Fraction(1, 100)


def realises(sample: Sample, row: Vector) -> bool:
    """A row is (w₀, w), and the bias w₀ is the threshold negated."""
    return is_accepted(sample, row[1:], -row[0])


def grade_weights(question: PointsToShatter, *, weights: Sequence[Vector]) -> Verdict:
    return Verdict.weighted(
        *((1, _grade_row(question.sample(i), row, i + 1)) for i, row in enumerate(weights))
    )


def _grade_row(sample: Sample, row: Vector, number: int) -> Verdict:
    if realises(sample, row):
        return Verdict.right()
    w, u = row[1:], -row[0]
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
    limit = share * max(max(a), -min(a))
    return all(abs(y - x) <= limit for x, y in zip(a, dependence_near(points, a), strict=True))


def _lacks_bias(points: Sequence[Vector], a: Vector) -> bool:
    total, *rest = combination(points, a)
    return total != 0 and not any(rest)


def _as_fraction(entry: Fraction) -> Fraction:
    """1/3 for 0.3333."""
    simple = entry.limit_denominator(100)
    return simple if abs(simple - entry) <= FOUR_DECIMALS else entry


def _grade_dependence(points: Sequence[Vector], a: Vector | None) -> Verdict:
    if a is None:
        return Verdict.blank("a")
    if not any(a):
        return Verdict.wrong("zero-dependence")
    if _is_exact(points, [_as_fraction(Fraction(x)) for x in a]) or _is_near(
        points, a, FLOAT_NOISE
    ):
        return Verdict.right()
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
