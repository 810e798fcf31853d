"""The complexity and Massart's bound, each with the other conventions and the slips."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.bounds.rademacher_complexity import ValueTable
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.halfspaces import one_norm
from shatterproof.reference.precision import precise, to_decimal
from shatterproof.reference.rademacher import (
    correlations,
    largest_norm,
    massart_bound,
    rademacher_complexity,
)
from shatterproof.reference.rounding import largest

WEIGHTS = {"complexity": 2, "bound": 1}


def grade(given: ValueTable, *, complexity: Fraction | None, bound: Fraction | None) -> Verdict:
    return Verdict.weighted(
        (WEIGHTS["complexity"], complexity_target(given).judge("complexity", complexity)),
        (WEIGHTS["bound"], bound_target(given).judge("bound", bound)),
    )


@lru_cache(maxsize=64)
def complexity_target(given: ValueTable) -> Target:
    right, size = rademacher_complexity(given.table), len(given.table[0])

    def slips() -> list[Slip]:
        sums, count = correlations(given.table), size * 2**size
        absolute = Fraction(sum(map(largest, sums)), count)
        return [
            Slip("not-divided-by-n", right * size),
            Slip("summed-over-signs", right * 2**size),
            Slip("nothing-divided", right * count),
            Slip("factor-two", 2 * right),
            Slip("absolute-value", absolute),
            Slip("absolute-value-doubled", 2 * absolute),
            Slip("half-the-signs", Fraction(2 * sum(map(max, sums[: len(sums) // 2])), count)),
            Slip("best-signs", Fraction(max(map(max, sums)), size)),
            Slip("mean-before-maximum", 0),
        ]

    return Target(right, slips)


@lru_cache(maxsize=64)
@precise()
def bound_target(given: ValueTable) -> Target:
    table, right = given.table, massart_bound(given.table)
    size, distinct, r = len(table[0]), len(set(table)), largest_norm(table)

    def with_count(count: int) -> Decimal:
        return right * (Decimal(count).ln() / Decimal(distinct).ln()).sqrt()

    def slips() -> list[Slip]:
        largest_entry = to_decimal(max(map(largest, table)))
        return [
            Slip("repeat-counted", with_count(len(table))),
            Slip("log-base-10", right / Decimal(10).ln().sqrt()),
            Slip("log-base-2", right / Decimal(2).ln().sqrt()),
            Slip("two-forgotten", right / Decimal(2).sqrt()),
            Slip("root-forgotten", r * 2 * Decimal(distinct).ln() / size),
            Slip("n-under-root", right * Decimal(size).sqrt()),
            Slip("bound-not-divided", right * size),
            Slip("norm-squared", right * r),
            Slip("norm-left-out", right / r),
            Slip("one-norm", right / r * to_decimal(max(map(one_norm, table)))),
            Slip("largest-entry", right / r * largest_entry),
            Slip("formula-for-signs", right / r * Decimal(size).sqrt()),
        ]

    def rarer() -> list[Slip]:
        return [
            Slip("points-counted", with_count(size)),
            Slip("signs-counted", with_count(2**size)),
        ]

    return Target(right, slips, find_rarer=rarer)
