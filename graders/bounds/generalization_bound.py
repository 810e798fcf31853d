"""Judges Ω."""

from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.generalization_bound import GeneralizationBound
from shatterproof.graders.bounds.vc_inequality import Formula, formula_slips, rarer_slips
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.vc_inequality import generalization_bound


@lru_cache(maxsize=1024)
def epsilon_target(given: GeneralizationBound) -> Target:
    n, d, delta = given.n, given.vc_dimension, given.delta

    def slips() -> list[Slip]:
        return [
            *formula_slips(given.growth, d, lambda formula: formula.epsilon(n, delta)),
            Slip("confidence-for-delta", generalization_bound(n, d, 1 - delta, given.growth)),
        ]

    def rarer() -> list[Slip]:
        others = rarer_slips(given.growth, d, lambda formula: formula.epsilon(n, delta))
        return [*others, Slip("delta-in-percent", Formula(given.growth, d).epsilon(n, 100 * delta))]

    right = generalization_bound(n, d, delta, given.growth)
    return Target(right, slips, is_share=True, find_rarer=rarer)


def grade(given: GeneralizationBound, *, epsilon: Fraction) -> Verdict:
    return epsilon_target(given).judge("epsilon", epsilon)
