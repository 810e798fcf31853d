"""Judges R, any separator, the margin and the bound of that separator, and a forcing sequence."""

import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from shatterproof.authoring import Verdict
from shatterproof.generators.margins.mistake_bound import ForcingSample
from shatterproof.graders.tolerance import NEAR, Slip, Target, is_close
from shatterproof.reference.halfspaces import Vector, dot, negated, one_norm
from shatterproof.reference.perceptron import (
    Weights,
    agreement,
    geometric_margin,
    largest_length,
    length,
    mistake_bound,
    moved,
)
from shatterproof.reference.precision import Real, precise, to_decimal
from shatterproof.reference.rounding import largest


def grade(
    sample: ForcingSample,
    *,
    radius: Fraction | None,
    w: Vector | None,
    margin: Fraction | None,
    bound: Fraction | None,
    sequence: Sequence[int] | None,
) -> Verdict:
    separator = _judge_separator(sample, w)
    if w is not None and separator.score == 1:
        figures = Verdict.weighted(
            (1, _judge_margin(sample, w, margin)),
            (1, _judge_bound(sample, w, radius, margin, bound)),
        )
    elif margin is None and bound is None:
        figures = Verdict(Fraction(0))
    else:
        figures = Verdict.wrong("needs-separator")
    return Verdict.weighted(
        (1, radius_target(sample).judge("radius", radius)),
        (1, separator),
        (4, figures),
        (4, _judge_sequence(sample, sequence)),
    )


def radius_target(sample: ForcingSample) -> Target:
    points, radius = sample.points, largest_length(sample.points)

    def slips() -> list[Slip]:
        distances = (length(moved(a, negated(b))) for a, b in combinations(points, 2))
        return [
            Slip("radius-squared", radius**2),
            Slip("radius-one-norm", max(map(one_norm, points))),
            Slip("radius-largest-entry", max(map(largest, points))),
            Slip("radius-with-bias", (radius**2 + 1).sqrt()),
            Slip("radius-diameter", max(distances, default=0)),
        ]

    return Target(radius, slips)


def margin_target(sample: ForcingSample, w: Vector) -> Target:
    values, margin = [dot(w, step) for step in sample.steps], geometric_margin(sample.steps, w)
    return Target(
        margin,
        lambda: [
            Slip("margin-not-normalised", min(values)),
            Slip("margin-over-square", min(values) / dot(w, w)),
            Slip("margin-one-norm", min(values) / one_norm(w)),
            Slip("margin-doubled", 2 * margin),
            Slip("margin-farthest", to_decimal(max(values)) / length(w)),
            Slip("margin-inverse-length", 1 / length(w)),
        ],
    )


def bound_target(radius: Real, margin: Real) -> Target:
    r, gamma, bound = to_decimal(radius), to_decimal(margin), mistake_bound(radius, margin)
    return Target(
        bound,
        lambda: [
            Slip("bound-not-squared", r / gamma),
            Slip("bound-inverted", 1 / bound),
            Slip("bound-half-squared", r * r / gamma),
            Slip("bound-half-squared", r / gamma / gamma),
        ],
    )


def _judge_separator(sample: ForcingSample, w: Vector | None) -> Verdict:
    if w is None:
        return Verdict.blank("w")
    values = [dot(w, step) for step in sample.steps]
    if min(values) > 0:
        return Verdict.right()
    worst = values.index(min(values))
    verdict = Verdict.wrong("not-separating", point=worst + 1, value=values[worst])
    if max(values) < 0:
        return verdict.noting("w-reversed")
    return verdict.noting("boundary-touched") if any(w) and min(values) == 0 else verdict


@precise()
def _margin_range(sample: ForcingSample, w: Vector) -> tuple[Decimal, Decimal]:
    """A w with decimals may be the rounding of the vector whose margin the student worked out."""
    margin, slack = geometric_margin(sample.steps, w), Decimal(0)
    if any(entry.denominator > 1 for entry in w):
        rounding = Decimal(5).scaleb(to_decimal(largest(w)).adjusted() - 4)
        turn = rounding * Decimal(len(w)).sqrt() / length(w)
        slack = min(turn * largest_length(sample.points), margin / 20)
    return margin - slack, margin + slack


def _is_within(value: Fraction, low: Decimal, high: Decimal) -> bool:
    return is_close(value, min(max(to_decimal(value), low), high))


@precise()
def _judge_margin(sample: ForcingSample, w: Vector, margin: Fraction | None) -> Verdict:
    if margin is not None and _is_within(margin, *_margin_range(sample, w)):
        return Verdict.right()
    return margin_target(sample, w).judge("margin", margin)


@precise()
def _judge_bound(
    sample: ForcingSample,
    w: Vector,
    radius: Fraction | None,
    margin: Fraction | None,
    bound: Fraction | None,
) -> Verdict:
    if bound is None:
        return Verdict.blank("bound")
    true_radius = largest_length(sample.points)
    high, low = (mistake_bound(true_radius, end) for end in _margin_range(sample, w))
    if _is_within(bound, low, high) or bound in (math.floor(low), math.floor(high)):
        return Verdict.right()
    target = bound_target(true_radius, geometric_margin(sample.steps, w))
    if radius and margin and radius > margin > 0 and _has_a_footing(sample, w, radius, margin):
        own = bound_target(radius, margin)
        if own.accepts(bound) or bound == math.floor((radius / margin) ** 2):
            return Verdict.right()
        target = own if own.slip_behind(bound) else target
    if bound == math.ceil(high):
        return Verdict.wrong("bound-rounded-up")
    return target.judge("bound", bound)


def _has_a_footing(sample: ForcingSample, w: Vector, radius: Fraction, margin: Fraction) -> bool:
    """A bound from two numbers that have nothing to do with this sample is no progress."""
    targets = (radius_target(sample), radius), (margin_target(sample, w), margin)
    return any(
        is_close(value, target.right, NEAR) or target.slip_behind(value)
        for target, value in targets
    )


def _judge_sequence(sample: ForcingSample, sequence: Sequence[int] | None) -> Verdict:
    if sequence is None:
        return Verdict.blank("sequence")
    size = len(sample.points)
    if stray := [number for number in sequence if not 1 <= number <= size]:
        verdict = Verdict.wrong("no-such-point", number=stray[0])
    else:
        verdict = _replay(sample, [number - 1 for number in sequence])
    from_zero = all(0 <= number < size for number in sequence)
    if verdict.score != 1 and from_zero and _replay(sample, sequence).score == 1:
        return Verdict.wrong("counted-from-zero") if stray else verdict.noting("counted-from-zero")
    in_turn = all(number == turn % size + 1 for turn, number in enumerate(sequence))
    if verdict.score != 1 and in_turn:
        return verdict.noting("table-order")
    return verdict


def _replay(sample: ForcingSample, positions: Sequence[int]) -> Verdict:
    steps = sample.steps
    w: Weights = (0,) * sample.dimension
    for turn, position in enumerate(positions, 1):
        if (value := agreement(w, steps[position])) > 0:
            verdict = Verdict.wrong("no-update", turn=turn, w=w, point=position + 1, value=value)
            is_over = all(agreement(w, step) > 0 for step in steps)
            return verdict.noting("dead-end") if is_over else verdict
        w = moved(w, steps[position])
    return Verdict.right()
