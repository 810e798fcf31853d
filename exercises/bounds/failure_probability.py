"""Evaluate the right-hand side of the VC inequality."""

from fractions import Fraction

from shatterproof.authoring import Exercise, Field, FunctionMode, Texts
from shatterproof.core.exercise import Answer
from shatterproof.exercises.bounds.numeric import (
    FORMULA_SLIPS,
    growth_working,
    shown,
    slip_mistakes,
    written,
)
from shatterproof.generators.vc_inequality import DeviationSettings, draw_failure_probability
from shatterproof.graders.vc_inequality import delta_target, grade_delta
from shatterproof.instances.vc_inequality import FailureProbability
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


EXERCISE = Exercise(
    name="failure-probability",
    topic="bounds",
    texts=Texts.beside(__file__, "numeric", "vc_inequality"),
    instance=FailureProbability,
    settings=DeviationSettings,
    generator=draw_failure_probability,
    fields=lambda given: [Field("delta", rounding="significant")],
    solver=solve,
    grader=grade_delta,
    mistakes=slip_mistakes(FORMULA_SLIPS, "delta", delta_target, solve),
    fair=lambda given: delta_target(given).is_fair(),
    facts=lambda given: {"shown": shown},
    working=working,
    function=FunctionMode("failure_probability", ("n", "vc_dimension", "epsilon"), edge_cases),
    closed_form={"delta": 1},
)
