"""What the exercises on labelled samples share: facts for their texts, figures, edge cases."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from shatterproof.authoring import Answer, Halfplane, Mistake, Plane, Point, Shortcut, Verdict
from shatterproof.generators.halfspaces.given_halfspaces import SampleWithHalfspace
from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.graders.halfspaces.separating_hyperplane import is_accepted
from shatterproof.reference.halfspaces import Rational, Vector, dot, misclassified
from shatterproof.reference.quick_fits import (
    Hyperplane,
    between_means,
    least_squares,
    tuned_least_squares,
)

SampleT = TypeVar("SampleT", bound=Sample)
MAX_NAMED_POINTS = 30


def sample_facts(sample: Sample) -> Answer:
    return {"d": sample.dimension, "m": len(sample.points)}


def values_along(sample: Sample, w: Vector) -> list[Fraction]:
    return [dot(w, x) for x in sample.grid or sample.points]


def slips(
    solver: Callable[[SampleT], Answer],
    grader: Callable[..., Verdict],
    changes: Mapping[str, Callable[[SampleT, Answer], Answer]],
) -> list[Mistake[SampleT]]:
    """For each code, the solution with some fields changed, wherever that makes it wrong."""

    def answer(code: str, sample: SampleT) -> Answer | None:
        right = solver(sample)
        slipped = {**right, **changes[code](sample, right)}
        return None if grader(sample, **slipped).score == 1 else slipped

    return Mistake.each(answer, *changes)


def quick_fits(**rest: object) -> list[Shortcut[Any]]:
    """`w` and `u` from a formula that never looks for a separator, with `rest` beside them."""

    def answer(fit: Callable[..., Hyperplane], sample: Sample) -> Answer:
        w, u = fit(sample.grid or sample.points, sample.labels)
        return {"w": w, "u": u, **rest}

    fits = {
        "least squares": least_squares,
        "least squares, with the threshold moved": tuned_least_squares,
        "midway between the means": between_means,
    }
    return [Shortcut(name, partial(answer, fit)) for name, fit in fits.items()]


def sample_plane(
    sample: Sample, *halfplanes: Halfplane, flagged: Collection[int] = ()
) -> Plane | None:
    if sample.dimension > 2:
        return None
    named, ringed = len(sample.points) <= MAX_NAMED_POINTS, set(flagged)
    points = tuple(
        Point(x[0], x[1] if x[1:] else 0, y, str(i + 1) if named else "", i in ringed)
        for i, (x, y) in enumerate(zip(sample.points, sample.labels, strict=True))
    )
    return Plane(points, halfplanes, number_line=sample.dimension == 1)


def hyperplane_figure(sample: Sample, answer: Answer, *, exact: bool = False) -> Plane | None:
    """The sample with the student's `w` and `u`, and a ring round each misclassified point."""
    if sample.dimension > 2 or "w" not in answer or "u" not in answer:
        return draggable(sample_plane(sample))
    w, u = answer["w"], answer["u"]
    wrong = misclassified(w, u, sample.points, sample.labels)
    flagged = wrong if exact or (wrong and not is_accepted(sample, w, u)) else ()
    return draggable(sample_plane(sample, Halfplane(w, u, "answer"), flagged=flagged))


def draggable(plane: Plane | None) -> Plane | None:
    return plane if plane is None or plane.number_line else replace(plane, draggable=("w", "u"))


def on_a_line(
    kind: type[SampleT],
    dimension: int,
    steps: Iterable[Rational],
    labels: Sequence[int],
    **rest: object,
) -> SampleT:
    """A sample at the given multiples of (1, −2, 3, …)."""
    points = [[step * (i + 1) * (-1) ** i for i in range(dimension)] for step in steps]
    return kind.model_validate({"points": points, "labels": labels, **rest}).as_issued()


def separable_edge_cases(kind: type[SampleT], dimension: int) -> list[SampleT]:
    return [
        on_a_line(kind, dimension, [0, 1], [-1, 1]),
        on_a_line(kind, dimension, [0, 1], [1, -1]),
        on_a_line(kind, dimension, [-2, -2, 1, 3, 3], [1, 1, 1, -1, -1]),
        on_a_line(kind, dimension, [100, 101, 102, 103], [-1, -1, 1, 1]),
        on_a_line(kind, dimension, [-1, 0, 2], [1, 1, 1]),
        on_a_line(kind, dimension, [-1, 0, 2], [-1, -1, -1]),
    ]


def halfspace_edge_cases(dimension: int) -> list[SampleWithHalfspace]:
    """On the boundary, through the origin, with no error and with nothing but errors."""
    w = [2] + [0] * (dimension - 1)
    return [
        on_a_line(SampleWithHalfspace, dimension, [1], [1], w=w, u=2),
        on_a_line(SampleWithHalfspace, dimension, [-1, 0, 1], [1, -1, -1], w=w, u=0),
        on_a_line(SampleWithHalfspace, dimension, [-2, -2, 3], [1, -1, 1], w=w, u=-4),
    ]
