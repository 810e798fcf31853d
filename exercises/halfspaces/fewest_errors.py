"""Find a halfspace of least training error on a sample that is not separable."""

from collections.abc import Callable

from shatterproof.authoring import Exercise, Field, FunctionMode, Halfplane, Mistake, Plane, Texts
from shatterproof.core.exercise import Answer
from shatterproof.exercises.halfspaces.samples import (
    draggable,
    on_a_line,
    sample_facts,
    sample_plane,
    separable_edge_cases,
    values_along,
)
from shatterproof.generators.noisy_samples import NoisySettings, noisy_sample
from shatterproof.graders.fewest_errors import grade_fewest_errors
from shatterproof.instances.samples import SmallSample
from shatterproof.reference.fewest_errors import best_halfspace, fewest_errors
from shatterproof.reference.halfspaces import dot, misclassified, negated
from shatterproof.reference.separability import Separator


def _solve(sample: SmallSample) -> Answer:
    best = best_halfspace(sample.points, sample.labels)
    return {"w": best.w, "u": best.u}


def _slip(code: str, change: Callable[[SmallSample, Separator], Answer]) -> Mistake[SmallSample]:
    def answer(sample: SmallSample) -> Answer | None:
        slipped = change(sample, best_halfspace(sample.points, sample.labels))
        findings = grade_fewest_errors(sample, **slipped).findings
        # On the grid, −u may happen to fall on a point, which is another mistake.
        other = code != "negative-on-boundary" and any(
            dot(slipped["w"], x) == slipped["u"] for x in sample.points
        )
        return slipped if findings and not other else None

    return Mistake(code, answer)


def _through_a_negative(sample: SmallSample, best: Separator) -> Answer:
    below = [value for value in values_along(sample, best.w) if value < best.u]
    return {"w": best.w, "u": max(below, default=best.u)}


def _fair(sample: SmallSample) -> bool:
    """Some error is unavoidable, but a constant hypothesis makes more."""
    optimum = len(fewest_errors(sample.points, sample.labels))
    return 0 < optimum < min(sample.labels.count(1), sample.labels.count(-1))


def _figure(sample: SmallSample, answer: Answer) -> Plane | None:
    if "w" not in answer or "u" not in answer:
        return draggable(sample_plane(sample))
    wrong = misclassified(answer["w"], answer["u"], sample.points, sample.labels)
    side = Halfplane(answer["w"], answer["u"], "answer")
    return draggable(sample_plane(sample, side, flagged=wrong))


def _edge_cases(settings: NoisySettings) -> list[SmallSample]:
    return [
        on_a_line(SmallSample, settings.dimension, [2, 2, 2], [1, -1, -1]),
        on_a_line(SmallSample, settings.dimension, range(6), [-1, -1, 1, -1, 1, 1]),
        *separable_edge_cases(SmallSample, settings.dimension),
    ]


EXERCISE = Exercise(
    name="fewest-errors",
    topic="halfspaces",
    texts=Texts.beside(__file__, "samples"),
    instance=SmallSample,
    settings=NoisySettings,
    generator=noisy_sample,
    fields=lambda sample: (Field("w", shape=(sample.dimension,)), Field("u")),
    solver=_solve,
    grader=grade_fewest_errors,
    mistakes=(
        _slip("flipped-sign", lambda _, best: {"w": negated(best.w), "u": -best.u}),
        _slip("sign-of-u", lambda _, best: {"w": best.w, "u": -best.u}),
        _slip("negative-on-boundary", _through_a_negative),
    ),
    fair=_fair,
    facts=sample_facts,
    working=lambda sample: {
        "values": values_along(sample, _solve(sample)["w"]),
        "wrong": [i + 1 for i in fewest_errors(sample.points, sample.labels)],
    },
    figure=_figure,
    function=FunctionMode("fewest_errors", ("points", "labels"), _edge_cases),
)
