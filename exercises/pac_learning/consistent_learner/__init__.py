"""Fit examples for as long as a class can, and show that it can go no further."""

from collections.abc import Callable

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Halfplane,
    Mistake,
    Plane,
    Point,
    Polygon,
    Shortcut,
)
from shatterproof.generators.pac_learning.consistent_learner import Stream, StreamSettings, draw
from shatterproof.graders.pac_learning.consistent_learner import grade, is_well_formed
from shatterproof.reference.consistency import (
    Hypothesis,
    conflict_limit,
    consistent,
    first_error,
    minimal_conflict,
    tightest,
)


def _fields(given: Stream) -> list[Field]:
    length = {"rectangles": 2 * given.dimension, "stumps": 3}.get(given.family)
    hypothesis = Field("hypothesis", "number" if length else "integer", (length,), optional=True)
    conflict = Field("conflict", "integer", (None,), optional=True)
    return [hypothesis, conflict] if given.has_conflict else [hypothesis]


def _solve(given: Stream) -> Answer:
    answer = {"hypothesis": consistent(given.family, given.examples[: given.run])}
    if not given.has_conflict:
        return answer
    positions = minimal_conflict(given.family, given.examples[: given.run + 1])
    return {**answer, "conflict": [position + 1 for position in positions]}


def _facts(given: Stream) -> Answer:
    limit = conflict_limit(given.family, given.dimension)
    return {"d": given.dimension, "limit": limit, "has_conflict": given.has_conflict}


def _working(given: Stream) -> Answer:
    family, examples = given.family, given.examples
    steps: dict[Hypothesis | None, int] = {}
    for size in range(given.labels.index(1) + 1, given.run + 1):
        steps.setdefault(consistent(family, examples[:size]), size)
    numbers = _solve(given).get("conflict", [])
    chosen = [examples[number - 1] for number in numbers]
    return {
        "run": given.run,
        "steps": steps,
        "sides": {y: [i for i in numbers if given.labels[i - 1] == y] for y in (1, -1)},
        "forced": tightest(family, chosen) if chosen and family != "stumps" else None,
        "orders": [sorted((x[j], y) for x, y in chosen) for j in range(given.dimension)],
    }


def _figure(given: Stream, answer: Answer) -> Plane | None:
    if given.family == "conjunctions" or given.dimension != 2:
        return None
    hypothesis, wrong = answer.get("hypothesis"), None
    sides: tuple[Halfplane, ...] = ()
    shapes: tuple[Polygon, ...] = ()
    if hypothesis and is_well_formed(given, hypothesis):
        wrong = first_error(given.family, hypothesis, given.examples[: given.run])
        if given.family == "stumps":
            feature, threshold, sign = hypothesis
            w = (sign, 0) if feature == 1 else (0, sign)
            sides = (Halfplane(w, sign * threshold, "answer"),)
        elif hypothesis[0] <= hypothesis[1] and hypothesis[2] <= hypothesis[3]:
            shapes = (Polygon.box(hypothesis, "answer", in_view=False),)
    points = (
        Point(x[0], x[1], y, str(i + 1), i == wrong) for i, (x, y) in enumerate(given.examples)
    )
    return Plane(tuple(points), sides, shapes=shapes)


def _changed(
    family: str | None, field: str, change: Callable[[Stream, Hypothesis], object]
) -> Callable[[Stream], Answer | None]:
    """The solution with one field changed, where that spoils it."""

    def answer(given: Stream) -> Answer | None:
        solved = _solve(given)
        if family not in (None, given.family) or not given.has_conflict:
            return None
        slipped = {**solved, field: change(given, solved[field])}
        return slipped if grade(given, **slipped).score != 1 else None

    return answer


def _all_positives(given: Stream, _: object = None) -> Hypothesis | None:
    return None if given.family == "stumps" else tightest(given.family, given.examples)


def _unchecked(part: slice) -> Callable[[Stream], Answer]:
    """The fit to all positive examples, and a block of examples as the conflict."""

    def answer(given: Stream) -> Answer:
        numbers = range(1, len(given.points) + 1)[part]
        limit = conflict_limit(given.family, given.dimension)
        return {"hypothesis": _all_positives(given), "conflict": list(numbers[:limit])}

    return answer


def _edge_cases(settings: StreamSettings) -> list[Stream]:
    """One point with both labels, exclusive or, and a last example that is negative."""
    cases = [
        ([(1, 0), (0, 1), (1, 0), (1, 1)], [1, -1, -1, 1]),
        ([(0, 1), (0, 0), (1, 0), (1, 1)], [-1, 1, -1, 1]),
        ([(0, 0), (1, 0), (0, 1), (0, 1), (0, 0)], [1, -1, 1, 1, -1]),
    ]
    padding = (0,) * (settings.width - 2)
    return [
        Stream.model_validate(
            {"family": settings.family, "points": [x + padding for x in points], "labels": labels}
        )
        for points, labels in cases
    ]


PLACE = 20
EXERCISE = Exercise(
    file=__file__,
    instance=Stream,
    settings=StreamSettings,
    generator=draw,
    fields=_fields,
    solver=_solve,
    grader=grade,
    mistakes=[
        Mistake("positives-only", _changed("rectangles", "hypothesis", _all_positives)),
        Mistake(
            "corners-for-bounds",
            _changed("rectangles", "hypothesis", lambda _, bounds: bounds[::2] + bounds[1::2]),
        ),
        Mistake(
            "literals-negated",
            _changed("conjunctions", "hypothesis", lambda _, literals: [-j for j in literals]),
        ),
        Mistake(
            "sign-reversed",
            _changed("stumps", "hypothesis", lambda _, stump: (*stump[:2], -stump[2])),
        ),
        Mistake("counted-from-0", _changed(None, "conflict", lambda _, one: [i - 1 for i in one])),
        Mistake("one-label", _changed(None, "conflict", lambda _, numbers: numbers[-1:])),
    ],
    shortcuts=[
        Shortcut("all positives, and the first examples", _unchecked(slice(None))),
        Shortcut("all positives, and the last examples", _unchecked(slice(None, None, -1))),
        Shortcut("all positives, and the middle examples", _unchecked(slice(6, None))),
    ],
    facts=_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("learn", ("points", "labels"), _edge_cases),
)
