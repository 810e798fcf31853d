"""Judges the steps from a separator to a feasible v and back, each on the student's own before."""

from fractions import Fraction
from operator import mul
from typing import NamedTuple

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.rescale_separator import SampleWithSeparator
from shatterproof.graders.halfspaces.separating_hyperplane import keeps_classes_apart
from shatterproof.reference.halfspaces import Vector, common_denominator, dot, without_denominators
from shatterproof.reference.rescaling import normalised, rescaled
from shatterproof.reference.rounding import (
    FLOAT_NOISE,
    FOUR_DECIMALS,
    SMALL_SHARE,
    largest,
    nearly_equal,
    rounding_radius,
)

LAST_DECIMAL = 2 * FOUR_DECIMALS
ONE_PERCENT = Fraction(1, 100)


class Unit(NamedTuple):
    """A right ŵ, and how far each entry may be from that of the student's unrounded v."""

    w: Vector
    doubt: Fraction = Fraction(0)

    def is_near(self, given: Vector, tolerance: Fraction = LAST_DECIMAL) -> bool:
        return _distance(given, self.w) <= tolerance + self.doubt + FLOAT_NOISE


def _unit_of(v: Vector) -> Unit:
    w = v[:-1]
    # Each entry may be off by the radius, and d entries together by less than (d + 1)/2 times it.
    radius = FOUR_DECIMALS if rounding_radius(v) else 0
    return Unit(normalised(w), radius * (len(w) + 1) / (2 * dot(w, normalised(w))))


def _least_margin(sample: SampleWithSeparator, v: Vector) -> Fraction:
    """The smallest y·(⟨w″, x⟩ − u″)."""
    q, p = sample.bounds(v[:-1])
    assert q is not None and p is not None
    return min(p - v[-1], v[-1] - q)


def lowest_positive(sample: SampleWithSeparator, w: Vector) -> Fraction:
    return sample.bounds(w)[1] or Fraction(0)


def grade(
    sample: SampleWithSeparator,
    *,
    u_prime: Fraction | None,
    gamma: Fraction | None,
    v: Vector | None,
    w_hat: Vector | None,
    u_hat: Fraction | None,
) -> Verdict:
    # A v that does not separate would let the student choose an easy vector to normalise.
    own = v if v and _least_margin(sample, v) > 0 else None
    units = [Unit(sample.unit)] + ([_unit_of(own)] if own else [])
    return Verdict.weighted(
        (1, _grade_threshold(sample, u_prime)),
        (1, _grade_gamma(sample, u_prime, gamma)),
        (1, _grade_v(sample, u_prime, gamma, v)),
        (1, _grade_w_hat(units, own, w_hat)),
        (1, _grade_u_hat(sample, units, own, w_hat, u_hat)),
    )


def _distance(first: Vector, second: Vector) -> Fraction:
    return largest([a - b for a, b in zip(first, second, strict=True)])


def _rounds(given: Vector, wanted: Vector) -> bool:
    size = largest(wanted)
    tolerance = min(LAST_DECIMAL, ONE_PERCENT * size) + FLOAT_NOISE * size
    return _distance(given, wanted) <= tolerance


def _rounding_in_products(sample: SampleWithSeparator) -> Fraction:
    return min(FOUR_DECIMALS * sample.reach, ONE_PERCENT)


def _margin_facts(sample: SampleWithSeparator, w: Vector, u: Fraction | int) -> dict[str, object]:
    *whole, threshold = without_denominators((*w, u))
    pairs = zip(sample.grid or sample.points, sample.labels, strict=True)
    margins = [y * (sum(map(mul, whole, x)) - threshold) for x, y in pairs]
    least = min(margins)
    return {"i": margins.index(least) + 1, "margin": Fraction(least, common_denominator((*w, u)))}


def _is_near(sample: SampleWithSeparator, given: Fraction, wanted: Fraction) -> bool:
    """For u′ and γ: to four decimals, and to a small share of the gap."""
    q, p = sample.gap
    rounding = LAST_DECIMAL + FLOAT_NOISE * max(abs(p), abs(q))
    return abs(given - wanted) <= min(rounding, SMALL_SHARE * (p - q))


def _grade_threshold(sample: SampleWithSeparator, u_prime: Fraction | None) -> Verdict:
    if u_prime is None:
        return Verdict.blank("u_prime")
    q, p = sample.gap
    if q < u_prime < p:
        is_right = not sample.widest or _is_near(sample, u_prime, (q + p) / 2)
        return Verdict.right() if is_right else Verdict.wrong("threshold-off-centre")
    code = "threshold-not-moved" if nearly_equal(u_prime, sample.u) else "threshold-outside"
    return Verdict.wrong(code, **_margin_facts(sample, sample.w, u_prime))


def _grade_gamma(
    sample: SampleWithSeparator, u_prime: Fraction | None, gamma: Fraction | None
) -> Verdict:
    if gamma is None:
        return Verdict.blank("gamma")
    if gamma <= 0:
        return Verdict.wrong("gamma-not-positive")
    q, p = sample.gap
    if sample.widest:
        return _grade_widest_gamma(sample, u_prime, gamma)
    if u_prime is None or not q < u_prime < p:
        return Verdict.wrong("gamma-needs-threshold")
    margin = min(p - u_prime, u_prime - q)
    if gamma <= margin + FLOAT_NOISE * max(abs(p), abs(q)) and gamma <= margin * (1 + ONE_PERCENT):
        return Verdict.right()
    if gamma <= margin + min(LAST_DECIMAL, ONE_PERCENT * margin):
        return Verdict.right().noting("rounding-forgiven", field="gamma")
    if _rounds([gamma], [p - q]):
        return Verdict.wrong("gamma-is-gap", gamma=gamma)
    return Verdict.wrong("gamma-too-large", gamma=gamma, **_margin_facts(sample, sample.w, u_prime))


def _grade_widest_gamma(
    sample: SampleWithSeparator, u_prime: Fraction | None, gamma: Fraction
) -> Verdict:
    q, p = sample.gap
    best = (p - q) / 2
    if _is_near(sample, gamma, best):
        return Verdict.right()
    # Just below u, γ = u − u′ needs no look at any point. The distance to the negatives does.
    if u_prime is not None and gamma < best and _is_near(sample, gamma, u_prime - q):
        return Verdict.right().noting("follow-through", field="gamma")
    if _is_near(sample, gamma, p - q):
        return Verdict.wrong("gamma-is-gap", gamma=gamma)
    if _is_near(sample, gamma, best / dot(sample.w, sample.unit)):
        return Verdict.wrong("gamma-is-distance")
    return Verdict.wrong("gamma-not-widest", gamma=gamma, is_small=gamma < best)


def _grade_v(
    sample: SampleWithSeparator, u_prime: Fraction | None, gamma: Fraction | None, v: Vector | None
) -> Verdict:
    if v is None:
        return Verdict.blank("v")
    margin = _least_margin(sample, v)
    if margin >= 1 - _rounding_in_products(sample):
        return Verdict.right()
    infeasible = Verdict.wrong("v-infeasible", **_margin_facts(sample, v[:-1], v[-1]))
    if u_prime is None or gamma is None or gamma <= 0:
        return infeasible
    own = rescaled(sample.w, u_prime, gamma)
    # Among far-flung points, four decimals of v are too few to keep it feasible.
    if _distance(v, own) <= LAST_DECIMAL and _grade_gamma(sample, u_prime, gamma).score == 1:
        return Verdict.right().noting("rounding-forgiven", field="v")
    # A huge u′ would drown w in the comparison.
    follows = _rounds(v[:-1], own[:-1]) and _rounds(v, own)
    if gamma == 1:
        return infeasible.noting("nothing-rescaled") if follows else infeasible
    if follows:
        return Verdict.right().noting("follow-through", field="v")
    if _rounds(v, (*own[:-1], u_prime)):
        return Verdict.wrong("threshold-not-scaled")
    if _rounds(v, rescaled(sample.w, u_prime, 1 / gamma)):
        return Verdict.wrong("multiplied-by-gamma")
    if _rounds(v, (*own[:-1], -own[-1])):
        return infeasible.noting("sign-of-last-entry")
    if _rounds(v, rescaled(sample.w, sample.u, gamma)):
        return infeasible.noting("old-threshold")
    return infeasible


def _grade_w_hat(units: list[Unit], v: Vector | None, w_hat: Vector | None) -> Verdict:
    if w_hat is None:
        return Verdict.blank("w_hat")
    if any(unit.is_near(w_hat) for unit in units):
        return Verdict.right()
    if v is not None and Unit(normalised(v)[:-1], units[-1].doubt).is_near(w_hat):
        return Verdict.wrong("whole-v-normalised")
    if any(unit.is_near(w_hat, ONE_PERCENT / 2) for unit in units):
        return Verdict.wrong("too-few-decimals")
    square = dot(w_hat, w_hat)
    if abs(square - 1) > ONE_PERCENT:
        return Verdict.wrong("not-unit-length", square=square)
    return Verdict.wrong("wrong-direction")


def _grade_u_hat(
    sample: SampleWithSeparator,
    units: list[Unit],
    v: Vector | None,
    w_hat: Vector | None,
    u_hat: Fraction | None,
) -> Verdict:
    if u_hat is None:
        return Verdict.blank("u_hat")
    rounding = _rounding_in_products(sample)
    # Rounding v, and then ŵ, moves ⟨ŵ, x⟩ twice.
    misses = [
        (abs(u_hat - wanted), rounding + unit.doubt * sample.reach + FLOAT_NOISE * abs(wanted))
        for unit in units
        for wanted in [lowest_positive(sample, unit.w)]
    ]
    safe = SMALL_SHARE * sample.spacing
    if any(miss <= min(allowed, safe) for miss, allowed in misses):
        return Verdict.right()
    is_coarse = any(miss <= allowed for miss, allowed in misses)
    if w_hat is not None and keeps_classes_apart(sample, w_hat):
        own = lowest_positive(sample, w_hat)
        # With ŵ = w, the given u may be the minimum already.
        if _rounds([u_hat], [own]) and abs(u_hat - own) <= safe and own != sample.u:
            return Verdict.right().noting("follow-through", field="u_hat")
    if is_coarse:
        return sample.too_coarse(Verdict.wrong("wrong-u-hat", u_hat=u_hat))
    return _wrong_u_hat(sample, units[-1], v, u_hat)


def _wrong_u_hat(
    sample: SampleWithSeparator, unit: Unit, v: Vector | None, u_hat: Fraction
) -> Verdict:
    tolerance = min(_rounding_in_products(sample) + unit.doubt * sample.reach, sample.spacing / 10)
    if v is not None and abs(u_hat - v[-1] * largest(unit.w) / largest(v[:-1])) <= tolerance:
        return Verdict.wrong("threshold-normalised")
    values = [dot(unit.w, x) for x in sample.points]
    slips = {
        "u-hat-not-scaled": [sample.gap[1]],
        "u-hat-at-negative": [x for x, y in zip(values, sample.labels, strict=True) if y < 0],
        "u-hat-at-other-positive": [x for x, y in zip(values, sample.labels, strict=True) if y > 0],
    }
    verdict = Verdict.wrong("wrong-u-hat", u_hat=u_hat)
    for code, slipped in slips.items():
        if v is not None and any(abs(u_hat - value) <= tolerance for value in slipped):
            verdict = verdict.noting(code)
    return verdict
