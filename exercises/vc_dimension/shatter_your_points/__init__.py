"""Find the VC dimension of a class of sets in the plane, and choose points that show it."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from shatterproof.authoring import (
    Answer,
    Disc,
    Exercise,
    Field,
    FunctionMode,
    Mistake,
    Plane,
    Point,
    Polygon,
    Shortcut,
)
from shatterproof.generators.vc_dimension.shatter_your_points import (
    FamilySettings,
    StartedSet,
    draw,
)
from shatterproof.graders.vc_dimension.shatter_your_points import (
    grade,
    impossible_labels,
    whole_set,
)
from shatterproof.reference.closed_sets import (
    VC_DIMENSION,
    Family,
    Member,
    bounding_box,
    separating_member,
    square_bounds,
)
from shatterproof.reference.polygons import Number, Spot, box_corners, convex_hull
from shatterproof.rendering.figures import Role, Shape

_PARAMETERS = {"rectangles": "abcd", "squares": "acs", "discs": "abs", "rings": "st"}
_MOST_SHOWN = 20


def _fields(given: StartedSet) -> list[Field]:
    fields = [
        Field("vc_dimension", "integer", optional=True),
        Field("points", shape=(None, 2), optional=True),
    ]
    if given.asks_for_members:
        shape = (None, len(_PARAMETERS[given.family]))
        fields.append(Field("members", shape=shape, optional=True, rounding="decimals"))
    return fields


def _answer(given: StartedSet, points: Sequence[Spot]) -> Answer:
    """With those members that exist for these points."""
    chosen = whole_set(given, points)
    answer = {"vc_dimension": len(chosen), "points": points}
    if not given.asks_for_members:
        return answer
    found = (
        separating_member(given.family, [other for other in chosen if other != point], [point])
        for point in chosen
    )
    return {**answer, "members": [member for member in found if member]}


def _solve(given: StartedSet) -> Answer:
    return _answer(given, given.added)


def _facts(given: StartedSet) -> Answer:
    row = ", ".join(_PARAMETERS.get(given.family, ""))
    return {"asks_for_members": given.asks_for_members, "row_form": f"`[{row}]`"}


def _working(given: StartedSet) -> Answer:
    chosen = whole_set(given, given.added)
    return {"chosen": chosen, "corners": convex_hull(chosen)}


def _shape(family: Family, member: Member, role: Role) -> Shape:
    shaded = role == "fault"
    if family == "discs":
        return Disc(member[0], member[1], _root(member[2]), role, shaded=shaded, in_view=False)
    if family == "rings":
        inner, outer = map(_root, member)
        return Disc(0, 0, outer, role, shaded=shaded, in_view=False, hole=inner)
    bounds = square_bounds(member) if family == "squares" else member
    return Polygon.box(bounds, role, shaded=shaded, in_view=False)


def _root(square: Number) -> Fraction:
    """To three decimals, for numbers of any size."""
    return Fraction(math.isqrt(int(max(0, square) * 10**6)), 1000)


def _forced(family: Family, inside: Sequence[Spot]) -> Shape:
    """What every member holds that holds these points."""
    if family == "rings":
        return _shape(family, separating_member(family, inside, []) or (), "fault")
    if family in ("rectangles", "squares"):
        return _shape("rectangles", bounding_box(inside), "fault")
    return Polygon(tuple(convex_hull(inside)), "fault")


def _figure(given: StartedSet, answer: Answer) -> Plane:
    """The student's points with a labelling that fails or, if none does, with their members."""
    chosen = whole_set(given, answer.get("points", ()))[:_MOST_SHOWN]
    labels = impossible_labels(given, chosen)
    shapes: list[Shape] = [Polygon.box(given.window, shaded=False)]
    if labels:
        shapes.append(_forced(given.family, [point for point in labels if labels[point] > 0]))
    else:
        members = answer.get("members", ())[:_MOST_SHOWN]
        shapes += [_shape(given.family, member, "answer") for member in members]
    names = {chosen[i]: f"P{i + 1}" for i in range(len(given.prescribed))}
    lone = list(labels.values()).count(-1) == 1
    points = tuple(
        Point(*point, labels.get(point), names.get(point, ""), lone and labels.get(point) == -1)
        for point in chosen
    )
    return Plane(points, shapes=tuple(shapes), placeable="points")


def _box_completed(given: StartedSet) -> Answer | None:
    if given.family != "rectangles" or len(given.prescribed) != 2:
        return None
    (x, y), (u, v) = given.prescribed
    return _answer(given, [(x, v), (u, y)]) if x != u and y != v else None


def _one_in_the_middle(given: StartedSet) -> Answer | None:
    if given.family == "rings" or len(given.prescribed) < 2:
        return None
    (x, y), (u, v) = given.prescribed[:2]
    return _answer(given, [(Fraction(x + u, 2), Fraction(y + v, 2))])


def _stopped_early(given: StartedSet) -> Answer | None:
    points = [*given.prescribed, *given.added[:-1]]
    return _answer(given, points) if len(points) > 1 else None


def _corners_for_bounds(given: StartedSet) -> Answer | None:
    if given.family != "rectangles" or not given.proof:
        return None
    solved = _solve(given)
    return {**solved, "members": [(a, c, b, d) for a, b, c, d in solved["members"]]}


def _single_points(given: StartedSet) -> Answer | None:
    if given.family in ("rings", "three-halfplanes") or not given.proof:
        return None
    chosen = whole_set(given, given.added)
    return {**_solve(given), "members": [separating_member(given.family, [p], []) for p in chosen]}


def _filled_from(spots: Callable[..., Sequence[Spot]]) -> Callable[[StartedSet], Answer]:
    """Points placed by the window alone. Only a rectangle's members take no thought."""

    def answer(given: StartedSet) -> Answer:
        points = spots(*given.window)[: VC_DIMENSION[given.family] - len(given.prescribed)]
        filled = _answer(given, points)
        return filled if given.family == "rectangles" else {**filled, "members": None}

    return answer


def _middles(a: int, b: int, c: int, d: int) -> list[Spot]:
    x, y = Fraction(a + b, 2), Fraction(c + d, 2)
    return [(x, c), (x, d), (a, y), (b, y)]


_SHORTCUTS = [
    Shortcut("complete the box", _box_completed),
    Shortcut("corners of the window", _filled_from(lambda *window: box_corners(window))),
    Shortcut("opposite corners", _filled_from(lambda *window: box_corners(window)[::2])),
    Shortcut("middles of opposite sides", _filled_from(_middles)),
    Shortcut("middles of adjacent sides", _filled_from(lambda *window: _middles(*window)[1:])),
    Shortcut("the textbook's diamond", _filled_from(lambda *_: _middles(-1, 1, -1, 1))),
]


def _resists_shortcuts(given: StartedSet) -> bool:
    if given.family != "three-halfplanes":
        return True
    answers = (shortcut.answer(given) for shortcut in _SHORTCUTS)
    return all(grade(given, **answer).score != 1 for answer in answers if answer)


def _edge_cases(settings: FamilySettings) -> list[StartedSet]:
    """No point at all, a point on the edge of the window, and two points at one height."""
    starts: list[tuple[tuple[int, int], ...]] = [(), ((-10, 0),), ((-2, 3), (4, 3))]
    return [
        StartedSet(family=settings.family, prescribed=start, proof=settings.proof)
        for start in starts
        if len(start) < VC_DIMENSION[settings.family]
    ]


PLACE = 60
EXERCISE = Exercise(
    file=__file__,
    instance=StartedSet,
    settings=FamilySettings,
    generator=draw,
    fields=_fields,
    solver=_solve,
    grader=grade,
    mistakes=[
        Mistake("on-the-box", _box_completed),
        Mistake("not-shattered", _one_in_the_middle),
        Mistake("not-largest", _stopped_early),
        Mistake("dimension-alone", lambda given: {"vc_dimension": VC_DIMENSION[given.family]}),
        Mistake(
            "break-point-for-dimension",
            lambda given: {**_solve(given), "vc_dimension": VC_DIMENSION[given.family] + 1},
        ),
        Mistake("corners-for-bounds", _corners_for_bounds),
        Mistake("single-points", _single_points),
    ],
    shortcuts=_SHORTCUTS,
    fair=_resists_shortcuts,
    facts=_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("shatter", ("prescribed", "window"), _edge_cases),
)
