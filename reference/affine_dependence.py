"""Why halfspaces in ℝᵈ shatter d + 1 points and no d + 2: linear algebra on the rows (1, x)."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.reference.halfspaces import Vector, dot, primitive

Exact = tuple[Fraction, ...]


def _echelon(matrix: Sequence[Vector]) -> dict[int, list[Fraction]]:
    """The non-zero rows of the reduced row echelon form, by pivot column."""
    reduced: dict[int, list[Fraction]] = {}
    for given in matrix:
        row = list(map(Fraction, given))
        for column, other in reduced.items():
            row = _cleared(row, other, column)
        pivot = next((column for column, entry in enumerate(row) if entry), None)
        if pivot is not None:
            row = [entry / row[pivot] for entry in row]
            reduced = {column: _cleared(other, row, pivot) for column, other in reduced.items()}
            reduced[pivot] = row
    return reduced


def _cleared(row: list[Fraction], pivot_row: list[Fraction], column: int) -> list[Fraction]:
    factor = row[column]
    return [a - factor * b for a, b in zip(row, pivot_row, strict=True)] if factor else row


def _completed(reduced: dict[int, list[Fraction]], vector: Vector) -> Exact:
    """The vector of the null space that agrees with `vector` outside the pivot columns."""
    return tuple(
        entry - dot(reduced[i], vector) if i in reduced else Fraction(entry)
        for i, entry in enumerate(vector)
    )


def with_bias(points: Sequence[Vector]) -> list[Vector]:
    return [(1, *x) for x in points]


def linear_dependences(rows: Sequence[Vector]) -> list[tuple[int, ...]]:
    """A basis of the vectors a with Σ aᵢ·rowᵢ = 0, in whole numbers."""
    reduced = _echelon(list(zip(*rows, strict=True)))
    positions = range(len(rows))
    units = ([int(i == free) for i in positions] for free in positions if free not in reduced)
    return [primitive(_completed(reduced, unit)) for unit in units]


def affine_dependences(points: Sequence[Vector]) -> list[tuple[int, ...]]:
    """A basis of the vectors a with Σ aᵢ = 0 and Σ aᵢxᵢ = 0."""
    return linear_dependences(with_bias(points))


def dependence_near(points: Sequence[Vector], a: Vector) -> Exact:
    """An affine dependence that is `a` if `a` is one, and close to it if it nearly is."""
    return _completed(_echelon(list(zip(*with_bias(points), strict=True))), a)


def combination(points: Sequence[Vector], a: Vector) -> Exact:
    """Σ aᵢ·(1, xᵢ)."""
    return tuple(dot(a, column) for column in zip(*with_bias(points), strict=True))


def impossible_labels(a: Vector) -> tuple[int, ...]:
    """No halfspace gives the signs of an affine dependence. Where aᵢ = 0, either label does."""
    return tuple(1 if entry >= 0 else -1 for entry in a)


def interpolating_weights(points: Sequence[Vector], targets: Sequence[Vector]) -> list[Exact]:
    """For d + 1 affinely independent points, the solution of Xw = y for each target y."""
    size = len(points)
    rows = [(*row, *(y[i] for y in targets)) for i, row in enumerate(with_bias(points))]
    reduced = _echelon(rows)
    return [tuple(reduced[i][size + k] for i in range(size)) for k in range(len(targets))]
