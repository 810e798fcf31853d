"""Witnesses that were computed in floats: each counts if an exact one lies within its rounding."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.reference.halfspaces import Rational, Vector, dot, negated, one_norm
from shatterproof.reference.linear_programs import (
    Infeasible,
    Matrix,
    combined,
    feasible_point,
    unit_vectors,
)
from shatterproof.reference.rounding import (
    FLOAT_NOISE,
    FOUR_DECIMALS,
    SOLVER_NOISE,
    largest,
    rounding_radius,
)
from shatterproof.reference.simplex import Combination, cone_membership


def is_short(vector: Vector) -> bool:
    """Whether exact sums over it are quick, as they are for anything typed or from floats."""
    return all(entry.denominator < 10**40 for entry in vector)


def judge_witness(
    field: str,
    given: Vector,
    holds: Callable[[Vector], bool],
    holds_within: Callable[[Vector, Fraction], bool] | None = None,
) -> Verdict | None:
    """Full marks if it holds as given or, with a note, for a vector that rounds to it.

    That is one of simple fractions, or any that `holds_within` finds within a given radius.
    """
    if holds(given):
        return Verdict.right()
    radius = rounding_radius(given)
    if any(map(holds, simple_fractions(given))) or (
        holds_within and radius and holds_within(given, radius)
    ):
        return Verdict.right().noting("rounding-forgiven", field=field)
    return None


def simple_fractions(vector: Vector) -> Iterator[Vector]:
    """What else a rounded vector may stand for, such as 1/3 for 0.3333."""
    for limit in (100, 1000):
        if all(entry.denominator <= limit for entry in vector):
            return
        simple = tuple(Fraction(entry).limit_denominator(limit) for entry in vector)
        if all(abs(a - b) <= FOUR_DECIMALS for a, b in zip(simple, vector, strict=True)):
            yield simple


def witness_missing(**witnesses: object) -> Verdict:
    """For a claim that comes without some of its witnesses."""
    blank = [name for name, value in witnesses.items() if value is None]
    return Verdict.weighted(*((1, Verdict.blank(name, "witness-missing")) for name in blank))


def negative_positions(weights: Vector) -> list[int]:
    noise = SOLVER_NOISE * largest(weights)
    return [i for i, weight in enumerate(weights) if weight < -noise]


def cancelling_weights(rows: Matrix, weights: Vector, radius: Rational = 0) -> Vector | None:
    """An exact y ≥ 0, y ≠ 0 with Aᵀy = 0, within a solver's noise or a rounding of the weights."""
    if not any(weights) or negative_positions(weights):
        return None
    if min(weights) >= 0 and is_short(weights) and not any(combined(rows, weights)):
        return weights
    # Take a little off every weight, and see whether handing it out anew makes the rows cancel.
    unit = FLOAT_NOISE * largest(weights)
    whole = [max(0, weight // unit) for weight in weights]
    # Rounding also changes the sum, which is kept here.
    rounding = radius * (1 + min(len(rows[0]) + 1, sum(map(bool, whole))))
    taken = max(SOLVER_NOISE // FLOAT_NOISE, rounding // unit)
    kept = [max(0, weight - taken) for weight in whole]
    target = (*negated(combined(rows, kept)), sum(whole) - sum(kept))
    found = cone_membership([(*row, 1) for row in rows], target)
    if not isinstance(found, Combination):
        return None
    return [(a + b) * unit for a, b in zip(kept, found.weights, strict=True)]


def nearly_cancels(rows: Matrix, a: Vector, radius: Rational = 0) -> bool:
    """Whether some z ≠ 0 with Aᵀz = 0 lies within a solver's noise of `a`, or within `radius`."""
    if not any(a):
        return False
    if is_short(a) and not any(combined(rows, a)):
        return True
    size, columns = largest(a), list(zip(*rows, strict=True))
    share = max(SOLVER_NOISE, radius / size)
    unit = on_grid([entry / size for entry in a], share)
    return nearly_satisfies([*columns, *map(negated, columns)], [0] * 2 * len(columns), unit, share)


def on_grid(vector: Vector, radius: Fraction) -> Vector:
    """Without the digits far below `radius`, which would only slow the solver down."""
    if not radius:
        return vector
    unit = Fraction(2) ** (radius.numerator.bit_length() - radius.denominator.bit_length() - 20)
    return [round(entry / unit) * unit for entry in vector]


def nearly_satisfies(rows: Matrix, b: Vector, v: Vector, radius: Rational) -> bool:
    """Whether Az ≥ b for some z that differs from v by at most `radius` in each entry."""
    # Most wrong answers miss one row by more than the whole box can make up for.
    if any(dot(row, v) + radius * one_norm(row) < low for row, low in zip(rows, b, strict=True)):
        return False
    units = unit_vectors(len(v))
    box = [*(entry - radius for entry in v), *(-entry - radius for entry in v)]
    found = feasible_point([*rows, *units, *map(negated, units)], [*b, *box])
    return not isinstance(found, Infeasible)
