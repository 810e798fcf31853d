"""Classes of 0/1 rows with a given size and VC dimension that contain given rows."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from shatterproof.reference.binary_tables import Columns, Row, shattered_sets

MAX_STEPS = 50_000


def distance(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(x != y for x, y in zip(a, b, strict=True))


def all_rows(points: int) -> list[Row]:
    return list(product((0, 1), repeat=points))


def ball(centre: Row, radius: int) -> list[Row]:
    """The rows that differ from the centre in at most `radius` places. It meets Sauer's bound."""
    changes = (c for size in range(radius + 1) for c in combinations(range(len(centre)), size))
    return [tuple(bit ^ (i in changed) for i, bit in enumerate(centre)) for changed in changes]


def centres(rows: Sequence[Row], radius: int) -> list[Row]:
    """Of all balls that hold these rows."""
    return [c for c in ball(rows[0], radius) if all(distance(c, row) <= radius for row in rows)]


def extension(given: Sequence[Row], dimension: int, size: int) -> list[Row] | None:
    """`size` distinct rows of this VC dimension that begin with the given ones, if we find any."""
    for rows in _roomy_classes(given, dimension, size):
        for columns in shattered_sets(rows, dimension):
            # First one row for each labelling of these columns, a given one where there is one.
            witnesses = {_on(row, columns): row for row in [*reversed(rows), *given]}
            if len(needed := dict.fromkeys([*given, *witnesses.values()])) <= size:
                return list(dict.fromkeys([*needed, *rows]))[:size]
    return None


def _on(row: Row, columns: Columns) -> Row:
    return tuple(row[column] for column in columns)


def _roomy_classes(given: Sequence[Row], dimension: int, size: int) -> Iterator[list[Row]]:
    """Classes that hold the given rows and at least `size` in all, and shatter no d + 1 points."""
    yield from (ball(centre, dimension) for centre in centres(given, dimension))
    # Forbid one labelling of each set of d + 1 columns. Sets of rows are bit masks.
    rows = all_rows(len(given[0]))
    choices = []
    for columns in combinations(range(len(given[0])), dimension + 1):
        free = sorted(set(all_rows(dimension + 1)) - {_on(row, columns) for row in given})
        choices.append(
            [sum(1 << i for i, row in enumerate(rows) if _on(row, columns) != one) for one in free]
        )
    stack = [(0, 2 ** len(rows) - 1)]
    for _ in range(MAX_STEPS):
        if not stack:
            return
        depth, allowed = stack.pop()
        if depth == len(choices):
            yield [row for i, row in enumerate(rows) if allowed >> i & 1]
        else:
            left = {allowed & mask for mask in choices[depth]}
            roomy = sorted((one.bit_count(), one) for one in left if one.bit_count() >= size)
            stack += [(depth + 1, one) for _, one in roomy]
