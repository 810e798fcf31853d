"""Judges values of a growth function, its smallest break point and the VC dimension."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from operator import sub

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.growth_function import GrowthQuestion
from shatterproof.graders.causes import noting
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.growth_functions import FAMILIES

_CODES = {
    "break_point": ("break-point-shattered", "wrong-break-point"),
    "vc_dimension": ("dimension-breaks", "wrong-dimension"),
}


def value_slips(question: GrowthQuestion) -> dict[str, tuple[int, ...]]:
    """The values that each slip gives."""
    slips = {
        "all-labellings": tuple(2**n for n in question.sizes),
        "constant-forgotten": tuple(value - 1 for value in question.growth_values),
    }
    if question.dimension != math.inf:
        d = int(question.dimension)
        slips["bound-for-value"] = tuple(sauer_sum(n, d) for n in question.sizes)
    return slips


def rarer_slips(question: GrowthQuestion) -> Iterator[tuple[str, list[int]]]:
    family, right = FAMILIES[question.family], question.growth_values
    sizes, k = question.sizes, question.k or 0
    yield "constant-forgotten", [value - 2 for value in right]
    yield "one-orientation", [value // 2 for value in right]
    yield "gaps-miscounted", [family.growth(n + 1, k) for n in sizes]
    if min(sizes) > 1:
        yield "gaps-miscounted", [family.growth(n - 1, k) for n in sizes]
    if k > 1:
        fewer = [family.growth(n, k - 1) for n in sizes]
        yield "other-parameter", fewer
        yield "other-parameter", [family.growth(n, k + 1) for n in sizes]
        for constants in (0, 1, 2):
            yield "exactly-for-at-most", [value + constants for value in map(sub, right, fewer)]
    if question.family.endswith("per-line"):
        yield "all-points-on-each-line", [family.growth(n * k, k) for n in sizes]


def grade(
    question: GrowthQuestion,
    *,
    values: Sequence[int] | None,
    break_point: float | None,
    vc_dimension: float | None,
) -> Verdict:
    on_values = _grade_values(question, values)
    d = question.dimension
    on_break_point = _grade_size("break_point", break_point, d + 1, d)
    on_dimension = _grade_size("vc_dimension", vc_dimension, d, d + 1)
    # Without a right value, any pair k and k − 1 would earn this mark.
    follows = break_point is not None and break_point >= 1 and vc_dimension == break_point - 1
    if follows and vc_dimension != d and _shows_growth(question, values):
        on_dimension = Verdict.right().noting("follows-break-point")
    verdict = Verdict.weighted((6, on_values), (1, on_break_point), (1, on_dimension))
    return noting(verdict, _dimension_slips(question, values, vc_dimension))


def _dimension_slips(
    question: GrowthQuestion, values: Sequence[int] | None, given: float | None
) -> Iterator[str]:
    """Where a wrong VC dimension comes from, and what was built on it."""
    if given is None or given == question.dimension:
        return
    if given == question.k:
        yield "parameter-for-dimension"
    if values and 0 < given < max(question.sizes):
        bounds = tuple(sauer_sum(n, int(given)) for n in question.sizes)
        if tuple(values) == bounds != question.growth_values:
            yield "values-from-dimension"


def _shows_growth(question: GrowthQuestion, values: Sequence[int] | None) -> bool:
    """Whether a value is right that needs more than knowing 2^N."""
    rows = zip(question.sizes, values or (), question.growth_values, strict=False)
    return any(given == right != 2**n for n, given, right in rows)


def _grade_values(question: GrowthQuestion, values: Sequence[int] | None) -> Verdict:
    if values is None:
        return Verdict.blank("values")
    right = question.growth_values
    wrong = [i for i, value in enumerate(values) if value != right[i]]
    if not wrong:
        return Verdict.right()
    verdict = Verdict.partial(
        1 - Fraction(len(wrong), len(right)),
        "wrong-values",
        wrong=[(question.sizes[i], values[i]) for i in wrong],
    )
    rarer = [code for code, slip in rarer_slips(question) if slip == list(values)]
    if any(values[i] > 2 ** question.sizes[i] for i in wrong):
        return noting(verdict, ["more-than-all", *rarer])
    slips = value_slips(question).items()
    common = [code for code, slip in slips if all(values[i] == slip[i] for i in wrong)]
    return noting(verdict, common + rarer)


def _grade_size(field: str, given: float | None, right: float, other: float) -> Verdict:
    """`other` is the right value of the other field, with which this one is easily confused."""
    if given is None:
        return Verdict.blank(field)
    if given == right:
        return Verdict.right()
    confused, wrong = _CODES[field]
    return Verdict.wrong(confused if given == other else wrong, given=given)
