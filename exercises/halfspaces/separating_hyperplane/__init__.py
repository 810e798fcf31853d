"""Find any halfspace that classifies a separable sample correctly."""

import math
from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake
from shatterproof.exercises.halfspaces._samples import (
    hyperplane_figure,
    quick_fits,
    sample_facts,
    separable_edge_cases,
    values_along,
)
from shatterproof.generators.halfspaces.separating_hyperplane import (
    SampleToSeparate,
    SeparableSettings,
    draw,
)
from shatterproof.graders.halfspaces.separating_hyperplane import (
    grade,
    is_accepted,
    near_miss_limit,
    overlap,
)
from shatterproof.reference.halfspaces import Rational, Vector, negated, one_norm
from shatterproof.reference.separability import Separator, separate


def _separator(sample: SampleToSeparate) -> Separator:
    found = separate(sample.grid or sample.points, sample.labels)
    assert isinstance(found, Separator)
    return found


def _if_rejected(sample: SampleToSeparate, w: Vector, u: Rational | None) -> Answer | None:
    return None if u is None or is_accepted(sample, w, u) else {"w": w, "u": u}


def _flipped(sample: SampleToSeparate) -> Answer | None:
    right = _separator(sample)
    return {"w": negated(right.w), "u": -right.u} if len(set(sample.labels)) == 2 else None


def _bias_for_threshold(sample: SampleToSeparate) -> Answer | None:
    right = _separator(sample)
    if overlap(sample, right.w, -right.u) <= near_miss_limit(sample, right.w):
        return None
    return {"w": right.w, "u": -right.u}


def _through_a_negative(sample: SampleToSeparate) -> Answer | None:
    w = _separator(sample).w
    return _if_rejected(sample, w, sample.bounds(w)[0])


def _two_decimals(sample: SampleToSeparate) -> Answer | None:
    whole = _separator(sample).w
    w = [entry / one_norm(whole) for entry in whole]
    _, p = sample.bounds(w)
    if p is None:
        return None
    u = Fraction(math.floor(100 * p) + 1, 100)
    return _if_rejected(sample, w, u) if u - p <= near_miss_limit(sample, w) else None


def _working(sample: SampleToSeparate) -> Answer:
    w = _separator(sample).w
    q, p = sample.bounds(w)
    return {"values": values_along(sample, w), "q": q, "p": p}


PLACE = 40
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SampleToSeparate,
    settings=SeparableSettings,
    generator=draw,
    fields=lambda sample: (
        Field("w", shape=(sample.dimension,), rounding="decimals"),
        Field("u", rounding="decimals"),
    ),
    solver=lambda sample: {"w": _separator(sample).w, "u": _separator(sample).u},
    grader=grade,
    mistakes=(
        Mistake("flipped-sign", _flipped),
        Mistake("sign-of-u", _bias_for_threshold),
        Mistake("negative-on-boundary", _through_a_negative),
        Mistake("near-miss", _two_decimals),
        Mistake("zero-w", lambda sample: _if_rejected(sample, [0] * sample.dimension, 0)),
    ),
    shortcuts=quick_fits(),
    facts=sample_facts,
    working=_working,
    figure=hyperplane_figure,
    function=FunctionMode(
        "separate",
        ("points", "labels"),
        lambda settings: separable_edge_cases(SampleToSeparate, settings.dimension),
    ),
)
