"""Witnesses that were computed in floats: each counts if an exact one lies within its rounding."""

from collections.abc import Iterator
from fractions import Fraction

from shatterproof.reference.halfspaces import Rational, Vector, negated, without_denominators
from shatterproof.reference.linear_programs import (
    Infeasible,
    Matrix,
    combined,
    feasible_point,
    unit_vectors,
)
from shatterproof.reference.simplex import Combination, cone_membership

FOUR_DECIMALS = Fraction(5, 10**5)
SOLVER_NOISE = Fraction(1, 10**6)
FLOAT_NOISE = Fraction(1, 10**12)


def largest(vector: Vector) -> Fraction:
    return max(abs(Fraction(entry)) for entry in vector)


def simple_fractions(vector: Vector) -> Iterator[tuple[Fraction, ...]]:
    """What a rounded vector may stand for, such as 1/3 for 0.3333."""
    for limit in (100, 1000):
        simple = tuple(Fraction(entry).limit_denominator(limit) for entry in vector)
        if all(abs(a - b) <= FOUR_DECIMALS for a, b in zip(simple, vector, strict=True)):
            yield simple


def negative_positions(weights: Vector) -> list[int]:
    noise = SOLVER_NOISE * largest(weights)
    return [i for i, weight in enumerate(weights) if weight < -noise]


def cancelling_weights(rows: Matrix, weights: Vector) -> Iterator[Vector]:
    """Exact y ≥ 0, y ≠ 0 with Aᵀy = 0 that these weights stand for, on the same scale."""
    if not any(weights) or negative_positions(weights):
        return
    for simple in simple_fractions(weights):
        if (
            any(simple)
            and min(simple) >= 0
            and not any(combined(rows, without_denominators(simple)))
        ):
            yield simple
    # Take a little off every weight, and see whether handing it out anew makes the rows cancel.
    unit = FLOAT_NOISE * largest(weights)
    whole = [max(0, weight // unit) for weight in weights]
    kept = [max(0, weight - SOLVER_NOISE // FLOAT_NOISE) for weight in whole]
    target = (*negated(combined(rows, kept)), sum(whole) - sum(kept))
    found = cone_membership([(*row, 1) for row in rows], target)
    if isinstance(found, Combination):
        yield [(a + b) * unit for a, b in zip(kept, found.weights, strict=True)]


def nearly_satisfies(rows: Matrix, b: Vector, v: Vector, radius: Rational) -> bool:
    """Whether Az ≥ b for some z that differs from v by at most `radius` in each entry."""
    units = unit_vectors(len(v))
    box = [*(entry - radius for entry in v), *(-entry - radius for entry in v)]
    found = feasible_point([*rows, *units, *map(negated, units)], [*b, *box])
    return not isinstance(found, Infeasible)
