"""Any largest shattered set counts. The dimension alone earns nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.shatter_your_points import StartedSet
from shatterproof.reference.closed_sets import (
    VC_DIMENSION,
    Family,
    Member,
    bounding_box,
    depth,
    failing_labelling,
)
from shatterproof.reference.polygons import Spot, convex_hull

HALF = Fraction(1, 2)
MOST_MEMBERS = 32

# Twice what rounding to four decimals moves a side, and more than it changes a squared distance.
_LENGTH, _SQUARE = Fraction(2, 10**4), Fraction(2, 100)
_ENLARGED: dict[Family, Member] = {
    "rectangles": (-_LENGTH, _LENGTH, -_LENGTH, _LENGTH),
    "squares": (-_LENGTH, -_LENGTH, 2 * _LENGTH),
    "discs": (0, 0, _SQUARE),
    "rings": (-_SQUARE, _SQUARE),
}
_MISREADINGS: dict[Family, tuple[str, Callable[..., Member]]] = {
    "rectangles": ("corners-for-bounds", lambda x0, y0, x1, y1: (x0, x1, y0, y1)),
    "squares": ("centre-for-corner", lambda x, y, side: (x - side / 2, y - side / 2, side)),
    "discs": ("radius-not-squared", lambda x, y, radius: (x, y, radius**2)),
    "rings": ("radius-not-squared", lambda inner, outer: (inner**2, outer**2)),
}


def whole_set(given: StartedSet, points: Sequence[Spot]) -> list[Spot]:
    """The prescribed points may be listed again, or not."""
    return list(dict.fromkeys([*given.prescribed, *points]))


def impossible_labels(given: StartedSet, chosen: Sequence[Spot]) -> dict[Spot, int]:
    """Empty if the set is shattered. One point more than the dimension is enough to fail."""
    few = chosen[: VC_DIMENSION[given.family] + 1]
    return dict(zip(few, failing_labelling(given.family, few) or (), strict=False))


def grade(
    given: StartedSet,
    *,
    vc_dimension: int | None,
    points: Sequence[Spot] | None,
    members: Sequence[Member] | None = None,
) -> Verdict:
    if points is None:
        return Verdict.blank("points", "dimension-alone")
    for point in points:
        if depth("rectangles", given.window, point) < 0:
            return Verdict.wrong("outside-window", point=point)
    chosen = whole_set(given, points)
    if labels := impossible_labels(given, chosen):
        return _not_shattered(given.family, labels)
    size = len(chosen)
    if size < VC_DIMENSION[given.family]:
        code = "too-few-points" if vc_dimension and vc_dimension > size else "not-largest"
        verdict = Verdict.wrong(code, size=size)
        return verdict.noting("point-repeated") if len(set(points)) < len(points) else verdict
    verdict = Verdict.right()
    if given.asks_for_members:
        verdict = _grade_members(given.family, chosen, members)
    if vc_dimension == size:
        return verdict
    if vc_dimension is None:
        claim = Verdict.blank("vc_dimension")
    elif vc_dimension == size + 1:
        claim = Verdict.wrong("break-point-for-dimension", claimed=vc_dimension, size=size)
    else:
        claim = Verdict.wrong("dimension-differs", claimed=vc_dimension, size=size)
    return Verdict(HALF * (verdict.score or 0), (*verdict.findings, *claim.findings))


def _not_shattered(family: Family, labels: dict[Spot, int]) -> Verdict:
    inside, outside = ([point for point in labels if labels[point] == y] for y in (1, -1))
    verdict = Verdict.wrong("not-shattered", inside=inside, outside=outside)
    if len(outside) > 1:
        return verdict
    [point] = outside
    if family == "rings":
        return verdict.noting("between-circles", point=point)
    if family in ("rectangles", "squares"):
        inward = depth("rectangles", bounding_box(inside), point)
        if inward >= 0:
            return verdict.noting("in-the-box" if inward else "on-the-box", point=point)
    if point not in convex_hull(labels):
        return verdict.noting("in-the-hull", point=point)
    return verdict


def _grade_members(
    family: Family, chosen: Sequence[Spot], members: Sequence[Member] | None
) -> Verdict:
    # For the other classes, points put down at random are shattered too often to earn anything.
    earned = HALF if family == "rectangles" else Fraction(0)
    if members is None:
        return replace(Verdict.blank("members", "members-missing"), score=earned)
    members = members[:MOST_MEMBERS]
    lacking = _unproven(family, chosen, members)
    if not lacking:
        return Verdict.right()
    code, reread = _MISREADINGS[family]
    if not _unproven(family, chosen, [reread(*member) for member in members]):
        return Verdict.partial(earned, code)
    verdict = Verdict.partial(earned, "member-lacking", point=lacking[0])
    held = [[p for p in chosen if depth(family, member, p) >= 0] for member in members]
    if len(chosen) > 2 and all(len(points) == 1 for points in held):
        return verdict.noting("single-points")
    for row, member in enumerate(members):
        if len(_unproven(family, chosen, [member])) == len(chosen):
            verdict = verdict.noting("member-unfit", row=row + 1, held=held[row])
            if held[row] == chosen and depth(family, member, lacking[0]) == 0:
                return verdict.noting("boundary-belongs", point=lacking[0])
            break
    return verdict


def _unproven(family: Family, chosen: Sequence[Spot], members: Sequence[Member]) -> list[Spot]:
    """The points that no member leaves out alone, as given or enlarged to undo its rounding."""
    enlarged = [tuple(map(sum, zip(one, _ENLARGED[family], strict=True))) for one in members]
    left_out = [[p for p in chosen if depth(family, one, p) < 0] for one in (*members, *enlarged)]
    return [point for point in chosen if [point] not in left_out]
