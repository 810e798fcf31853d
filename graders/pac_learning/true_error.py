"""Judges a true error, and knows the wrong ways to combine the three probabilities behind it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product

from shatterproof.authoring import Verdict
from shatterproof.generators.pac_learning.true_error import TwoSets
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.polygons import area, box_corners
from shatterproof.reference.true_errors import mass, position, true_error

Slips = Iterator[tuple[str, Fraction]]
COUNTABLE_SIDE = 30
"""On a larger square, nobody counts grid points."""


def masses(given: TwoSets) -> tuple[Fraction, Fraction, Fraction]:
    """Of the target, of the hypothesis, and of their overlap."""
    f, h, side, law = given.target, given.hypothesis, given.side, given.law
    return mass(side, law, f), mass(side, law, h), mass(side, law, f, h)


@lru_cache(maxsize=1024)
def error_target(given: TwoSets) -> Target:
    right = true_error(given.side, given.law, given.target, given.hypothesis)

    def slips() -> list[Slip]:
        of_law = _counting_slips if given.law else _area_slips
        found = (*_combining_slips(given, right), *of_law(given, right))
        # A guess of 0 or 1 is no sign of a particular slip.
        return [Slip(code, value) for code, value in found if value not in (0, 1)]

    return Target(right, slips, find_rarer=lambda: _grid_slips(given))


def _grid_slips(given: TwoSets) -> list[Slip]:
    """The points with whole coordinates are counted, where an area is asked for."""
    if given.law or given.side > COUNTABLE_SIDE:
        return []
    grid = list(product(range(int(given.side) + 1), repeat=2))
    wrong = sum(
        (position(given.target, x, y) >= 0) != (position(given.hypothesis, x, y) >= 0)
        for x, y in grid
    )
    shares = (Fraction(wrong, len(grid)), Fraction(wrong) / given.side**2)
    return [Slip("grid-counted", share) for share in shares if share not in (0, 1)]


def _combining_slips(given: TwoSets, right: Fraction) -> Slips:
    f, h, both = masses(given)
    yield "false-positives-only", h - both
    yield "false-negatives-only", f - both
    yield "agreement", 1 - right
    if len(given.hypothesis) == 3:
        yield "other-side", 1 - right
    yield "sizes-compared", abs(f - h)
    yield "overlap-once", f + h - both
    yield "overlap-kept", f + h
    yield "overlap-itself", both
    yield "one-set", f
    yield "one-set", h
    yield "percent", 100 * right
    if 0 < f < 1:
        yield "share-of-union", right / (f + h - both)
        yield "share-of-target", right / f
        yield "rates-added", (f - both) / f + (h - both) / (1 - f)


def _area_slips(given: TwoSets, right: Fraction) -> Slips:
    f, h, both = masses(given)
    yield "area-not-divided", right * given.side**2
    yield "divided-by-side", right * given.side
    if len(given.hypothesis) == 4:
        yield "outside-counted", right - h + area(box_corners(given.hypothesis)) / given.side**2
    elif sum(position(given.hypothesis, *corner) < 0 for corner in box_corners(given.target)) == 1:
        # The triangle enters once as itself, and once more through the overlap.
        yield "triangle-not-halved", right + 2 * (f - both)
        yield "triangle-not-halved", right + (f - both)


def _counting_slips(given: TwoSets, right: Fraction) -> Slips:
    rows = [
        (position(given.target, x, y), position(given.hypothesis, x, y), p) for x, y, p in given.law
    ]
    yield "points-counted", Fraction(sum((f >= 0) != (h >= 0) for f, h, _ in rows), len(rows))
    yield "area-for-law", true_error(given.side, (), given.target, given.hypothesis)
    for f_least, h_least in ((1, 1), (1, 0), (0, 1)):
        wrong = (p for f, h, p in rows if (f >= f_least) != (h >= h_least))
        yield "boundary-left-out", sum(wrong, Fraction(0))


def grade(given: TwoSets, *, error: Fraction) -> Verdict:
    target = error_target(given)
    # Where the sets agree, floats leave a trace of their subtractions.
    if target.right == 0 and abs(error) < Fraction(1, 10**12):
        return Verdict.right()
    verdict = target.judge("error", error)
    if verdict.score != 1 and not 0 <= error <= 1:
        return verdict.noting("no-probability")
    return verdict
