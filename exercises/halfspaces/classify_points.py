"""Evaluate a halfspace on a sample, with points on its boundary, and give its training error."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from shatterproof.authoring import Exercise, Field, FunctionMode, Halfplane, Mistake, Plane, Texts
from shatterproof.exercises.halfspaces.samples import (
    halfspace_edge_cases,
    sample_facts,
    sample_plane,
    values_along,
)
from shatterproof.generators.given_halfspaces import ClassifySettings, sample_to_classify
from shatterproof.graders.classify_points import (
    disagreements,
    grade_classification,
    slipped_predictions,
)
from shatterproof.instances.samples import SampleWithHalfspace
from shatterproof.reference.halfspaces import misclassified, predictions


def _answer(sample: SampleWithHalfspace, labels: tuple[int, ...]) -> dict[str, Any]:
    error = Fraction(len(disagreements(labels, sample.labels)), len(labels))
    return {"predictions": labels, "error": error}


def _solve(sample: SampleWithHalfspace) -> dict[str, Any]:
    return _answer(sample, predictions(sample.w, sample.u, sample.points))


def _slip(code: str) -> Mistake[SampleWithHalfspace]:
    def answer(sample: SampleWithHalfspace) -> dict[str, Any] | None:
        slips = slipped_predictions(sample)
        rivals = [_solve(sample)["predictions"], sample.labels, *slips.values()]
        return _answer(sample, slips[code]) if rivals.count(slips[code]) == 1 else None

    return Mistake(code, answer)


def _count(sample: SampleWithHalfspace) -> dict[str, Any] | None:
    right = _solve(sample)
    count = right["error"] * len(sample.points)
    return None if count == right["error"] else {**right, "error": count}


def _accuracy(sample: SampleWithHalfspace) -> dict[str, Any] | None:
    right = _solve(sample)
    accuracy = 1 - right["error"]
    if accuracy in (right["error"], right["error"] * len(sample.points)):
        return None
    return {**right, "error": accuracy}


def _figure(sample: SampleWithHalfspace, answer: Mapping[str, Any]) -> Plane | None:
    """The boundary would show every prediction, so it appears once they are all right."""
    if answer.get("predictions") != _solve(sample)["predictions"]:
        return sample_plane(sample)
    return sample_plane(sample, Halfplane(sample.w, sample.u))


EXERCISE = Exercise(
    name="classify-points",
    topic="halfspaces",
    texts=Texts.beside(__file__, "samples"),
    instance=SampleWithHalfspace,
    settings=ClassifySettings,
    generator=sample_to_classify,
    fields=lambda sample: (
        Field("predictions", "label", (len(sample.points),), optional=True),
        Field("error", optional=True, rounding="significant"),
    ),
    solver=_solve,
    grader=grade_classification,
    mistakes=(
        _slip("boundary-negative"),
        _slip("sign-of-u"),
        _slip("flipped-inequality"),
        Mistake("error-count", _count),
        Mistake("accuracy", _accuracy),
    ),
    facts=sample_facts,
    working=lambda sample: {
        "values": values_along(sample, sample.w),
        "wrong": [i + 1 for i in misclassified(sample.w, sample.u, sample.points, sample.labels)],
    },
    figure=_figure,
    function=FunctionMode(
        "evaluate",
        ("points", "labels", "w", "u"),
        lambda settings: halfspace_edge_cases(settings.dimension),
    ),
)
