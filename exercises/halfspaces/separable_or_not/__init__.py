"""Decide whether a sample is separable, and prove it with a separator or a Farkas vector."""

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Plane
from shatterproof.exercises.halfspaces._samples import (
    draggable,
    hyperplane_figure,
    on_a_line,
    quick_fits,
    sample_facts,
    sample_plane,
    separable_edge_cases,
    values_along,
)
from shatterproof.generators.halfspaces.separable_or_not import AnySample, UndecidedSettings, draw
from shatterproof.graders.halfspaces.separable_or_not import class_mean, grade
from shatterproof.reference.halfspaces import negated
from shatterproof.reference.separability import Conflict, separate

_SYNONYMS = {
    "yes": ("ja", "true", "wahr", "1", "y", "j", "separable", "separierbar"),
    "no": ("nein", "false", "falsch", "0", "n", "not separable", "nicht separierbar"),
}


def _fields(sample: AnySample) -> tuple[Field, ...]:
    synonyms = tuple((word, option) for option, words in _SYNONYMS.items() for word in words)
    return (
        Field("separable", "choice", options=("yes", "no"), synonyms=synonyms),
        Field("w", shape=(sample.dimension,), optional=True, rounding="decimals"),
        Field("u", optional=True, rounding="decimals"),
        Field("weights", shape=(len(sample.points),), optional=True),
    )


def _solve(sample: AnySample) -> Answer:
    found = separate(sample.points, sample.labels)
    if isinstance(found, Conflict):
        return {"separable": "no", "w": None, "u": None, "weights": found.weights}
    return {"separable": "yes", "w": found.w, "u": found.u, "weights": None}


def _signed(sample: AnySample) -> Answer | None:
    right = _solve(sample)
    if right["weights"] is None:
        return None
    signed = [a * y for a, y in zip(right["weights"], sample.labels, strict=True)]
    return {**right, "weights": signed}


def _flipped(sample: AnySample) -> Answer | None:
    right = _solve(sample)
    if right["w"] is None or len(set(sample.labels)) < 2:
        return None
    return {**right, "w": negated(right["w"]), "u": -right["u"]}


def _zero_w(sample: AnySample) -> Answer | None:
    answer = {"separable": "yes", "w": [0] * sample.dimension, "u": 0}
    return answer if -1 in sample.labels else None


def _working(sample: AnySample) -> Answer:
    found = separate(sample.points, sample.labels)
    if isinstance(found, Conflict):
        mean = class_mean(sample, found.weights, 1)
        return {"used": found.positions, "total": sum(found.weights) // 2, "mean": mean}
    return {"values": values_along(sample, found.w)}


def _figure(sample: AnySample, answer: Answer) -> Plane | None:
    if answer.get("separable") != "no":
        return hyperplane_figure(sample, answer)
    used = [i for i, weight in enumerate(answer.get("weights", ())) if weight]
    return draggable(sample_plane(sample, flagged=used))


def _edge_cases(settings: UndecidedSettings) -> list[AnySample]:
    return [
        on_a_line(AnySample, settings.dimension, [2, 2], [1, -1]),
        on_a_line(AnySample, settings.dimension, [-1, 0, 2], [1, -1, 1]),
        *separable_edge_cases(AnySample, settings.dimension),
    ]


PLACE = 60
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=AnySample,
    settings=UndecidedSettings,
    generator=draw,
    fields=_fields,
    solver=_solve,
    grader=grade,
    mistakes=(
        Mistake("witness-missing", lambda sample: {"separable": _solve(sample)["separable"]}),
        Mistake("zero-w", _zero_w),
        Mistake("zero-weights", lambda s: {"separable": "no", "weights": [0] * len(s.points)}),
        Mistake("signed-weights", _signed),
        Mistake("flipped-sign", _flipped),
    ),
    shortcuts=quick_fits(separable="yes"),
    facts=sample_facts,
    working=_working,
    figure=_figure,
    function=FunctionMode("decide", ("points", "labels"), _edge_cases),
)
