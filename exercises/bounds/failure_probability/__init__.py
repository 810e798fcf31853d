"""Evaluate the right-hand side of the VC inequality."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode
from shatterproof.exercises.bounds._numeric import (
    FORMULA_SLIPS,
    growth_working,
    slip_mistakes,
    written,
)
from shatterproof.generators.bounds.failure_probability import FailureProbability, draw
from shatterproof.generators.bounds.vc_inequality import DeviationSettings
from shatterproof.graders.bounds.failure_probability import delta_target, grade
from shatterproof.reference.precision import precise, to_decimal
from shatterproof.reference.vc_inequality import failure_probability, sample_size


def solve(given: FailureProbability) -> Answer:
    delta = failure_probability(given.n, given.vc_dimension, given.epsilon, given.growth)
    return {"delta": written(delta)}


@precise()
def working(given: FailureProbability) -> Answer:
    delta = to_decimal(delta_target(given).right)
    return {
        **growth_working(given.growth, given.n, given.vc_dimension),
        "exponent": given.epsilon**2 * given.n / 8,
        "log_delta": Fraction(delta.ln()),
        "delta": Fraction(delta),
    }


def edge_cases(settings: DeviationSettings) -> list[FailureProbability]:
    """A bound above 1, N below the VC dimension, and an m(2N) that no float holds."""
    epsilon = Fraction(1, 10)
    large = sample_size(100, epsilon, Fraction(1, 100), settings.growth)
    return [
        FailureProbability(n=n, vc_dimension=d, epsilon=epsilon, growth=settings.growth)
        for n, d in ((100, 1), (4, 6), (large, 100))
    ]


PLACE = 10
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric", "_vc_inequality"],
    instance=FailureProbability,
    settings=DeviationSettings,
    generator=draw,
    fields=lambda given: [Field("delta", rounding="significant")],
    solver=solve,
    grader=grade,
    mistakes=slip_mistakes(FORMULA_SLIPS, "delta", delta_target, solve),
    fair=lambda given: delta_target(given).is_fair(),
    working=working,
    function=FunctionMode("failure_probability", ("n", "vc_dimension", "epsilon"), edge_cases),
    closed_form={"delta": 1},
)
