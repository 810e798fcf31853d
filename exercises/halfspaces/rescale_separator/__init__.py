"""Follow the proof that separation is a linear program, in numbers: there and back again."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Halfplane, Plane
from shatterproof.exercises.halfspaces._samples import (
    on_a_line,
    sample_facts,
    sample_plane,
    slips,
    values_along,
)
from shatterproof.generators.halfspaces.given_halfspaces import HalfspaceSettings
from shatterproof.generators.halfspaces.rescale_separator import SampleWithSeparator, draw
from shatterproof.graders.halfspaces.rescale_separator import gap, grade
from shatterproof.graders.witnesses import largest
from shatterproof.reference.halfspaces import dot
from shatterproof.reference.rescaling import lowest_positive, normalised, rescaled


def _solve(sample: SampleWithSeparator) -> Answer:
    q, p = gap(sample)
    u_prime, unit = (q + p) / 2, normalised(sample.w)
    # A larger γ would leave nothing of w/γ at four decimals.
    gamma = min((p - q) / 2, 100 * largest(sample.w))
    return {
        "u_prime": u_prime,
        "gamma": gamma,
        "v": rescaled(sample.w, u_prime, gamma),
        "w_hat": [round(entry, 6) for entry in unit],
        "u_hat": round(lowest_positive(unit, sample.points, sample.labels), 6),
    }


def _whole_gap(sample: SampleWithSeparator, right: Answer) -> Answer:
    q, p = gap(sample)
    return {"gamma": p - q, "v": rescaled(sample.w, right["u_prime"], p - q)}


def _threshold_normalised(sample: SampleWithSeparator, right: Answer) -> Answer:
    length = dot(sample.w, normalised(sample.w))
    return {"u_hat": round(right["u_prime"] / length, 6)}


def _fair(sample: SampleWithSeparator) -> bool:
    """The gap is too narrow to hit by luck, and neither u′ = 0 nor γ = 1 will do."""
    q, p = gap(sample)
    return p - q <= max(map(abs, sample.w)) and p - q != 2 and not q <= 0 <= p


def _figure(sample: SampleWithSeparator, answer: Answer) -> Plane | None:
    sides = [Halfplane(sample.w, sample.u, name="u")]
    if "u_prime" in answer:
        sides.append(Halfplane(sample.w, answer["u_prime"], "answer", "u′"))
    return sample_plane(sample, *sides)


def _edge_cases(settings: HalfspaceSettings) -> list[SampleWithSeparator]:
    """A narrow gap, a threshold that touches no point, and repeated points."""
    d = settings.dimension
    w = [-3] + [0] * (d - 1)
    return [
        on_a_line(SampleWithSeparator, d, [0, Fraction(1, 8)], [1, -1], w=w, u=0),
        on_a_line(SampleWithSeparator, d, [1, 5], [1, -1], w=w, u=-4),
        on_a_line(SampleWithSeparator, d, [-2, -2, 3, 3], [1, 1, -1, -1], w=w, u=6),
    ]


PLACE = 50
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SampleWithSeparator,
    settings=HalfspaceSettings,
    generator=draw,
    fields=lambda sample: (
        Field("u_prime", optional=True),
        Field("gamma", optional=True),
        Field("v", shape=(sample.dimension + 1,), optional=True, rounding="decimals"),
        Field("w_hat", shape=(sample.dimension,), optional=True, rounding="decimals"),
        Field("u_hat", optional=True, rounding="decimals"),
    ),
    solver=_solve,
    grader=grade,
    mistakes=slips(
        _solve,
        grade,
        {
            "threshold-not-moved": lambda sample, _: {"u_prime": sample.u},
            "gamma-is-gap": _whole_gap,
            "threshold-not-scaled": lambda _, right: {"v": (*right["v"][:-1], right["u_prime"])},
            "whole-v-normalised": lambda _, right: {"w_hat": normalised(right["v"])[:-1]},
            "threshold-normalised": _threshold_normalised,
        },
    ),
    fair=_fair,
    facts=sample_facts,
    working=lambda sample: {
        "values": values_along(sample, sample.w),
        "q": gap(sample)[0],
        "p": gap(sample)[1],
        "square": dot(sample.w, sample.w),
    },
    figure=_figure,
    function=FunctionMode("rescale", ("points", "labels", "w", "u"), _edge_cases),
)
