"""Judges δ."""

from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.failure_probability import FailureProbability
from shatterproof.graders.bounds.vc_inequality import Formula, formula_slips, rarer_slips
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.precision import to_decimal
from shatterproof.reference.vc_inequality import failure_probability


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

    def rarer() -> list[Slip]:
        # Below that, a guess of 1 would pass for the complement.
        complement = [Slip("complement", 1 - right)] if 1 < 500 * right < 500 else []
        others = rarer_slips(given.growth, d, lambda formula: formula.delta(n, epsilon))
        return [*others, *complement, Slip("logarithm-given", right.ln())]

    right = failure_probability(n, d, epsilon, given.growth)
    return Target(right, slips, bounds_probability=True, is_share=True, find_rarer=rarer)


def grade(given: FailureProbability, *, delta: Fraction) -> Verdict:
    return delta_target(given).judge("delta", delta)
