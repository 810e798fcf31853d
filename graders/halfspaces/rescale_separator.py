"""Judges the steps from a separator to a feasible v and back, each on the student's own before."""

from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.rescale_separator import SampleWithSeparator
from shatterproof.graders.halfspaces.separating_hyperplane import keeps_classes_apart, reach
from shatterproof.graders.witnesses import FLOAT_NOISE, FOUR_DECIMALS, largest
from shatterproof.reference.halfspaces import Vector, class_bounds, dot
from shatterproof.reference.rescaling import least_margin, lowest_positive, normalised, rescaled

LAST_DECIMAL = 2 * FOUR_DECIMALS
ONE_PERCENT = Fraction(1, 100)


def gap(sample: SampleWithSeparator) -> tuple[Fraction, Fraction]:
    q, p = class_bounds(sample.w, sample.points, sample.labels)
    assert q is not None and p is not None
    return q, p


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
    own = v if v and least_margin(v[:-1], v[-1], sample.points, sample.labels) > 0 else None
    units = [normalised(sample.w)] + ([normalised(own[:-1])] if own else [])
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
    return min(FOUR_DECIMALS * reach(sample), ONE_PERCENT)


def _margin_facts(sample: SampleWithSeparator, w: Vector, u: Fraction | int) -> dict[str, object]:
    margins = [y * (dot(w, x) - u) for x, y in zip(sample.points, sample.labels, strict=True)]
    return {"i": margins.index(min(margins)) + 1, "margin": min(margins)}


def _grade_threshold(sample: SampleWithSeparator, u_prime: Fraction | None) -> Verdict:
    if u_prime is None:
        return Verdict.blank("u_prime")
    q, p = gap(sample)
    if q < u_prime < p:
        return Verdict.right()
    code = "threshold-not-moved" if u_prime == sample.u else "threshold-outside"
    return Verdict.wrong(code, **_margin_facts(sample, sample.w, u_prime))


def _grade_gamma(
    sample: SampleWithSeparator, u_prime: Fraction | None, gamma: Fraction | None
) -> Verdict:
    if gamma is None:
        return Verdict.blank("gamma")
    if gamma <= 0:
        return Verdict.wrong("gamma-not-positive")
    q, p = gap(sample)
    if u_prime is None or not q < u_prime < p:
        return Verdict.wrong("gamma-needs-threshold")
    margin = min(p - u_prime, u_prime - q)
    if gamma <= margin + FLOAT_NOISE * max(abs(p), abs(q)) and gamma <= margin * (1 + ONE_PERCENT):
        return Verdict.right()
    if gamma <= margin + min(LAST_DECIMAL, ONE_PERCENT * margin):
        return Verdict.right().noting("rounding-forgiven", field="gamma")
    if gamma == p - q:
        return Verdict.wrong("gamma-is-gap", gamma=gamma)
    return Verdict.wrong("gamma-too-large", gamma=gamma, **_margin_facts(sample, sample.w, u_prime))


def _grade_v(
    sample: SampleWithSeparator, u_prime: Fraction | None, gamma: Fraction | None, v: Vector | None
) -> Verdict:
    if v is None:
        return Verdict.blank("v")
    margin = least_margin(v[:-1], v[-1], sample.points, sample.labels)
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
    return infeasible


def _grade_w_hat(
    units: list[tuple[Fraction, ...]], v: Vector | None, w_hat: Vector | None
) -> Verdict:
    if w_hat is None:
        return Verdict.blank("w_hat")
    if any(_rounds(w_hat, unit) for unit in units):
        return Verdict.right()
    if v is not None and _rounds(w_hat, normalised(v)[:-1]):
        return Verdict.wrong("whole-v-normalised")
    if any(_distance(w_hat, unit) <= ONE_PERCENT / 2 for unit in units):
        return Verdict.wrong("too-few-decimals")
    square = dot(w_hat, w_hat)
    if abs(square - 1) > ONE_PERCENT:
        return Verdict.wrong("not-unit-length", square=square)
    return Verdict.wrong("wrong-direction")


def _grade_u_hat(
    sample: SampleWithSeparator,
    units: list[tuple[Fraction, ...]],
    v: Vector | None,
    w_hat: Vector | None,
    u_hat: Fraction | None,
) -> Verdict:
    if u_hat is None:
        return Verdict.blank("u_hat")
    tolerance = _rounding_in_products(sample)
    for unit in units:
        wanted = lowest_positive(unit, sample.points, sample.labels)
        if abs(u_hat - wanted) <= tolerance + FLOAT_NOISE * abs(wanted):
            return Verdict.right()
    if w_hat is not None and keeps_classes_apart(sample, w_hat):
        own = lowest_positive(w_hat, sample.points, sample.labels)
        # With ŵ = w, the given u may be the minimum already.
        if _rounds([u_hat], [own]) and own != sample.u:
            return Verdict.right().noting("follow-through", field="u_hat")
    if v is not None and abs(u_hat - v[-1] * largest(units[-1]) / largest(v[:-1])) <= tolerance:
        return Verdict.wrong("threshold-normalised")
    return Verdict.wrong("wrong-u-hat", u_hat=u_hat)
