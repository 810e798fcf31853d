"""Judges weights for labellings of d + 1 points, each row by itself."""

from collections.abc import Sequence

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.generators.vc_dimension.shatter_points import PointsToShatter
from shatterproof.graders.causes import noting
from shatterproof.graders.halfspaces.separating_hyperplane import (
    forgiven_point,
    is_accepted,
    is_coarsely_rounded,
    is_on_boundary,
    near_miss_limit,
    overlap,
    wrong_side,
)
from shatterproof.reference.affine_dependence import combination
from shatterproof.reference.halfspaces import Vector, dot, negated
from shatterproof.reference.rounding import SMALL_SHARE


def realises(sample: Sample, row: Vector) -> bool:
    """A row is (w₀, w), and the bias w₀ is the threshold negated."""
    return is_accepted(sample, row[1:], -row[0])


def grade(question: PointsToShatter, *, weights: Sequence[Vector]) -> Verdict:
    slips = _likeliest_slips(question, weights)
    return Verdict.weighted(
        *((1, _grade_row(question, row, i + 1, slips)) for i, row in enumerate(weights))
    )


def _repairing(sample: Sample, row: Vector) -> list[str]:
    """The slips whose undoing makes this row right."""
    repairs = {
        "flipped-sign": negated(row),
        "threshold-for-bias": (-row[0], *row[1:]),
        "bias-last": (row[-1], *row[:-1]),
    }
    return [code for code, repaired in repairs.items() if realises(sample, repaired)]


def _likeliest_slips(question: PointsToShatter, weights: Sequence[Vector]) -> set[str]:
    """A repair may fit one row by chance. So where one fits all wrong rows, no other counts."""
    rows = ((question.sample(i), row) for i, row in enumerate(weights))
    fitting = [set(_repairing(sample, row)) for sample, row in rows if not realises(sample, row)]
    some = set[str]().union(*fitting)
    return some.intersection(*fitting) or some


def _grade_row(question: PointsToShatter, row: Vector, number: int, slips: set[str]) -> Verdict:
    sample, w, u = question.sample(number - 1), row[1:], -row[0]
    if realises(sample, row):
        point = forgiven_point(sample, w, u)
        if point is None:
            return Verdict.right()
        return Verdict.right().noting(
            "bias-forgiven", row=number, i=point["i"], value=point["value"] - u
        )
    i = wrong_side(sample, w, u)[0]
    verdict = Verdict.wrong(
        "wrong-label", row=number, i=i + 1, y=sample.labels[i], value=dot(w, sample.points[i]) - u
    )
    verdict = _with_cause(verdict, sample, row, slips)
    return question.too_coarse(verdict) if is_coarsely_rounded(sample, w, u) else verdict


def _with_cause(verdict: Verdict, sample: Sample, row: Vector, slips: set[str]) -> Verdict:
    w, u = row[1:], -row[0]
    left = combination(sample.points, row)
    if all(abs(entry - y) <= SMALL_SHARE for entry, y in zip(left, sample.labels, strict=True)):
        return verdict.noting("transposed")
    if not any(w):
        return verdict.noting("constant-weights")
    if is_on_boundary(sample, w, u):
        return verdict.noting("negative-on-boundary")
    verdict = noting(verdict, (code for code in _repairing(sample, row) if code in slips))
    if overlap(sample, w, u) <= near_miss_limit(sample, w):
        return verdict.noting("near-miss")
    return verdict
