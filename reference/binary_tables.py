"""Finite classes as 0/1 tables: a row per hypothesis, a column per point, counted from 0."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

Row = tuple[int, ...]
Table = Sequence[Sequence[int]]
Columns = tuple[int, ...]


def patterns(table: Table, columns: Sequence[int]) -> set[Row]:
    """The dichotomies that the class induces on these points."""
    return {tuple(row[column] for column in columns) for row in table}


def missing_pattern(table: Table, columns: Sequence[int]) -> Row | None:
    """The first labelling of these points that no row gives. `None` if they are shattered."""
    shown = patterns(table, columns)
    return next((row for row in product((0, 1), repeat=len(columns)) if row not in shown), None)


def shatters(table: Table, columns: Sequence[int]) -> bool:
    return len(patterns(table, columns)) == 1 << len(columns)


def shattered_sets(table: Table, size: int) -> Iterator[Columns]:
    """The shattered sets of `size` points, in lexicographic order."""
    if 2**size <= len(table):
        yield from (columns for columns, count in dichotomy_counts(table, size) if count == 2**size)


def vc_dimension(table: Table) -> int:
    """The size of the largest shattered set, for a table with at least one row."""
    size = 0
    while next(shattered_sets(table, size + 1), None) is not None:
        size += 1
    return size


def growth_value(table: Table, size: int) -> int:
    """m(size): the most dichotomies on any `size` points, for a size up to the table's width."""
    return max(count for _, count in dichotomy_counts(table, size))


def dichotomy_counts(table: Table, size: int) -> Iterator[tuple[Columns, int]]:
    """Each set of `size` points with its number of dichotomies. Rows as bit masks are quicker."""
    rows = {sum(bit << column for column, bit in enumerate(row)) for row in table}
    for columns in combinations(range(len(table[0])), size):
        mask = sum(1 << column for column in columns)
        yield columns, len({row & mask for row in rows})


def unions(table: Table, other: Table) -> list[Row]:
    """The class of all A ∪ B, with repeats."""
    return [tuple(map(max, a, b)) for a in table for b in other]


def intersections(table: Table, other: Table) -> list[Row]:
    """The class of all A ∩ B, with repeats."""
    return [tuple(map(min, a, b)) for a in table for b in other]
