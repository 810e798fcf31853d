"""Counts the distinct rows of a student's class, and looks for a set that it should not shatter."""

from collections.abc import Iterator, Sequence
from math import comb

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.build_a_class import Blueprint
from shatterproof.reference.binary_tables import Row, shattered_sets

MAX_ROWS = 500


def grade(plan: Blueprint, *, table: Sequence[Row]) -> Verdict:
    if len(table) > MAX_ROWS:
        return Verdict.wrong("too-many-rows", count=len(table), limit=MAX_ROWS)
    rows = list(dict.fromkeys([*plan.rows, *table]))
    faults = [*_size_faults(plan, table, len(rows)), *_dimension_faults(plan, table, rows)]
    return Verdict.weighted(*((1, fault) for fault in faults)) if faults else Verdict.right()


def _size_faults(plan: Blueprint, table: Sequence[Row], count: int) -> Iterator[Verdict]:
    if count == plan.size:
        return
    yield Verdict.wrong("too-few" if count < plan.size else "too-many", count=count)
    listed = len(table) + len(set(plan.rows) - set(table))
    if count < plan.size and plan.size in (listed, len(table) + len(plan.rows)):
        yield Verdict.wrong("repeats-counted")
    elif len(set(table)) == plan.size:
        yield Verdict.wrong("given-not-counted")


def _dimension_faults(plan: Blueprint, table: Sequence[Row], rows: list[Row]) -> Iterator[Verdict]:
    d = plan.dimension
    if columns := next(shattered_sets(rows, d + 1), None):
        witnesses = {tuple(row[i] for i in columns): row for row in reversed(rows)}
        shown = sorted(witnesses.items())
        yield Verdict.wrong("shatters-too-many", columns=[i + 1 for i in columns], shown=shown)
        if not any(shattered_sets(table, d + 1)) and len(set(table)) >= plan.size:
            yield Verdict.wrong("given-ignored")
        elif bit := _rare_bit(plan, rows):
            yield Verdict.wrong("plain-centre", bit=bit)
        elif len(rows) <= plan.size and _spares_only_neighbours(plan, rows):
            yield Verdict.wrong("only-neighbours-checked")
    elif not any(shattered_sets(rows, d)):
        yield Verdict.wrong("shatters-too-few")


def _rare_bit(plan: Blueprint, rows: list[Row]) -> str | None:
    """The bit that each added row has at most d times, as in the class from Sauer's lemma."""
    added = rows[len(plan.rows) :]
    if len(added) < plan.points:
        return None
    rare = (bit for bit in (1, 0) if all(row.count(bit) <= plan.dimension for row in added))
    return next(map(str, rare), None)


def _spares_only_neighbours(plan: Blueprint, rows: list[Row]) -> bool:
    """Most sets of columns have a gap, so a few shattered ones say nothing about the method."""
    size = plan.dimension + 1
    found = list(shattered_sets(rows, size))
    is_many = 3 * len(found) >= comb(plan.points, size)
    return is_many and all(one[-1] - one[0] >= size for one in found)
