"""Marks the exact tail, Hoeffding's bound, and with follow-through the union bound."""

import math
from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.split_deviation import RandomSplit
from shatterproof.graders.tolerance import Slip, Target, is_close
from shatterproof.reference.precision import precise, to_decimal
from shatterproof.reference.symmetrization import split_hoeffding, split_tail


@lru_cache(maxsize=1024)
def tail_target(given: RandomSplit) -> Target:
    n, errors, half = given.n, given.errors, given.epsilon / 2
    tail = split_tail(n, errors, half)
    # The halves differ by a multiple of 1/N, so this takes in the ties and nothing else.
    just_below = half - Fraction(1, 2 * n * half.denominator)
    slips = [
        Slip("one-sided", tail / 2),
        Slip("wrong-threshold", split_tail(n, errors, given.epsilon)),
        Slip("not-strict", split_tail(n, errors, just_below)),
        Slip("with-replacement", _binomial_tail(n, errors, half)),
    ]

    def rarer() -> list[Slip]:
        others = [
            Slip("coin-flips", _coin_tail(n, errors, half)),
            Slip("threshold-halved", split_tail(n, errors, half / 2)),
            Slip("complement", 1 - tail),
        ]
        return [
            slip for slip in others if slip.value not in (tail, 0) and not is_close(slip.value, 1)
        ]

    telling = [slip for slip in slips if slip.value not in (tail, 0)]
    return Target(tail, telling.copy, is_share=True, find_rarer=rarer)


@precise()
def hoeffding_target(given: RandomSplit) -> Target:
    bound = split_hoeffding(given.n, given.epsilon)
    slips = [
        Slip("two-forgotten", bound / 2),
        Slip("deviation-not-halved", split_hoeffding(given.n, 2 * given.epsilon)),
        Slip("deviation-not-halved", split_hoeffding(given.n, 4 * given.epsilon)),
        Slip("pooled-size", split_hoeffding(2 * given.n, given.epsilon)),
    ]
    rarer = [Slip("square-forgotten", 2 * to_decimal(-given.epsilon * given.n / 2).exp())]
    return Target(bound, slips.copy, bounds_probability=True, is_share=True, find_rarer=rarer.copy)


@precise()
def union_target(given: RandomSplit) -> Target:
    bound = split_hoeffding(given.n, given.epsilon)
    slips = [Slip("dichotomies-forgotten", bound)]
    if tail := split_tail(given.n, given.errors, given.epsilon / 2):
        slips.append(Slip("union-of-tails", given.dichotomies * tail))
    right = given.dichotomies * bound
    rarer = [Slip("ghost-factor", 2 * right)]
    if bound < 1:
        rarer.append(Slip("taken-as-independent", 1 - (1 - bound) ** given.dichotomies))
    return Target(right, slips.copy, bounds_probability=True, is_share=True, find_rarer=rarer.copy)


def grade(
    given: RandomSplit, *, tail: Fraction | None, hoeffding: Fraction | None, union: Fraction | None
) -> Verdict:
    return Verdict.weighted(
        (2, tail_target(given).judge("tail", tail)),
        (1, hoeffding_target(given).judge("hoeffding", hoeffding)),
        (1, _judge_union(given, hoeffding, union)),
    )


def _judge_union(given: RandomSplit, hoeffding: Fraction | None, union: Fraction | None) -> Verdict:
    verdict = union_target(given).judge("union", union)
    if verdict.score == 1 or union is None or hoeffding is None:
        return verdict
    guessed = hoeffding == 1 and not hoeffding_target(given).accepts(1)
    trivial = hoeffding <= 0 or guessed or given.dichotomies == 1
    if not trivial and is_close(union, given.dichotomies * hoeffding):
        return Verdict.right().noting("union-follows")
    return verdict


def _binomial_tail(n: int, errors: int, threshold: Fraction) -> Fraction:
    """The tail if the first half were drawn with replacement."""
    ways = sum(
        math.comb(n, j) * errors**j * (2 * n - errors) ** (n - j)
        for j in range(n + 1)
        if abs(2 * j - errors) > threshold * n
    )
    return Fraction(ways, (2 * n) ** n)


def _coin_tail(n: int, errors: int, threshold: Fraction) -> Fraction:
    """The tail if each error chose its half by a coin of its own."""
    far = (j for j in range(errors + 1) if abs(2 * j - errors) > threshold * n)
    return Fraction(sum(math.comb(errors, j) for j in far), 2**errors)
