"""Evaluate a halfspace on a sample, with points on its boundary, and give its training error."""

from fractions import Fraction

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
from shatterproof.exercises.halfspaces._samples import (
    halfspace_edge_cases,
    sample_facts,
    sample_plane,
    values_along,
)
from shatterproof.generators.halfspaces.classify_points import ClassifySettings, draw
from shatterproof.generators.halfspaces.given_halfspaces import SampleWithHalfspace
from shatterproof.graders.halfspaces.classify_points import (
    disagreements,
    grade,
    slipped_predictions,
)
from shatterproof.reference.halfspaces import misclassified, predictions


def _answer(sample: SampleWithHalfspace, labels: tuple[int, ...]) -> Answer:
    error = Fraction(len(disagreements(labels, sample.labels)), len(labels))
    return {"predictions": labels, "error": error}


def _solve(sample: SampleWithHalfspace) -> Answer:
    return _answer(sample, predictions(sample.w, sample.u, sample.points))


def _slip(code: str, sample: SampleWithHalfspace) -> Answer | None:
    slips = slipped_predictions(sample)
    rivals = [_solve(sample)["predictions"], sample.labels, *slips.values()]
    return _answer(sample, slips[code]) if rivals.count(slips[code]) == 1 else None


def _count(sample: SampleWithHalfspace) -> Answer | None:
    right = _solve(sample)
    count = right["error"] * len(sample.points)
    return None if count == right["error"] else {**right, "error": count}


def _accuracy(sample: SampleWithHalfspace) -> Answer | None:
    right = _solve(sample)
    accuracy = 1 - right["error"]
    if accuracy in (right["error"], right["error"] * len(sample.points)):
        return None
    return {**right, "error": accuracy}


def _figure(sample: SampleWithHalfspace, answer: Answer) -> Plane | None:
    """The boundary would show every prediction, so it appears once they are all right."""
    if answer.get("predictions") != _solve(sample)["predictions"]:
        return sample_plane(sample)
    return sample_plane(sample, Halfplane(sample.w, sample.u))


PLACE = 10
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SampleWithHalfspace,
    settings=ClassifySettings,
    generator=draw,
    fields=lambda sample: (
        Field("predictions", "label", (len(sample.points),), optional=True),
        Field("error", optional=True, rounding="significant"),
    ),
    solver=_solve,
    grader=grade,
    mistakes=(
        *Mistake.each(_slip, "boundary-negative", "sign-of-u", "flipped-inequality"),
        Mistake("error-count", _count),
        Mistake("accuracy", _accuracy),
    ),
    shortcuts=[Shortcut("the labels of the table", lambda sample: _answer(sample, sample.labels))],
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
