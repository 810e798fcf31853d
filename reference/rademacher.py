"""The empirical Rademacher complexity of a finite class, given as a row of values per function."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import product

from shatterproof.reference.halfspaces import Rational, Vector, dot
from shatterproof.reference.precision import precise, to_decimal

Table = Sequence[Vector]


def sign_vectors(size: int) -> list[tuple[int, ...]]:
    return list(product((1, -1), repeat=size))


def correlations(table: Table) -> list[tuple[Rational, ...]]:
    """For each σ in the order of `sign_vectors`, the sums Σ σᵢ·h(xᵢ) of all rows."""
    columns = []
    for row in table:
        sums: list[Rational] = [0]
        for entry in row:
            value = entry.numerator if entry.denominator == 1 else entry
            sums = [total + change for total in sums for change in (value, -value)]
        columns.append(sums)
    return list(zip(*columns, strict=True))


def rademacher_complexity(table: Table) -> Fraction:
    """The mean over all σ of max (1/N)·Σ σᵢ·h(xᵢ)."""
    size = len(table[0])
    return Fraction(sum(map(max, correlations(table))), size * 2**size)


@precise()
def largest_norm(table: Table) -> Decimal:
    return to_decimal(max(dot(row, row) for row in table)).sqrt()


@precise()
def massart_bound(table: Table) -> Decimal:
    """r·√(2 ln |A|) / N, for the set A of distinct rows and their largest norm r."""
    distinct = len(set(map(tuple, table)))
    return largest_norm(table) * (2 * Decimal(distinct).ln()).sqrt() / len(table[0])
