"""Find any halfspace that classifies a separable sample correctly."""

import math
from fractions import Fraction
from typing import Any

from shatterproof.authoring import Exercise, Field, FunctionMode, Mistake, Texts
from shatterproof.exercises.halfspaces.samples import (
    hyperplane_figure,
    sample_facts,
    separable_edge_cases,
    values_along,
)
from shatterproof.generators.separable_samples import SeparableSettings, separable_sample
from shatterproof.graders.hyperplanes import grade_hyperplane, is_accepted, near_miss_limit, overlap
from shatterproof.instances.samples import SeparableSample
from shatterproof.reference.halfspaces import Rational, Vector, class_bounds, negated, one_norm
from shatterproof.reference.separability import Separator, separate


def _separator(sample: SeparableSample) -> Separator:
    found = separate(sample.points, sample.labels)
    assert isinstance(found, Separator)
    return found


def _if_rejected(sample: SeparableSample, w: Vector, u: Rational | None) -> dict[str, Any] | None:
    return None if u is None or is_accepted(sample, w, u) else {"w": w, "u": u}


def _flipped(sample: SeparableSample) -> dict[str, Any] | None:
    right = _separator(sample)
    return {"w": negated(right.w), "u": -right.u} if len(set(sample.labels)) == 2 else None


def _bias_for_threshold(sample: SeparableSample) -> dict[str, Any] | None:
    right = _separator(sample)
    if overlap(sample, right.w, -right.u) <= near_miss_limit(sample, right.w):
        return None
    return {"w": right.w, "u": -right.u}


def _through_a_negative(sample: SeparableSample) -> dict[str, Any] | None:
    w = _separator(sample).w
    return _if_rejected(sample, w, class_bounds(w, sample.points, sample.labels)[0])


def _two_decimals(sample: SeparableSample) -> dict[str, Any] | None:
    whole = _separator(sample).w
    w = [entry / one_norm(whole) for entry in whole]
    _, p = class_bounds(w, sample.points, sample.labels)
    if p is None:
        return None
    u = Fraction(math.floor(100 * p) + 1, 100)
    return _if_rejected(sample, w, u) if u - p <= near_miss_limit(sample, w) else None


def _working(sample: SeparableSample) -> dict[str, Any]:
    w = _separator(sample).w
    q, p = class_bounds(w, sample.points, sample.labels)
    return {"values": values_along(sample, w), "q": q, "p": p}


EXERCISE = Exercise(
    name="separating-hyperplane",
    topic="halfspaces",
    texts=Texts.beside(__file__, "samples"),
    instance=SeparableSample,
    settings=SeparableSettings,
    generator=separable_sample,
    fields=lambda sample: (
        Field("w", shape=(sample.dimension,), rounding="decimals"),
        Field("u", rounding="decimals"),
    ),
    solver=lambda sample: {"w": _separator(sample).w, "u": _separator(sample).u},
    grader=grade_hyperplane,
    mistakes=(
        Mistake("flipped-sign", _flipped),
        Mistake("sign-of-u", _bias_for_threshold),
        Mistake("negative-on-boundary", _through_a_negative),
        Mistake("near-miss", _two_decimals),
        Mistake("zero-w", lambda sample: _if_rejected(sample, [0] * sample.dimension, 0)),
    ),
    facts=sample_facts,
    working=_working,
    figure=hyperplane_figure,
    function=FunctionMode(
        "separate",
        ("points", "labels"),
        lambda settings: separable_edge_cases(SeparableSample, settings.dimension),
    ),
)
