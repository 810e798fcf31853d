"""A target rectangle, a hypothesis that errs in both directions, and a law on a square."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.generators.pac_learning.probabilities import hundredths, require_law
from shatterproof.reference.polygons import box_corners
from shatterproof.reference.true_errors import Law, Region, position

# Positions in the target and in the hypothesis. Each kind of boundary point occurs.
_WRONG = ((1, -1), (0, -1), (-1, 0), (-1, 1))
_RIGHT = ((1, 1), (0, 1), (-1, -1), (-1, -1))


class TwoSets(Instance):
    side: Exact
    target: tuple[Exact, Exact, Exact, Exact]
    hypothesis: tuple[Exact, ...]
    law: tuple[tuple[Exact, Exact, Exact], ...] = Field(default=(), max_length=200)
    """Rows (x, y, probability). Without any, the law is uniform on [0, side]²."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.side <= 0:
            raise ValueError("side must be positive")
        if len(self.hypothesis) not in (3, 4):
            raise ValueError("hypothesis is a rectangle [a, b, c, d] or a half-plane [w1, w2, u]")
        if len(self.hypothesis) == 3 and not any(self.hypothesis[:2]):
            raise ValueError("hypothesis: w1 and w2 must not both be 0")
        for name, bounds in (("target", self.target), ("hypothesis", self.hypothesis)):
            if len(bounds) == 4 and (bounds[0] > bounds[1] or bounds[2] > bounds[3]):
                raise ValueError(f"{name} [a, b, c, d] stands for a ≤ x ≤ b and c ≤ y ≤ d")
        for number, (x, y, _) in enumerate(self.law, 1):
            if not (0 <= x <= self.side and 0 <= y <= self.side):
                raise ValueError(f"law, entry {number}: the point lies outside the square")
        if self.law:
            require_law([p for _, _, p in self.law])
        return self


class ErrorSettings(Settings):
    hypothesis: Literal["halfplane", "rectangle"] = Field(
        default="halfplane", description="The hypothesis: halfplane or rectangle."
    )
    law: Literal["uniform", "discrete"] = Field(
        default="uniform", description="uniform on a square, or discrete on eight points."
    )


def draw(source: RandomSource, settings: ErrorSettings) -> TwoSets:
    draw_hypothesis = _cutting_a_corner if settings.hypothesis == "halfplane" else _overlapping
    while True:
        side = source.integer(8, 14)
        width, height = (source.integer(4, side - 3) for _ in range(2))
        a, c = source.integer(1, side - 1 - width), source.integer(1, side - 1 - height)
        target = (a, a + width, c, c + height)
        if hypothesis := draw_hypothesis(source, side, target):
            law = (
                _discrete_law(source, side, target, hypothesis)
                if settings.law == "discrete"
                else ()
            )
            if law is not None:
                parts = {"side": side, "target": target, "hypothesis": hypothesis, "law": law}
                return TwoSets.model_validate(parts)


def _cutting_a_corner(source: RandomSource, side: int, target: Region) -> Region | None:
    """Its line cuts a triangle off the target, and the square into two trapezoids."""
    w1, w2 = (source.sign() * size for size in source.shuffled((1, 2)))
    least = min(w1 * x + w2 * y for x, y in box_corners(target))
    halfplane = (w1, w2, least + source.integer(3, 7))
    of_target, of_square = (
        sorted(position(halfplane, *corner) for corner in box_corners(bounds))
        for bounds in (target, (0, side, 0, side))
    )
    return halfplane if (of_target, of_square) == ([-1, 1, 1, 1], [-1, -1, 1, 1]) else None


def _overlapping(source: RandomSource, side: int, target: Region) -> Region | None:
    """It covers one corner of the target, and sticks out of the square on one side."""
    bounds = []
    for low, high, sticks_out in zip(
        target[::2], target[1::2], source.shuffled((1, 0)), strict=True
    ):
        inner = low + source.integer(1, 3)
        outer = side + source.integer(1, 2) if sticks_out else source.integer(int(high) + 1, side)
        if source.sign() > 0:
            bounds += [inner, outer]
        else:
            outer = -source.integer(1, 2) if sticks_out else source.integer(0, int(low) - 1)
            bounds += [outer, low + high - inner]
    return bounds


def _discrete_law(
    source: RandomSource, side: int, target: Region, hypothesis: Region
) -> Law | None:
    spots = defaultdict(list)
    for x, y in product(range(side + 1), repeat=2):
        spots[position(target, x, y), position(hypothesis, x, y)].append((x, y))
    if any(len(spots[kind]) < _RIGHT.count(kind) or not spots[kind] for kind in _WRONG + _RIGHT):
        return None
    error = source.integer(10, 90)
    chances = hundredths(source, error, len(_WRONG)) + hundredths(source, 100 - error, len(_RIGHT))
    law: list[tuple[int, int, Fraction]] = []
    for kind, chance in zip(_WRONG + _RIGHT, chances, strict=True):
        x, y = spots[kind].pop(source.integer(0, len(spots[kind]) - 1))
        law.append((x, y, chance))
    return sorted(law)
