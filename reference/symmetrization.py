"""The probabilities in the proof of the VC inequality, exactly, and Hoeffding's bounds on them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from shatterproof.reference.precision import precise, to_decimal

Counts = tuple[int, ...]
"""For each hypothesis, how many points of a sample it gets wrong."""
Law = Mapping[Counts, Fraction]
ErrorTable = Sequence[Sequence[int]]
"""A row per hypothesis, with 1 for each point that it gets wrong."""


def true_errors(probabilities: Sequence[Fraction], table: ErrorTable) -> list[Fraction]:
    return [
        sum((p * wrong for p, wrong in zip(probabilities, row, strict=True)), Fraction(0))
        for row in table
    ]


def error_law(probabilities: Sequence[Fraction], table: ErrorTable, n: int) -> Law:
    """The distribution of the error counts on n independent draws."""
    law: Law = {(0,) * len(table): Fraction(1)}
    for _ in range(n):
        extended: dict[Counts, Fraction] = defaultdict(Fraction)
        for counts, chance in law.items():
            for p, column in zip(probabilities, zip(*table, strict=True), strict=True):
                extended[tuple(map(sum, zip(counts, column, strict=True)))] += chance * p
        law = extended
    return dict(sorted(law.items()))


def chance_beyond(law: Law, centre: Sequence[Fraction | int], radius: Fraction) -> Fraction:
    """The probability that some count is further than `radius` from its centre."""
    ranges = [(math.ceil(middle - radius), math.floor(middle + radius)) for middle in centre]
    beyond = (
        chance
        for counts, chance in law.items()
        if any(not low <= k <= high for k, (low, high) in zip(counts, ranges, strict=True))
    )
    return sum(beyond, Fraction(0))


def true_deviation(law: Law, errors: Sequence[Fraction], n: int, threshold: Fraction) -> Fraction:
    """P(sup |Err_in − Err_out| > threshold). At ε this is P(B)."""
    return chance_beyond(law, [n * error for error in errors], n * threshold)


def ghost_deviation(law: Law, n: int, threshold: Fraction) -> Fraction:
    """P(sup |Err_in − Err_in'| > threshold) for two independent samples. At ε/2 this is P(A)."""
    terms = (chance * chance_beyond(law, counts, n * threshold) for counts, chance in law.items())
    return sum(terms, Fraction(0))


@precise()
def ghost_threshold(epsilon: Fraction) -> Decimal:
    """1 − 2 exp(-ε²N/2) ≥ ½ holds exactly if N is at least this."""
    return 2 * Decimal(4).ln() / to_decimal(epsilon**2)


def deviating_counts(n: int, errors: int, threshold: Fraction) -> list[int]:
    """The numbers of errors in one half for which the halves differ by more than `threshold`."""
    possible = range(max(0, errors - n), min(errors, n) + 1)
    return [j for j in possible if abs(2 * j - errors) > threshold * n]


def split_tail(n: int, errors: int, threshold: Fraction) -> Fraction:
    """P(|Err_in − Err_in'| > threshold) when 2n points with so many errors are halved at random."""
    splits = sum(
        math.comb(errors, j) * math.comb(2 * n - errors, n - j)
        for j in deviating_counts(n, errors, threshold)
    )
    return Fraction(splits, math.comb(2 * n, n))


@precise()
def split_hoeffding(n: int, epsilon: Fraction) -> Decimal:
    """2 exp(-ε²N/8), which bounds the tail at ε/2."""
    return 2 * to_decimal(-(epsilon**2) * n / 8).exp()
