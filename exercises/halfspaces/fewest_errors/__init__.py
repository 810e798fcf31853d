"""Find a halfspace of least training error on a sample that is not separable."""

from collections.abc import Callable

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake
from shatterproof.exercises.halfspaces._samples import (
    hyperplane_figure,
    on_a_line,
    quick_fits,
    sample_facts,
    separable_edge_cases,
    values_along,
)
from shatterproof.generators.halfspaces.fewest_errors import NoisySettings, SmallSample, draw
from shatterproof.graders.halfspaces.fewest_errors import grade
from shatterproof.reference.fewest_errors import best_halfspace, fewest_errors
from shatterproof.reference.halfspaces import dot, negated
from shatterproof.reference.separability import Separator


def _solve(sample: SmallSample) -> Answer:
    best = best_halfspace(sample.points, sample.labels)
    return {"w": best.w, "u": best.u}


def _slip(code: str, change: Callable[[SmallSample, Separator], Answer]) -> Mistake[SmallSample]:
    def answer(sample: SmallSample) -> Answer | None:
        slipped = change(sample, best_halfspace(sample.points, sample.labels))
        findings = grade(sample, **slipped).findings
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


def _edge_cases(settings: NoisySettings) -> list[SmallSample]:
    return [
        on_a_line(SmallSample, settings.dimension, [2, 2, 2], [1, -1, -1]),
        on_a_line(SmallSample, settings.dimension, range(6), [-1, -1, 1, -1, 1, 1]),
        *separable_edge_cases(SmallSample, settings.dimension),
    ]


PLACE = 80
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SmallSample,
    settings=NoisySettings,
    generator=draw,
    fields=lambda sample: (Field("w", shape=(sample.dimension,)), Field("u")),
    solver=_solve,
    grader=grade,
    mistakes=(
        _slip("flipped-sign", lambda _, best: {"w": negated(best.w), "u": -best.u}),
        _slip("sign-of-u", lambda _, best: {"w": best.w, "u": -best.u}),
        _slip("negative-on-boundary", _through_a_negative),
    ),
    fair=_fair,
    shortcuts=quick_fits(),
    facts=sample_facts,
    working=lambda sample: {
        "values": values_along(sample, _solve(sample)["w"]),
        "wrong": [i + 1 for i in fewest_errors(sample.points, sample.labels)],
    },
    figure=lambda sample, answer: hyperplane_figure(sample, answer, exact=True),
    function=FunctionMode("fewest_errors", ("points", "labels"), _edge_cases),
)
