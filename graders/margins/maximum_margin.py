"""Judges w, u and multipliers by the KKT conditions, to the precision of a numerical solver."""

from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.margins.maximum_margin import MarginSample
from shatterproof.graders.causes import noting
from shatterproof.graders.witnesses import nearly_satisfies
from shatterproof.reference.halfspaces import Rational, Vector, dot, negated, one_norm
from shatterproof.reference.linear_programs import unit_vectors
from shatterproof.reference.maximum_margin import (
    closest_pair,
    constraint_values,
    dual_weights,
    supported_by,
)
from shatterproof.reference.perceptron import length, signed_points
from shatterproof.reference.rounding import FOUR_DECIMALS, largest

TOLERANCE = Fraction(1, 200)
NEAR = 5
"""Within so many tolerances, an answer is called imprecise and not wrong in kind."""
_DRIFT = Fraction(1, 20)
_HALF = Fraction(1, 2)


def grade(sample: MarginSample, *, w: Vector, u: Rational, multipliers: Vector | None) -> Verdict:
    hyperplane = _judge_hyperplane(sample, w, u)
    if multipliers is None:
        certificate = Verdict.blank("multipliers")
    elif are_multipliers(sample, multipliers):
        certificate = Verdict.right()
    elif hyperplane.score == 1:
        certificate = _why_no_multipliers(sample, multipliers)
    else:
        certificate = _kkt_fault(sample, w, u, multipliers) or Verdict.partial(_HALF, "own-plane")
    return Verdict.weighted((1, hyperplane), (1, certificate))


def _allowance(right: Vector) -> Fraction:
    """A share of the largest entry, or four decimals where those still say something."""
    size = largest(right)
    return max(TOLERANCE * size, min(FOUR_DECIMALS, 4 * TOLERANCE * size))


def _is_near(given: Vector, right: Vector, times: int = 1) -> bool:
    return largest([a - b for a, b in zip(given, right, strict=True)]) <= times * _allowance(right)


def _is_plane(w: Vector, u: Rational, right_w: Vector, right_u: Rational, times: int = 1) -> bool:
    is_near_u = largest([u - right_u]) <= times * TOLERANCE * largest([1, right_u])
    return is_near_u and _is_near(w, right_w, times)


def is_optimal(sample: MarginSample, w: Vector, u: Rational) -> bool:
    """Far from the origin, a small share of w or u can be more than the strip's whole width."""
    best = sample.optimum()
    if not _is_plane(w, u, best.w, best.u):
        return False
    return abs(min(constraint_values(sample.points, sample.labels, w, u)) - 1) <= _DRIFT


def may_be_rounded(sample: MarginSample) -> bool:
    """Whether four significant digits of w and u keep every constraint within the drift."""
    w, u, _ = sample.optimum()
    reach = max(one_norm([a * b for a, b in zip(w, x, strict=True)]) for x in sample.points)
    return (reach + abs(u)) / 2000 <= _DRIFT


def _rescaled(w: Vector, u: Rational, like: Vector) -> tuple[Vector, Rational]:
    """The positive multiple whose w is as long as `like`."""
    factor = one_norm(like) / one_norm(w)
    return [factor * entry for entry in w], factor * u


def _judge_hyperplane(sample: MarginSample, w: Vector, u: Rational) -> Verdict:
    if is_optimal(sample, w, u):
        return Verdict.right()
    if not any(w):
        return Verdict.wrong("zero-weights")
    values = constraint_values(sample.points, sample.labels, w, u)
    worst = {"point": values.index(min(values)) + 1, "value": min(values)}
    scaled_w, scaled_u = _rescaled(w, u, sample.optimum().w)
    if is_optimal(sample, scaled_w, scaled_u):
        return Verdict.partial(_HALF, "scale-off", **worst)
    if min(values) <= 0:
        verdict = Verdict.wrong("not-separating", **worst)
    else:
        verdict = Verdict.wrong("not-widest", margin=min(values) / Fraction(length(w)), **worst)
    if is_optimal(sample, negated(scaled_w), -scaled_u):
        return verdict.noting("sides-swapped")
    if is_optimal(sample, scaled_w, -scaled_u):
        return verdict.noting("intercept-for-u")
    if causes := [code for code, line in bisectors(sample).items() if _is_line(w, u, *line)]:
        return noting(verdict, causes)
    if _is_plane(w, u, *sample.optimum()[:2], NEAR):
        return verdict.noting("plane-imprecise")
    return verdict.noting("off-centre") if _is_near(scaled_w, sample.optimum().w) else verdict


def _is_line(w: Vector, u: Rational, other_w: Vector, other_u: Rational) -> bool:
    return any(other_w) and _is_plane(*_rescaled(w, u, other_w), other_w, other_u)


@lru_cache(maxsize=64)
def bisectors(sample: MarginSample) -> dict[str, tuple[Vector, Rational]]:
    """Hyperplanes that students take for the best one, by feedback code."""
    points, labels = sample.points, sample.labels
    sides = ([x for x, y in zip(points, labels, strict=True) if y == side] for side in (1, -1))
    means = [[Fraction(sum(axis), len(side)) for axis in zip(*side, strict=True)] for side in sides]
    found = {
        "closest-pair": supported_by(points, labels, closest_pair(points, labels)),
        "class-means": supported_by(means, (1, -1), (0, 1)),
    }
    return {code: (one.w, one.u) for code, one in found.items() if one}


def are_multipliers(sample: MarginSample, given: Vector) -> bool:
    """Whether exact multipliers of the optimum lie within the tolerance."""
    best = sample.optimum()
    if _is_near(given, best.multipliers):
        return True
    values = constraint_values(sample.points, sample.labels, best.w, best.u)
    tight = [i for i, value in enumerate(values) if value == 1]
    radius = _allowance(best.multipliers)
    # All multipliers add up to ‖w‖², which spares the linear program absurd numbers.
    if max(given) > dot(best.w, best.w) + radius or any(
        alpha < -radius or (alpha > radius and value > 1)
        for alpha, value in zip(given, values, strict=True)
    ):
        return False
    steps = signed_points([(*x, 1) for x in sample.points], sample.labels)
    equations = list(zip(*(steps[i] for i in tight), strict=True))
    target: Vector = (*best.w, 0)
    rows = [*equations, *map(negated, equations), *unit_vectors(len(tight))]
    bounds: Vector = [*target, *negated(target), *[0] * len(tight)]
    short = [round(1000 * given[i] / radius) * radius / 1000 for i in tight]
    return nearly_satisfies(rows, bounds, short, radius)


def _why_no_multipliers(sample: MarginSample, given: Vector) -> Verdict:
    best = sample.optimum()
    signed = [y * alpha for y, alpha in zip(sample.labels, given, strict=True)]
    if are_multipliers(sample, signed):
        return Verdict.wrong("labels-multiplied-in")
    if are_multipliers(sample, negated(given)):
        return Verdict.wrong("multipliers-negated")
    if (total := sum(given)) > 0:
        factor = total / dot(best.w, best.w)
        if abs(factor - 1) > NEAR * TOLERANCE and are_multipliers(
            sample, [alpha / factor for alpha in given]
        ):
            verdict = Verdict.partial(_HALF, "multipliers-scaled")
            return verdict.noting("half-forgotten") if abs(factor - 2) < TOLERANCE * 4 else verdict
    is_close = _is_near(given, best.multipliers, NEAR)
    fault = None if is_close else _kkt_fault(sample, best.w, best.u, given)
    return fault or Verdict.wrong("multipliers-imprecise")


def _kkt_fault(sample: MarginSample, w: Vector, u: Rational, given: Vector) -> Verdict | None:
    """The first condition on the multipliers that fails for this hyperplane, at its own scale."""
    noise = _allowance(given)
    if min(given) < -noise:
        return Verdict.wrong("multiplier-negative", point=list(given).index(min(given)) + 1)
    if abs(balance := dot(given, sample.labels)) > 4 * noise:
        return Verdict.wrong("unbalanced", total=balance)
    values = constraint_values(sample.points, sample.labels, w, u)
    used = [i for i, alpha in enumerate(given) if alpha > noise]
    if not used or not any(w):
        return Verdict.wrong("nothing-certified")
    # A hyperplane at the wrong scale has its own support vectors at another level than 1.
    is_level = min(values[i] for i in used) > (1 - NEAR * TOLERANCE) * max(values[i] for i in used)
    if not is_level:
        point = max(used, key=lambda i: abs(values[i] - 1))
        return Verdict.wrong("not-on-margin", point=point + 1, value=values[point])
    combined = dual_weights(sample.points, sample.labels, given)
    if not _is_near(combined, w, 4):
        return Verdict.wrong("not-stationary", combined=combined)
    return None
