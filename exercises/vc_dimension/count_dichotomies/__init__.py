"""Count the dichotomies that rays, intervals, half-planes and convex sets give on given points."""

from math import comb

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Mistake,
    Plane,
    Point,
    Shortcut,
)
from shatterproof.generators.vc_dimension.count_dichotomies import PointSets, PointSetSettings, draw
from shatterproof.graders.vc_dimension.count_dichotomies import (
    WEIGHTS,
    count_slips,
    dichotomy_counts,
    grade,
)
from shatterproof.reference.dichotomies import blocked_pairs, corner_sets, distinct_spots

_SLIPS = (
    "repeats-counted",
    "one-direction",
    "constants-twice",
    "empty-forgotten",
    "general-position",
    "one-side",
    "all-subsets",
)


def _slipped(code: str, sets: PointSets) -> dict[str, int] | None:
    right = dichotomy_counts(sets)
    answer = {
        name: slips.get(code, right[name]) for name, slips in count_slips(sets, right).items()
    }
    return None if answer == right else answer


def _by_number_alone(sets: PointSets) -> Answer:
    spots = len(distinct_spots(sets.points))
    return {**dichotomy_counts(sets), "halfplanes": spots * (spots - 1) + 2, "convex": 2**spots}


def _working(sets: PointSets) -> Answer:
    spots = len(distinct_spots(sets.points))
    return {
        "distinct": len(set(sets.line)),
        "spots": spots,
        "pairs": comb(spots, 2),
        "blocked": blocked_pairs(sets.points),
        "corner_sets": corner_sets(sets.points),
    }


def _figure(sets: PointSets, answer: Answer) -> Plane:
    return Plane(tuple(Point(x, y, name=str(i)) for i, (x, y) in enumerate(sets.points, 1)))


def _edge_cases(settings: PointSetSettings) -> list[PointSets]:
    cases = [
        ([0], [(0, 0)], True, 2),
        ([3, 3, 3], [(1, 2), (1, 2), (1, 2)], False, 1),
        ([2, 1], [(0, 0), (0, 3), (0, 1), (0, -2)], True, 1),
        ([1, 2, 3], [(0, 0), (2, 0), (2, 2), (0, 2), (1, 1)], False, 2),
        ([5, 1, 4, 2, 3], [(x, x * x) for x in range(-2, 4)], True, 2),
    ]
    names = ("line", "points", "two_sided", "pieces")
    return [PointSets.model_validate(dict(zip(names, case, strict=True))) for case in cases]


PLACE = 10
EXERCISE = Exercise(
    file=__file__,
    instance=PointSets,
    settings=PointSetSettings,
    generator=draw,
    fields=lambda sets: [Field(name, "integer", optional=True) for name in WEIGHTS],
    solver=dichotomy_counts,
    grader=grade,
    mistakes=Mistake.each(_slipped, *_SLIPS),
    shortcuts=[Shortcut("the growth functions", _by_number_alone)],
    working=_working,
    figure=_figure,
    function=FunctionMode(
        "count_dichotomies", ("line", "two_sided", "pieces", "points"), _edge_cases
    ),
    closed_form=WEIGHTS,
)
