"""The sample with the perceptron's weights, and a small picture of each update."""

import base64
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from shatterproof.authoring import Arrow, Halfplane, Plane, Point
from shatterproof.generators.margins.perceptron_run import Run
from shatterproof.reference.halfspaces import Vector
from shatterproof.reference.perceptron import agreement
from shatterproof.rendering.svg import plane_svg

MOST_PICTURES = 12
_SIZE = 240
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def _name(number: int) -> str:
    return f"w{number}".translate(_SUBSCRIPTS)


def _points(run: Run, ringed: Collection[int]) -> tuple[Point, ...]:
    return tuple(
        Point(x[0], x[1], y, str(i + 1), i in ringed)
        for i, (x, y) in enumerate(zip(run.points, run.labels, strict=True))
    )


def run_plane(run: Run, last: Vector | None) -> Plane:
    """The start or, if there is an answer, its last boundary and the points that it fails."""
    if last is None:
        arrow = Arrow(run.start[0], run.start[1], _name(0))
        return Plane(_points(run, ()), (Halfplane(run.start),), (arrow,))
    wrong = [i for i, step in enumerate(run.steps) if agreement(last, step) <= 0]
    return Plane(_points(run, wrong), (Halfplane(tuple(last), role="answer"),))


@lru_cache(maxsize=64)
def step_pictures(run: Run) -> tuple[str, ...]:
    """Addresses of embedded images, all at one scale: one for each update, then the result."""
    updates = run.updates()
    if run.dimension != 2 or len(updates) > MOST_PICTURES:
        return ()
    planes = [
        Plane(
            _points(run, [position]),
            (Halfplane(old),),
            (
                Arrow(old[0], old[1], _name(number)),
                Arrow(new[0], new[1], start=(old[0], old[1]), role="fault"),
                Arrow(new[0], new[1], _name(number + 1), role="answer"),
            ),
        )
        for number, (_, position, old, new) in enumerate(updates)
    ]
    last = updates[-1].after
    final = Arrow(last[0], last[1], _name(len(updates)))
    planes.append(Plane(_points(run, ()), (Halfplane(last),), (final,)))
    # An arrow of length 0 draws nothing, but keeps its place in view.
    weights = [run.start, *(update.after for update in updates)]
    frame = tuple(Arrow(w[0], w[1], start=(w[0], w[1])) for w in weights)
    drawings = (plane_svg(replace(one, arrows=one.arrows + frame, size=_SIZE)) for one in planes)
    return tuple(
        f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}" for svg in drawings
    )
