"""Judges a separating hyperplane: w must separate exactly, and only u's rounding is forgiven."""

from fractions import Fraction
from typing import Any

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.samples import RoundedSample, Sample
from shatterproof.graders.causes import noting
from shatterproof.graders.halfspaces.fitted_lines import fitting_methods
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    dot,
    misclassified,
    negated,
    one_norm,
)
from shatterproof.reference.rounding import FLOAT_NOISE, FOUR_DECIMALS, SMALL_SHARE

TWO_DECIMALS = Fraction(5, 10**3)
POINTS_SHOWN = 3


def _rounding_error(sample: Sample, w: Vector) -> Fraction:
    """What four decimals, or floats, can do to u − ⟨w, x⟩."""
    length = one_norm(w)
    return sample.reach * (FOUR_DECIMALS * min(Fraction(1), length) + FLOAT_NOISE * length)


def _step(sample: Sample, w: Vector) -> Fraction:
    """The data's own spacing, in ⟨w, x⟩. Along a thin strip, that is the strip's width."""
    step = sample.spacing * one_norm(w)
    q, p = sample.bounds(w)
    if q is not None and p is not None and p - q >= step:
        return step
    values = [dot(w, x) for x in sample.points]
    return min(step, max(values) - min(values) or step)


def threshold_tolerance(sample: Sample, w: Vector) -> Fraction:
    """τ: how far u may lie above the lowest positive point."""
    return min(_rounding_error(sample, w), SMALL_SHARE * _step(sample, w) or float_noise(sample, w))


def float_noise(sample: Sample, w: Vector) -> Fraction:
    """Within this of the boundary, a point was meant to lie on it."""
    noise = FLOAT_NOISE * sample.reach
    return min(noise, SMALL_SHARE * sample.spacing or noise) * one_norm(w)


def near_miss_limit(sample: Sample, w: Vector) -> Fraction:
    """What rounding to two decimals can do to a normalised separator, up to half a step."""
    limit = TWO_DECIMALS * sample.reach
    return min(limit, sample.spacing / 2 or limit) * one_norm(w)


def overlap(sample: Sample, w: Vector, u: Rational) -> Rational:
    """How far the worst point lies beyond the boundary, in ⟨w, x⟩. Negative if all stay clear."""
    q, p = sample.bounds(w)
    return max(-1 if q is None else q - u, -1 if p is None else u - p)


def keeps_classes_apart(sample: Sample, w: Vector) -> bool:
    q, p = sample.bounds(w)
    return q is None or p is None or q < p


def is_accepted(sample: Sample, w: Vector, u: Rational) -> bool:
    q, p = sample.bounds(w)
    if q is not None and (u <= q or (p is not None and p <= q)):
        return False
    return p is None or u <= p or u <= p + threshold_tolerance(sample, w)


def is_coarsely_rounded(sample: Sample, w: Vector, u: Rational) -> bool:
    """For a refused hyperplane: whether four decimals would explain its u."""
    q, p = sample.bounds(w)
    return p is not None and (q is None or q < p) and p < u <= p + _rounding_error(sample, w)


def wrong_side(sample: Sample, w: Vector, u: Rational) -> list[int]:
    """The misclassified points, without those that only float noise puts there."""
    wrong = misclassified(w, u, sample.points, sample.labels)
    lowest = u - float_noise(sample, w)
    return [i for i in wrong if sample.labels[i] < 0 or dot(w, sample.points[i]) < lowest] or wrong


def is_on_boundary(sample: Sample, w: Vector, u: Rational) -> bool:
    """Whether a negative point lies on the boundary, and no point beyond it."""
    q, _ = sample.bounds(w)
    noise = float_noise(sample, w)
    return q is not None and q >= u - noise and overlap(sample, w, u) <= noise


def point_facts(sample: Sample, w: Vector, positions: list[int]) -> list[dict[str, Any]]:
    """What feedback says about the first few of these points."""
    return [
        {
            "i": i + 1,
            "x": sample.points[i],
            "y": sample.labels[i],
            "value": dot(w, sample.points[i]),
        }
        for i in positions[:POINTS_SHOWN]
    ]


def forgiven_point(sample: Sample, w: Vector, u: Rational) -> dict[str, Any] | None:
    """The lowest positive point, if an accepted u exceeds it by more than float noise."""
    _, p = sample.bounds(w)
    if p is None or u <= p or u - p <= float_noise(sample, w):
        return None
    lowest = [i for i, x in enumerate(sample.points) if dot(w, x) == p]
    return point_facts(sample, w, lowest)[0]


def grade(sample: RoundedSample, *, w: Vector, u: Rational) -> Verdict:
    if is_accepted(sample, w, u):
        point = forgiven_point(sample, w, u)
        if point is None:
            return Verdict.right()
        return Verdict.right().noting("threshold-forgiven", point=point, u=u)
    if not any(w):
        return Verdict.wrong("zero-w", u=u)
    wrong = wrong_side(sample, w, u)
    verdict = Verdict.wrong(
        "wrong-side", count=len(wrong), shown=point_facts(sample, w, wrong), u=u
    )
    verdict = _with_cause(verdict, sample, w, u)
    return sample.too_coarse(verdict) if is_coarsely_rounded(sample, w, u) else verdict


def _with_cause(verdict: Verdict, sample: Sample, w: Vector, u: Rational) -> Verdict:
    if is_on_boundary(sample, w, u):
        return verdict.noting("negative-on-boundary")
    if len(set(sample.labels)) == 2 and keeps_classes_apart(sample, negated(w)):
        return verdict.noting("flipped-sign")
    if (depth := overlap(sample, w, u)) <= near_miss_limit(sample, w):
        return verdict.noting("near-miss", overlap=depth)
    if is_accepted(sample, w, -u):
        return verdict.noting("sign-of-u", u=u)
    if keeps_classes_apart(sample, w):
        return verdict.noting("threshold-off")
    if len(w) == 2 and all(w):
        turned = (w[1], -w[0])
        if any(keeps_classes_apart(sample, one) for one in (turned, negated(turned))):
            return verdict.noting("direction-for-normal")
    return noting(verdict, fitting_methods(sample, w))
