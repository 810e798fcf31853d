"""Graders for δ, Ω and the sample size."""

from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.graders.vc_slips import Formula, formula_slips
from shatterproof.instances.vc_inequality import (
    FailureProbability,
    GeneralizationBound,
    RequiredSample,
)
from shatterproof.reference.precision import to_decimal
from shatterproof.reference.vc_inequality import (
    failure_probability,
    generalization_bound,
    sample_size,
)


@lru_cache(maxsize=1024)
def delta_target(given: FailureProbability) -> Target:
    n, d, epsilon = given.n, given.vc_dimension, given.epsilon

    def slips() -> list[Slip]:
        # Whoever works in logarithms can also take the wrong one, and then go back with exp.
        log_prefactor = Formula(given.growth, d).prefactor(n).ln()
        exponent = to_decimal(epsilon**2 * n / 8)
        return formula_slips(given.growth, d, lambda formula: formula.delta(n, epsilon)) + [
            Slip(code, (log_prefactor / to_decimal(base).ln() - exponent).exp())
            for code, base in (("log-base-10", 10), ("log-base-2", 2))
        ]

    return Target(failure_probability(n, d, epsilon, given.growth), slips, bounds_probability=True)


@lru_cache(maxsize=1024)
def epsilon_target(given: GeneralizationBound) -> Target:
    n, d, delta = given.n, given.vc_dimension, given.delta

    def slips() -> list[Slip]:
        return [
            *formula_slips(given.growth, d, lambda formula: formula.epsilon(n, delta)),
            Slip("confidence-for-delta", generalization_bound(n, d, 1 - delta, given.growth)),
        ]

    return Target(generalization_bound(n, d, delta, given.growth), slips)


@lru_cache(maxsize=1024)
def size_target(given: RequiredSample) -> Target:
    d, epsilon, delta = given.vc_dimension, given.epsilon, given.delta

    def slips() -> list[Slip]:
        return [
            *formula_slips(given.growth, d, lambda formula: formula.size(epsilon, delta)),
            Slip("confidence-for-delta", sample_size(d, epsilon, 1 - delta, given.growth)),
            Slip("rule-of-thumb", 10 * d),
        ]

    return Target(sample_size(d, epsilon, delta, given.growth), slips)


def grade_delta(given: FailureProbability, *, delta: Fraction) -> Verdict:
    return delta_target(given).judge("delta", delta)


def grade_epsilon(given: GeneralizationBound, *, epsilon: Fraction) -> Verdict:
    return epsilon_target(given).judge("epsilon", epsilon)


def grade_size(given: RequiredSample, *, n: int | Fraction) -> Verdict:
    d = given.vc_dimension
    verdict = size_target(given).judge("n", n)
    if verdict.score == 1:
        # One code for the whole tolerance, since the Moodle export takes its intervals from codes.
        return verdict.noting(
            "beyond-rule-of-thumb",
            times=Fraction(n, 10 * d),
            value=n,
            exact=size_target(given).right,
        )
    if n < d or verdict.findings[0].code not in ("too-small", "too-large"):
        return verdict
    reached = Fraction(generalization_bound(round(n), d, given.delta, given.growth))
    code = "bound-not-met" if reached > given.epsilon else "not-smallest"
    return Verdict.wrong(code, value=n, reached=reached)
