"""Judges the smallest sample size."""

from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.sample_size import RequiredSample
from shatterproof.graders.bounds.vc_inequality import formula_slips, rarer_slips
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.vc_inequality import (
    generalization_bound,
    sample_size,
    sample_size_steps,
)

_STARTS = (0, 1000)
"""The iteration starts at d in our worked solution, and is often started at 1,000."""


@lru_cache(maxsize=1024)
def size_target(given: RequiredSample) -> Target:
    d, epsilon, delta = given.vc_dimension, given.epsilon, given.delta

    def slips() -> list[Slip]:
        return [
            *formula_slips(given.growth, d, lambda formula: formula.size(epsilon, delta)),
            Slip("confidence-for-delta", sample_size(d, epsilon, 1 - delta, given.growth)),
            Slip("rule-of-thumb", 10 * d),
        ]

    def rarer() -> list[Slip]:
        runs = [sample_size_steps(d, epsilon, delta, given.growth, start) for start in _STARTS]
        return [
            *rarer_slips(given.growth, d, lambda formula: formula.size(epsilon, delta)),
            *(
                Slip("stopped-early", n, {"start": start})
                for start, *steps in runs
                for n in steps
                if 100 * n < 99 * right
            ),
            Slip("both-samples", 2 * right),
        ]

    right = sample_size(d, epsilon, delta, given.growth)
    return Target(right, slips, find_rarer=rarer)


def grade(given: RequiredSample, *, n: int | Fraction) -> Verdict:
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
