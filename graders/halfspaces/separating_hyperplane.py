"""Judges a separating hyperplane: w must separate exactly, and only u's rounding is forgiven."""

from fractions import Fraction
from typing import Any

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.graders.witnesses import FLOAT_NOISE, FOUR_DECIMALS
from shatterproof.reference.halfspaces import (
    Rational,
    Vector,
    class_bounds,
    dot,
    misclassified,
    negated,
    one_norm,
)

TWO_DECIMALS = Fraction(5, 10**3)
POINTS_SHOWN = 3


def reach(sample: Sample) -> Fraction:
    """B: changing each entry of w, and u, by at most 1 changes ⟨w, x⟩ − u by at most this."""
    return 1 + max(map(one_norm, sample.points))


def threshold_tolerance(sample: Sample, w: Vector) -> Fraction:
    """τ: how far u may lie above the lowest positive point."""
    length = one_norm(w)
    return reach(sample) * (FOUR_DECIMALS * min(Fraction(1), length) + FLOAT_NOISE * length)


def near_miss_limit(sample: Sample, w: Vector) -> Fraction:
    """What rounding to two decimals can do to a normalised separator."""
    return TWO_DECIMALS * reach(sample) * one_norm(w)


def overlap(sample: Sample, w: Vector, u: Rational) -> Rational:
    """How far the worst point lies beyond the boundary, in ⟨w, x⟩. Negative if all stay clear."""
    q, p = class_bounds(w, sample.points, sample.labels)
    return max(-1 if q is None else q - u, -1 if p is None else u - p)


def keeps_classes_apart(sample: Sample, w: Vector) -> bool:
    q, p = class_bounds(w, sample.points, sample.labels)
    return q is None or p is None or q < p


def is_accepted(sample: Sample, w: Vector, u: Rational) -> bool:
    q, p = class_bounds(w, sample.points, sample.labels)
    if q is not None and (u <= q or (p is not None and p <= q)):
        return False
    return p is None or u <= p or u <= p + threshold_tolerance(sample, w)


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
    _, p = class_bounds(w, sample.points, sample.labels)
    if p is None or u <= p or u - p <= FLOAT_NOISE * reach(sample) * one_norm(w):
        return None
    lowest = [i for i, x in enumerate(sample.points) if dot(w, x) == p]
    return point_facts(sample, w, lowest)[0]


def grade(sample: Sample, *, w: Vector, u: Rational) -> Verdict:
    if is_accepted(sample, w, u):
        point = forgiven_point(sample, w, u)
        if point is None:
            return Verdict.right()
        return Verdict.right().noting("threshold-forgiven", point=point, u=u)
    if not any(w):
        return Verdict.wrong("zero-w", u=u)
    wrong = misclassified(w, u, sample.points, sample.labels)
    verdict = Verdict.wrong(
        "wrong-side", count=len(wrong), shown=point_facts(sample, w, wrong), u=u
    )
    depth = overlap(sample, w, u)
    if depth == 0:
        return verdict.noting("negative-on-boundary")
    if len(set(sample.labels)) == 2 and keeps_classes_apart(sample, negated(w)):
        return verdict.noting("flipped-sign")
    if depth <= near_miss_limit(sample, w):
        return verdict.noting("near-miss", overlap=depth)
    if is_accepted(sample, w, -u):
        return verdict.noting("sign-of-u", u=u)
    return verdict.noting("threshold-off") if keeps_classes_apart(sample, w) else verdict
