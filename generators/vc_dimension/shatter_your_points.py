"""A class of closed sets, a window, and some points that extend to a largest shattered set."""

from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings, ShatterproofError
from shatterproof.reference.closed_sets import (
    VC_DIMENSION,
    Family,
    depth,
    extension,
    failing_labelling,
)
from shatterproof.reference.polygons import Spot

WIDEST_WINDOW = 40
_ARC = ((7, 0), (7, 1), (7, 2), (6, 3), (6, 4), (5, 5), (4, 6), (3, 6), (2, 7), (1, 7))
_HALF_CIRCLE = (*_ARC, *((-y, x) for x, y in _ARC))
_CIRCLE = (*_HALF_CIRCLE, *((-x, -y) for x, y in _HALF_CIRCLE))


class StartedSet(Instance):
    family: Family
    prescribed: tuple[tuple[int, int], ...] = ()
    window: tuple[int, int, int, int] = (-10, 10, -10, 10)
    """(a, b, c, d): all points must lie in [a, b] × [c, d]."""
    proof: bool = True

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        a, b, c, d = self.window
        if not (2 <= b - a <= WIDEST_WINDOW and 2 <= d - c <= WIDEST_WINDOW):
            raise ValueError(
                f"window [a, b, c, d] stands for a ≤ x ≤ b and c ≤ y ≤ d, and each of its sides "
                f"must be from 2 to {WIDEST_WINDOW} long"
            )
        for number, point in enumerate(self.prescribed, 1):
            if depth("rectangles", self.window, point) < 0:
                raise ValueError(f"prescribed, entry {number}: the point lies outside the window")
            if self.prescribed.index(point) < number - 1:
                raise ValueError(f"prescribed, entry {number}: the point is listed twice")
        return self

    @property
    def asks_for_members(self) -> bool:
        """Three half-planes for each of seven points would be mere typing."""
        return self.proof and self.family != "three-halfplanes"

    @cached_property
    def added(self) -> list[Spot]:
        found = extension(self.family, self.prescribed, self.window)
        if not found:
            raise ShatterproofError(
                "no points of the window were found that extend the prescribed ones to a largest "
                "shattered set. Widen the window, or prescribe fewer points."
            )
        return found

    def check(self) -> None:
        if len(self.prescribed) >= (size := VC_DIMENSION[self.family]):
            raise ValueError(f"prescribe at most {size - 1} points, to leave the student one")
        if labels := failing_labelling(self.family, self.prescribed):
            raise ValueError(f"the prescribed points cannot get the labels {list(labels)}")
        try:
            self.added  # noqa: B018
        except ShatterproofError as error:
            raise ValueError(str(error)) from None


class FamilySettings(Settings):
    family: Family = Field(
        default="rectangles",
        description="The class: rectangles, squares, discs, rings or three-halfplanes.",
    )
    proof: bool = Field(
        default=True,
        description="Also ask for members that leave out one point each (not for "
        "three-halfplanes). Without, points for squares, discs and rings are easy to guess.",
    )


def draw(source: RandomSource, settings: FamilySettings) -> StartedSet:
    """The window moves from variant to variant, so that a friend's points seldom lie in it."""
    if settings.family == "three-halfplanes":
        reach, offsets = 14, _five_of_seven_corners(source)
    elif settings.family == "rings":
        reach, offsets = 3, [(source.integer(-2, 2), source.integer(-2, 2))]
    else:
        reach, offsets = 6, _two_towards_a_corner(source)
    # A window with the origin in it would give rings one answer for all variants.
    x, y = (source.sign() * source.integer(max(4, reach - 2), 2 * reach + 5) for _ in range(2))
    return StartedSet(
        family=settings.family,
        prescribed=tuple((x + dx, y + dy) for dx, dy in source.shuffled(offsets)),
        window=(x - reach, x + reach, y - reach, y + reach),
        proof=settings.proof,
    )


def _two_towards_a_corner(source: RandomSource) -> list[tuple[int, int]]:
    """So placed, they are not completed by the window's corners or the middles of its sides."""
    spans = source.sample((2, 3, 4), 2)
    starts = [source.integer(1, 5 - span) for span in spans]
    sx, sy = source.sign(), source.sign()
    return [(sx * (starts[0] + k * spans[0]), sy * (starts[1] + k * spans[1])) for k in (0, 1)]


def _five_of_seven_corners(source: RandomSource) -> list[tuple[int, int]]:
    """A nearly regular heptagon, so that there is little room for the two that are left out."""
    while True:
        start, count = source.integer(0, len(_CIRCLE)), len(_CIRCLE)
        steps = (start + k * count // 7 + source.integer(-1, 1) for k in range(7))
        corners = [_CIRCLE[step % count] for step in steps]
        if failing_labelling("three-halfplanes", corners) is None:
            return [corners[k] for k in (0, 1, 3, 4, 6)]
