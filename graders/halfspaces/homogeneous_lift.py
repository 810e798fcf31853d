"""Judges a lift by a constant coordinate, and a homogeneous halfspace that matches it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.given_halfspaces import SampleWithHalfspace
from shatterproof.graders.witnesses import judge_witness
from shatterproof.reference.halfspaces import Rational, Vector, negated
from shatterproof.reference.rounding import largest, nearly_equal, rounding_radius

Lift = tuple[int, Rational]
"""Where the new coordinate stands, and its value."""


def inserted(vector: Vector, position: int, value: Rational) -> tuple[Rational, ...]:
    return (*vector[:position], value, *vector[position:])


def grade(
    sample: SampleWithHalfspace, *, lifted: Sequence[Vector] | None, w_lifted: Vector | None
) -> Verdict:
    points, lifts = _grade_points(sample, lifted)
    usual: list[Lift] = [(sample.dimension, 1), (0, 1)]
    return Verdict.weighted((1, points), (2, _grade_weights(sample, lifts or usual, w_lifted)))


def _grade_points(
    sample: SampleWithHalfspace, lifted: Sequence[Vector] | None
) -> tuple[Verdict, list[Lift]]:
    """The verdict, and the lifts that the student may have meant."""
    if lifted is None:
        return Verdict.blank("lifted"), []
    columns = list(zip(*lifted, strict=True))
    added = _added_positions(sample.points, lifted)
    constant = [
        (position, column[0])
        for position, column in enumerate(columns)
        if column[0] and len(set(column)) == 1
    ]
    if right := [lift for lift in constant if lift[0] in added]:
        return Verdict.right(), right
    if not added:
        verdict = Verdict.wrong("points-changed")
        rows = zip(sample.points, sample.labels, strict=True)
        if _added_positions([x if y > 0 else negated(x) for x, y in rows], lifted):
            verdict = verdict.noting("labels-multiplied-in")
        return verdict, constant
    if any(not any(columns[position]) for position in added):
        return Verdict.wrong("zero-coordinate"), []
    return Verdict.wrong("coordinate-varies"), []


def _added_positions(points: Sequence[Vector], lifted: Sequence[Vector]) -> list[int]:
    """The coordinates without which the rows are these points."""
    wanted = Counter(map(tuple, points))
    return [
        position
        for position in range(len(lifted[0]))
        if Counter((*x[:position], *x[position + 1 :]) for x in lifted) == wanted
    ]


def _unit(vector: Vector) -> list[Fraction]:
    scale = largest(vector)
    return [entry / scale for entry in vector]


def _is_multiple(wanted: Sequence[Vector], given: Vector) -> bool:
    """Whether it is a positive multiple of one of them, but for the last digits of a float."""
    return any(given) and any(
        all(map(nearly_equal, _unit(given), unit)) for unit in map(_unit, wanted)
    )


def _rounds_a_multiple(wanted: Sequence[Vector], given: Vector) -> bool:
    radius = rounding_radius(given)
    return bool(radius) and any(
        largest([a - b for a, b in zip(_unit(given), unit, strict=True)]) * largest(given)
        <= 2 * radius
        for unit in map(_unit, wanted)
    )


def _grade_weights(sample: SampleWithHalfspace, lifts: list[Lift], given: Vector | None) -> Verdict:
    if given is None:
        return Verdict.blank("w_lifted")

    def matches(lifts: list[Lift], w: Vector, u: Rational) -> Verdict | None:
        wanted = [inserted(w, at, -Fraction(u) / value) for at, value in lifts]
        return judge_witness("w_lifted", given, partial(_is_multiple, wanted))

    if accepted := matches(lifts, sample.w, sample.u):
        return accepted
    if matches(lifts, sample.w, -sample.u):
        return Verdict.wrong("sign-of-u")
    if matches(lifts, negated(sample.w), -sample.u):
        return Verdict.wrong("flipped-sign")
    elsewhere = [(at, value) for at in range(len(given)) for _, value in lifts]
    if matches(elsewhere, sample.w, sample.u):
        return Verdict.wrong("position-differs")
    verdict = Verdict.wrong("not-equivalent", given=given)
    exact = [inserted(sample.w, at, -sample.u / value) for at, value in lifts]
    if _rounds_a_multiple(exact, given):
        return verdict.noting("rounded")
    if any(
        given[at] in (-1, 0, 1) and (*given[:at], *given[at + 1 :]) == sample.w for at, _ in lifts
    ):
        return verdict.noting("threshold-left-out")
    return verdict
