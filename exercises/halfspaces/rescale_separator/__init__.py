"""Follow the proof that separation is a linear program, in numbers: there and back again."""

from fractions import Fraction
from functools import partial
from itertools import count

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Halfplane, Plane, Shortcut
from shatterproof.exercises.halfspaces._samples import (
    on_a_line,
    sample_facts,
    sample_plane,
    slips,
    values_along,
)
from shatterproof.generators.halfspaces.rescale_separator import (
    RescaleSettings,
    SampleWithSeparator,
    draw,
)
from shatterproof.graders.halfspaces.rescale_separator import grade, lowest_positive
from shatterproof.reference.halfspaces import Vector, dot
from shatterproof.reference.rescaling import normalised, rescaled
from shatterproof.reference.rounding import largest


def _u_hat(sample: SampleWithSeparator, unit: Vector) -> Fraction:
    """To six decimals, or to as many as the data needs."""
    decimals = next(k for k in count(6) if sample.spacing * 10**k >= 1000)
    return round(lowest_positive(sample, unit), decimals)


def _solve(sample: SampleWithSeparator) -> Answer:
    q, p = sample.gap
    u_prime, unit = (q + p) / 2, sample.unit
    # A larger γ would leave nothing of w/γ at four decimals.
    gamma = (p - q) / 2 if sample.widest else min((p - q) / 2, 100 * largest(sample.w))
    return {
        "u_prime": u_prime,
        "gamma": gamma,
        "v": rescaled(sample.w, u_prime, gamma),
        "w_hat": [round(entry, 6) for entry in unit],
        "u_hat": _u_hat(sample, unit),
    }


def _whole_gap(sample: SampleWithSeparator, right: Answer) -> Answer:
    q, p = sample.gap
    return {"gamma": p - q, "v": rescaled(sample.w, right["u_prime"], p - q)}


def _threshold_normalised(sample: SampleWithSeparator, right: Answer) -> Answer:
    length = dot(sample.w, sample.unit)
    return {"u_hat": round(right["u_prime"] / length, 6)}


def _just_below(step: Fraction, sample: SampleWithSeparator) -> Answer:
    u_prime = sample.u - step
    v = rescaled(sample.w, u_prime, step)
    return {**_solve(sample), "u_prime": u_prime, "gamma": step, "v": v}


def _fair(sample: SampleWithSeparator) -> bool:
    """Neither u′ = 0 nor γ = 1 will do."""
    q, p = sample.gap
    return p - q != 2 and not q <= 0 <= p


def _figure(sample: SampleWithSeparator, answer: Answer) -> Plane | None:
    sides = [Halfplane(sample.w, sample.u, name="u")]
    if "u_prime" in answer:
        sides.append(Halfplane(sample.w, answer["u_prime"], "answer", "u′"))
    return sample_plane(sample, *sides)


def _edge_cases(settings: RescaleSettings) -> list[SampleWithSeparator]:
    """A narrow gap, a threshold that touches no point, and repeated points."""
    d = settings.dimension
    given = {"w": [-3] + [0] * (d - 1), "widest": settings.widest or None}
    return [
        on_a_line(SampleWithSeparator, d, [0, Fraction(1, 8)], [1, -1], u=0, **given),
        on_a_line(SampleWithSeparator, d, [1, 5], [1, -1], u=-4, **given),
        on_a_line(SampleWithSeparator, d, [-2, -2, 3, 3], [1, 1, -1, -1], u=6, **given),
    ]


PLACE = 50
EXERCISE = Exercise(
    file=__file__,
    shared=["_samples"],
    instance=SampleWithSeparator,
    settings=RescaleSettings,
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
    shortcuts=[
        Shortcut(f"u′ = u − {step} and γ = {step}", partial(_just_below, Fraction(step)))
        for step in ("1/1000", "1/2", "1", "5")
    ],
    fair=_fair,
    facts=sample_facts,
    working=lambda sample: {
        "values": values_along(sample, sample.w),
        "q": sample.gap[0],
        "p": sample.gap[1],
        "square": dot(sample.w, sample.w),
    },
    figure=_figure,
    function=FunctionMode("rescale", ("points", "labels", "w", "u"), _edge_cases),
)
