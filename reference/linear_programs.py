"""Linear programs in the lecture's form: maximise ⟨c, v⟩ subject to Av ≥ b, with v free."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from shatterproof.reference.halfspaces import Rational, Vector, classify, dot, negated, primitive
from shatterproof.reference.simplex import Combination, Obstacle, cone_membership

Matrix = Sequence[Vector]


@dataclass(frozen=True)
class Optimal:
    v: tuple[Fraction, ...]
    dual: tuple[Fraction, ...]
    """y ≥ 0 with Aᵀy = −c and ⟨b, y⟩ = −⟨c, v⟩, which proves that v is optimal."""


@dataclass(frozen=True)
class Infeasible:
    y: tuple[int, ...]
    """y ≥ 0 with Aᵀy = 0 and ⟨b, y⟩ > 0."""


@dataclass(frozen=True)
class Unbounded:
    v: tuple[Fraction, ...]
    ray: tuple[int, ...]


def combined(rows: Matrix, weights: Vector) -> tuple[Fraction, ...]:
    """Aᵀy, the rows added up with these weights."""
    return tuple(dot(column, weights) for column in zip(*rows, strict=True))


def violated(rows: Matrix, b: Vector, v: Vector) -> list[int]:
    return [i for i, row in enumerate(rows) if classify(row, b[i], v) < 0]


def unit_vectors(size: int) -> list[tuple[int, ...]]:
    return [tuple(int(i == j) for j in range(size)) for i in range(size)]


def feasible_point(rows: Matrix, b: Vector) -> tuple[Fraction, ...] | Infeasible:
    columns = [(*row, bound) for row, bound in zip(rows, b, strict=True)]
    found = cone_membership(columns, [0] * len(rows[0]) + [1])
    if isinstance(found, Combination):
        return Infeasible(primitive(found.weights))
    return tuple(Fraction(-entry, found.normal[-1]) for entry in found.normal[:-1])


def improving_ray(rows: Matrix, c: Vector) -> tuple[int, ...] | None:
    """An r with Ar ≥ 0 and ⟨c, r⟩ > 0. A feasible program is unbounded iff there is one."""
    found = cone_membership([negated(row) for row in rows], c)
    return found.normal if isinstance(found, Obstacle) else None


def solve(rows: Matrix, b: Vector, c: Vector) -> Optimal | Infeasible | Unbounded:
    return _solve(tuple(map(tuple, rows)), tuple(b), tuple(c))


@lru_cache(maxsize=256)
def _solve(rows: Matrix, b: Vector, c: Vector) -> Optimal | Infeasible | Unbounded:
    start = feasible_point(rows, b)
    if isinstance(start, Infeasible):
        return start
    ray = improving_ray(rows, c)
    return _optimum(rows, b, c) if ray is None else Unbounded(start, ray)


def _optimum(rows: Matrix, b: Vector, c: Vector) -> Optimal:
    """By strong duality: solve Av − s = b, Aᵀy = −c and ⟨c, v⟩ + ⟨b, y⟩ = 0 with s, y ≥ 0."""
    m, n = len(rows), len(c)
    for_v: list[Sequence[Rational]] = [
        (*(row[j] for row in rows), *[0] * n, c[j]) for j in range(n)
    ]
    for_y = [(*[0] * m, *row, bound) for row, bound in zip(rows, b, strict=True)]
    for_s = [(*negated(unit), *[0] * (n + 1)) for unit in unit_vectors(m)]
    found = cone_membership([*for_v, *map(negated, for_v), *for_y, *for_s], (*b, *negated(c), 0))
    assert isinstance(found, Combination)
    v = tuple(found.weights[j] - found.weights[n + j] for j in range(n))
    return Optimal(v, found.weights[2 * n : 2 * n + m])
