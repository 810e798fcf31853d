"""The true error of a hypothesis, as an area or as a sum."""

from collections.abc import Iterator
from fractions import Fraction

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Halfplane,
    Plane,
    Point,
    Polygon,
    Shortcut,
)
from shatterproof.core.notation import num
from shatterproof.exercises.bounds._numeric import slip_mistakes
from shatterproof.generators.pac_learning.true_error import ErrorSettings, TwoSets, draw
from shatterproof.graders.pac_learning.slips import catches_every_slip
from shatterproof.graders.pac_learning.true_error import error_target, grade, masses
from shatterproof.reference.polygons import area, convex_hull, cut
from shatterproof.reference.true_errors import Region, position, sides, within_square

_SLIPS = (
    "false-positives-only",
    "false-negatives-only",
    "agreement",
    "other-side",
    "sizes-compared",
    "overlap-once",
    "overlap-kept",
    "overlap-itself",
    "share-of-union",
    "share-of-target",
    "rates-added",
    "one-set",
    "percent",
    "area-not-divided",
    "divided-by-side",
    "triangle-not-halved",
    "outside-counted",
    "points-counted",
    "area-for-law",
    "boundary-left-out",
)


def _solve(given: TwoSets) -> Answer:
    return {"error": error_target(given).right}


def _latex(region: Region) -> str:
    if len(region) == 4:
        return r"[{}, {}] \times [{}, {}]".format(*map(num, region))
    terms = [
        f"{'-' if w < 0 else '+'} {'' if w in (1, -1) else num(max(w, -w))}{name}"
        for w, name in zip(region, "xy", strict=False)
        if w
    ]
    return rf"\{{(x, y) : {' '.join(terms).removeprefix('+ ')} \ge {num(region[2])}\}}"


def _facts(given: TwoSets) -> Answer:
    return {"target_set": _latex(given.target), "hypothesis_set": _latex(given.hypothesis)}


def _working(given: TwoSets) -> Answer:
    f, h, side = given.target, given.hypothesis, given.side
    labels = [
        [1 if position(region, x, y) >= 0 else -1 for region in (f, h)] for x, y, _ in given.law
    ]
    parts = [convex_hull(within_square(side, *regions)) for regions in ([f], [h], [f, h])]
    return {"labels": labels, "parts": parts, "areas": [area(part) for part in parts]}


def _only_in(side: Fraction, region: Region, other: Region) -> Iterator[Polygon]:
    rest = within_square(side, region)
    for w1, w2, u in sides(other):
        if area(piece := cut(rest, -w1, -w2, -u)):
            yield Polygon(tuple(piece), "fault")
        rest = cut(rest, w1, w2, u)


def _figure(given: TwoSets, answer: Answer) -> Plane:
    """Once there is an answer, the part where the sets differ is red."""
    f, h, side = given.target, given.hypothesis, given.side
    shapes = [Polygon.box((0, side, 0, side), shaded=False)]
    if answer:
        shapes += [*_only_in(side, f, h), *_only_in(side, h, f)]
    shapes.append(Polygon.box(f, name="F", shaded=not answer))
    if len(h) == 4:
        shapes.append(Polygon.box(h, "answer", "G", shaded=not answer))
    return Plane(
        tuple(Point(x, y) for x, y, _ in given.law),
        (Halfplane(h[:2], h[2], "answer", "G", shaded=not answer),) if len(h) == 3 else (),
        shapes=tuple(shapes),
    )


def _edge_cases(settings: ErrorSettings) -> list[TwoSets]:
    """The target inside the hypothesis, apart from it, touching it, and the two agreeing."""
    by_kind: dict[str, list[Region]] = {
        "rectangle": [(-1, 9, 1, 7), (6, 8, 0, 1), (5, 7, 2, 6), (0, 5, 0, 8)],
        "halfplane": [(1, 1, -3), (1, 1, 14), (1, 0, 5), (-2, 0, -10)],
    }
    targets = [(2, 5, 2, 6)] * 3 + [(0, 5, 0, 8)]
    law = [(5, 6, "0.4"), (0, 0, "0.1"), (3, 3, "0.3"), (7, 7, "0.2")]
    shared = {"side": 8, "law": law if settings.law == "discrete" else ()}
    return [
        TwoSets.model_validate({**shared, "target": target, "hypothesis": hypothesis})
        for target, hypothesis in zip(targets, by_kind[settings.hypothesis], strict=True)
    ]


PLACE = 10
EXERCISE = Exercise(
    file=__file__,
    shared=["../bounds/_numeric"],
    instance=TwoSets,
    settings=ErrorSettings,
    generator=draw,
    fields=lambda given: [Field("error", rounding="significant")],
    solver=_solve,
    grader=grade,
    mistakes=slip_mistakes(_SLIPS, "error", error_target, _solve),
    shortcuts=[
        Shortcut("one half", lambda given: {"error": Fraction(1, 2)}),
        Shortcut("the target's probability", lambda given: {"error": masses(given)[0]}),
    ],
    fair=lambda given: catches_every_slip(error_target(given)),
    facts=_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("true_error", ("side", "target", "hypothesis", "law"), _edge_cases),
    closed_form={"error": 1},
)
