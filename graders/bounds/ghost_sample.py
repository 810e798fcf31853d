"""Marks P(B), P(A) and the sample size from which P(B) ≤ 2 P(A) follows, each by itself."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.ghost_sample import GhostSample
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.halfspaces import Vector
from shatterproof.reference.precision import precise, to_decimal
from shatterproof.reference.symmetrization import (
    Law,
    error_law,
    ghost_deviation,
    ghost_threshold,
    true_deviation,
    true_errors,
)

WEIGHTS = {"p_b": 2, "p_a": 2, "smallest_n": 1}


@lru_cache(maxsize=1024)
def p_b_target(given: GhostSample) -> Target:
    n, epsilon = given.n, given.epsilon
    errors = true_errors(given.probabilities, given.error_table)
    law, singles, uniform = _laws(given)
    each = [
        true_deviation(single, [error], n, epsilon)
        for single, error in zip(singles, errors, strict=True)
    ]
    return _probability(
        true_deviation(law, errors, n, epsilon),
        each,
        lambda: [
            Slip(
                "one-sided",
                _one_sided(law, [(Fraction(1), [n * e for e in errors])], n * epsilon, sign),
            )
            for sign in (1, -1)
        ],
        Slip("not-strict", true_deviation(law, errors, n, _just_below(given, epsilon))),
        Slip("wrong-threshold", true_deviation(law, errors, n, epsilon / 2)),
        Slip("equally-likely", true_deviation(uniform, errors, n, epsilon)),
    )


@lru_cache(maxsize=1024)
def p_a_target(given: GhostSample) -> Target:
    n, half = given.n, given.epsilon / 2
    errors = true_errors(given.probabilities, given.error_table)
    law, singles, uniform = _laws(given)
    return _probability(
        ghost_deviation(law, n, half),
        [ghost_deviation(single, n, half) for single in singles],
        lambda: [
            Slip("one-sided", _one_sided(law, [(p, k) for k, p in law.items()], n * half, 1)),
            Slip("ghost-ignored", true_deviation(law, errors, n, half)),
        ],
        Slip("not-strict", ghost_deviation(law, n, _just_below(given, half))),
        Slip("wrong-threshold", ghost_deviation(law, n, given.epsilon)),
        Slip("equally-likely", ghost_deviation(uniform, n, half)),
    )


@precise()
def smallest_n_target(given: GhostSample) -> Target:
    threshold = ghost_threshold(given.epsilon)
    slips = [
        Slip("two-forgotten", math.ceil(threshold / 2)),
        Slip("rounded-down", math.floor(threshold)),
        Slip("log-base-10", math.ceil(threshold / Decimal(10).ln())),
        Slip("square-forgotten", math.ceil(threshold * to_decimal(given.epsilon))),
    ]
    rarer = [
        Slip("log-base-2", math.ceil(threshold / Decimal(2).ln())),
        Slip("vc-exponent", math.ceil(4 * threshold)),
    ]
    return Target(math.ceil(threshold), lambda: slips, find_rarer=lambda: rarer)


def grade(
    given: GhostSample, *, p_b: Fraction | None, p_a: Fraction | None, smallest_n: int | None
) -> Verdict:
    return Verdict.weighted(
        (WEIGHTS["p_b"], p_b_target(given).judge("p_b", p_b)),
        (WEIGHTS["p_a"], p_a_target(given).judge("p_a", p_a)),
        (WEIGHTS["smallest_n"], smallest_n_target(given).judge("smallest_n", smallest_n)),
    )


@lru_cache(maxsize=8)
def _laws(given: GhostSample) -> tuple[Law, list[Law], Law]:
    """For all hypotheses together, for each alone, and as if all samples were equally likely."""
    probabilities, table, n = given.probabilities, given.error_table, given.n
    uniform = [Fraction(1, len(probabilities))] * len(probabilities)
    singles = [error_law(probabilities, [row], n) for row in table]
    return error_law(probabilities, table, n), singles, error_law(uniform, table, n)


def _just_below(given: GhostSample, threshold: Fraction) -> Fraction:
    """Exceeding this is the same as reaching `threshold`: no deviation lies between the two."""
    grid = given.n * math.lcm(*(p.denominator for p in given.probabilities))
    return threshold - Fraction(1, 2 * grid * threshold.denominator)


def _one_sided(
    law: Law, centres: Sequence[tuple[Fraction, Vector]], radius: Fraction, sign: int
) -> Fraction:
    """The probability of a deviation in one direction, from a centre that has its own chance."""
    chances = (
        chance * weight
        for counts, chance in law.items()
        for weight, centre in centres
        if any(sign * (k - middle) > radius for k, middle in zip(counts, centre, strict=True))
    )
    return sum(chances, Fraction(0))


def _probability(
    right: Fraction, each: list[Fraction], find_rarer: Callable[[], list[Slip]], *others: Slip
) -> Target:
    slips = (
        *others,
        Slip("probabilities-added", sum(each, Fraction(0))),
        Slip("one-hypothesis", max(each)),
        Slip("complement", 1 - right),
    )

    def rarer() -> list[Slip]:
        independent = Slip("taken-as-independent", 1 - math.prod(1 - p for p in each))
        return telling([*find_rarer(), independent, *(Slip("one-hypothesis", p) for p in each)])

    def telling(slips: Sequence[Slip]) -> list[Slip]:
        """A guess of 0 or 1 is no sign of a particular slip."""
        return [slip for slip in slips if slip.value not in (right, 0, 1)]

    return Target(right, lambda: telling(slips), is_share=True, find_rarer=rarer)
