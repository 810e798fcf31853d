"""Any largest shattered set counts, and the dimension only with one. Growth values go together."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.table_dimension import TableClass
from shatterproof.reference.binary_tables import (
    Row,
    dichotomy_counts,
    growth_value,
    intersections,
    missing_pattern,
    patterns,
    shatters,
    unions,
)


def grade(
    given: TableClass,
    *,
    vc_dimension: int | None,
    shattered: Sequence[int] | None,
    growth: Sequence[int] | None = None,
) -> Verdict:
    verdict = _grade_set(given, vc_dimension, shattered)
    if not given.with_growth:
        return verdict
    # Growth functions of such tables are alike, so a guess at one is right now and then.
    return Verdict.weighted((3, verdict), (1, _grade_growth(given, growth)))


def _is_largest(given: TableClass, columns: Sequence[int]) -> bool:
    in_range = min(columns) >= 0 and max(columns) < given.points
    return in_range and len(columns) == given.dimension and shatters(given.rows, columns)


def _row_bounds(given: TableClass) -> set[int]:
    """⌊log₂⌋ of the number of rows, with and without repeats."""
    return {len(rows).bit_length() - 1 for rows in (given.rows, set(given.rows))}


def _grade_set(given: TableClass, claimed: int | None, numbers: Sequence[int] | None) -> Verdict:
    if numbers is None:
        return Verdict.blank("shattered", "part-missing" if claimed is None else "dimension-alone")
    columns = sorted({number - 1 for number in numbers})
    if not _is_largest(given, columns):
        verdict = _unfit_set(given, columns)
        if _is_largest(given, [column + 1 for column in columns]):
            return verdict.noting("counted-from-0")
        if claimed == len(columns) > given.dimension and claimed in _row_bounds(given):
            return verdict.noting("rows-for-dimension", size=claimed)
        return verdict
    if claimed == len(columns):
        return Verdict.right()
    if claimed is None:
        return Verdict(Fraction(1, 2), Verdict.blank("vc_dimension").findings)
    code = "break-point-for-dimension" if claimed == len(columns) + 1 else "dimension-differs"
    return Verdict.partial(Fraction(1, 2), code, claimed=claimed, size=len(columns))


def _unfit_set(given: TableClass, columns: Sequence[int]) -> Verdict:
    if columns[0] < 0 or columns[-1] >= given.points:
        return Verdict.wrong("no-such-point")
    if lacking := missing_pattern(given.rows, columns):
        return Verdict.wrong("not-shattered", numbers=[c + 1 for c in columns], lacking=lacking)
    return Verdict.wrong("not-largest", size=len(columns))


def other_classes(given: TableClass) -> dict[str, Sequence[Row]]:
    """What a student may take for the class that two tables make."""
    if given.operation == "none":
        return {}
    right, wrong = (unions, intersections)[:: 1 if given.operation == "union" else -1]
    pairs = zip(given.table, given.other, strict=False)
    return {
        "tables-pooled": given.table + given.other,
        "other-operation": wrong(given.table, given.other),
        "row-by-row": [right([a], [b])[0] for a, b in pairs],
    }


@lru_cache(maxsize=256)
def growth_slips(given: TableClass) -> dict[str, list[int]]:
    rows, sizes = given.rows, range(1, given.points + 1)
    counts = [[count for _, count in dichotomy_counts(rows, size)] for size in sizes]
    slips = {
        "all-labellings": [2**size for size in sizes],
        "sauer-for-value": [sum(comb(n, i) for i in range(given.dimension + 1)) for n in sizes],
        "first-points-only": [one[0] for one in counts],
        "least-for-most": [min(one) for one in counts],
        "shattered-sets-counted": [one.count(2**n) for n, one in enumerate(counts, 1)],
        "started-at-0": [1, *given.growth[:-1]],
        "repeats-counted": [*given.growth[:-1], len(rows)],
        "rows-for-value": [min(2**size, len(rows)) for size in sizes],
        "neighbours-only": [
            max(len(patterns(rows, range(i, i + n))) for i in range(given.points - n + 1))
            for n in sizes
        ],
    }
    for code, table in other_classes(given).items():
        slips[code] = [growth_value(table, size) for size in sizes]
    return slips


def _grade_growth(given: TableClass, growth: Sequence[int] | None) -> Verdict:
    if growth is None:
        return Verdict.blank("growth")
    faults = [size for size, value in enumerate(growth, 1) if value != given.growth[size - 1]]
    if not faults:
        return Verdict.right()
    size, value = faults[0], growth[faults[0] - 1]
    if value > given.growth[size - 1]:
        verdict = Verdict.wrong("growth-too-large", size=size, value=value)
    else:
        # A shattered set as the witness would give the other part away.
        better = [one for one in dichotomy_counts(given.rows, size) if value < one[1] < 2**size]
        columns, _ = min(better, key=lambda one: one[1], default=((), 0))
        numbers = [column + 1 for column in columns]
        verdict = Verdict.wrong("growth-too-small", size=size, value=value, numbers=numbers)
    for code, values in growth_slips(given).items():
        if values == list(growth):
            verdict = verdict.noting(code)
    return verdict
