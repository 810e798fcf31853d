"""Bound the perceptron's updates from above with a separator, and from below with a sequence."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, cycle, islice

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Halfplane,
    Mistake,
    Plane,
    Shortcut,
)
from shatterproof.exercises.bounds._numeric import slip_mistakes, written
from shatterproof.exercises.halfspaces._samples import sample_facts, sample_plane
from shatterproof.generators.margins.mistake_bound import (
    ForcingSample,
    ForcingSettings,
    draw,
    step_sum,
)
from shatterproof.graders.margins.mistake_bound import (
    bound_target,
    grade,
    margin_target,
    radius_target,
)
from shatterproof.graders.tolerance import Target
from shatterproof.reference.halfspaces import Vector, dot, negated
from shatterproof.reference.perceptron import Weights, forcing_sequence, moved


def _separator(sample: ForcingSample) -> tuple[int, ...]:
    w = sample.separator()
    assert w is not None
    return w


def _margin(sample: ForcingSample) -> Target:
    return margin_target(sample, _separator(sample))


def _bound(sample: ForcingSample) -> Target:
    return bound_target(radius_target(sample).right, _margin(sample).right)


@lru_cache(maxsize=64)
def _solve(sample: ForcingSample) -> Answer:
    return {
        "radius": written(radius_target(sample).right),
        "w": _separator(sample),
        "margin": written(_margin(sample).right),
        "bound": written(_bound(sample).right),
        "sequence": [i + 1 for i in forcing_sequence(sample.steps, sample.updates) or ()],
    }


def _with(field: str, value: Callable[[ForcingSample], object]) -> Callable[..., Answer]:
    return lambda sample: {**_solve(sample), field: value(sample)}


def _with_separator(sample: ForcingSample, w: Vector) -> Answer | None:
    if not any(w):
        return None
    margin = margin_target(sample, w).right
    bound = written(bound_target(radius_target(sample).right, margin or 1).right)
    return {**_solve(sample), "w": w, "margin": written(margin), "bound": bound}


def _repeating(numbers: Sequence[int], sample: ForcingSample) -> list[int]:
    return list(islice(cycle(numbers), sample.updates))


def _counted_from_zero(sample: ForcingSample) -> Answer | None:
    answer = {**_solve(sample), "sequence": [i - 1 for i in _solve(sample)["sequence"]]}
    return answer if 0 in answer["sequence"] else None


def _working(sample: ForcingSample) -> Answer:
    steps, w = sample.steps, _separator(sample)
    values = [dot(w, step) for step in steps]
    squares = [dot(step, step) for step in steps]
    chosen = [steps[number - 1] for number in _solve(sample)["sequence"]]
    start: Weights = (0,) * sample.dimension
    weights = list(accumulate(chosen, moved, initial=start))
    return {
        "rows": list(zip(steps, squares, values, strict=True)),
        "square": max(squares),
        "least": min(values),
        "w_square": dot(w, w),
        "exact_bound": (exact := max(squares) * dot(w, w) / min(values) ** 2),
        "most": math.floor(exact),
        "turns": [
            (dot(before, step), after)
            for before, step, after in zip(weights, chosen, weights[1:], strict=False)
        ],
    }


def _figure(sample: ForcingSample, answer: Answer) -> Plane | None:
    if sample.dimension != 2:
        return None
    w = answer.get("w")
    if w is None:
        plane = sample_plane(sample)
    else:
        wrong = [i for i, step in enumerate(sample.steps) if dot(w, step) <= 0]
        plane = sample_plane(sample, Halfplane(w, 0, "answer"), flagged=wrong)
    return plane and replace(plane, radius=1)


def _edge_cases(settings: ForcingSettings) -> list[ForcingSample]:
    """One point, orthogonal points, and a narrow margin."""
    cases = [([(3, 4)], [-1], 1), ([(2, 0), (0, 3)], [1, -1], 2), ([(9, 1), (9, 0)], [1, -1], 8)]
    return [
        ForcingSample.model_validate({"points": points, "labels": labels, "updates": updates})
        for points, labels, updates in cases
    ]


_RADIUS_SLIPS = ("squared", "one-norm", "largest-entry", "with-bias", "diameter")
_MARGIN_SLIPS = (
    "not-normalised",
    "over-square",
    "one-norm",
    "doubled",
    "farthest",
    "inverse-length",
)
_BOUND_SLIPS = ("not-squared", "inverted", "half-squared")

PLACE = 20
EXERCISE = Exercise(
    file=__file__,
    shared=["../halfspaces/_samples", "../bounds/_numeric"],
    instance=ForcingSample,
    settings=ForcingSettings,
    generator=draw,
    fields=lambda sample: [
        Field("radius", optional=True, rounding="significant"),
        Field("w", shape=(sample.dimension,), optional=True),
        Field("margin", optional=True, rounding="significant"),
        Field("bound", optional=True, rounding="significant"),
        Field("sequence", "integer", (sample.updates,), optional=True),
    ],
    solver=_solve,
    grader=grade,
    mistakes=[
        *slip_mistakes((f"radius-{s}" for s in _RADIUS_SLIPS), "radius", radius_target, _solve),
        *slip_mistakes((f"margin-{s}" for s in _MARGIN_SLIPS), "margin", _margin, _solve),
        *slip_mistakes((f"bound-{s}" for s in _BOUND_SLIPS), "bound", _bound, _solve),
        Mistake("w-reversed", _with("w", lambda sample: negated(_separator(sample)))),
        Mistake("counted-from-zero", _counted_from_zero),
    ],
    shortcuts=[
        Shortcut("w is the sum of all y·x", lambda one: _with_separator(one, step_sum(one.steps))),
        Shortcut("w is the first y·x", lambda one: _with_separator(one, one.steps[0])),
        Shortcut(
            "the points in their order",
            _with("sequence", lambda one: _repeating(range(1, len(one.points) + 1), one)),
        ),
        Shortcut("points 1 and 2 in turn", _with("sequence", lambda one: _repeating((1, 2), one))),
    ],
    facts=sample_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("mistake_bound", ("points", "labels", "updates"), _edge_cases),
)
