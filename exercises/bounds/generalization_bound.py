"""Solve the VC inequality for the deviation."""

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
from shatterproof.generators.vc_inequality import SampleSettings, draw_generalization_bound
from shatterproof.graders.vc_inequality import epsilon_target, grade_epsilon
from shatterproof.instances.vc_inequality import GeneralizationBound
from shatterproof.reference.vc_inequality import generalization_bound, log_term


def solve(given: GeneralizationBound) -> Answer:
    omega = generalization_bound(given.n, given.vc_dimension, given.delta, given.growth)
    return {"epsilon": written(omega)}


def working(given: GeneralizationBound) -> Answer:
    return {
        **growth_working(given.growth, given.n, given.vc_dimension),
        "log_term": Fraction(log_term(given.n, given.vc_dimension, given.delta, given.growth)),
    }


def edge_cases(settings: SampleSettings) -> list[GeneralizationBound]:
    """The smallest VC dimension, N below the VC dimension, and an m(2N) that no float holds."""
    return [
        GeneralizationBound(n=n, vc_dimension=d, delta=Fraction(1, 10), growth=settings.growth)
        for n, d in ((100, 1), (4, 6), (10**6, 100))
    ]


EXERCISE = Exercise(
    name="generalization-bound",
    topic="bounds",
    texts=Texts.beside(__file__, "numeric", "vc_inequality"),
    instance=GeneralizationBound,
    settings=SampleSettings,
    generator=draw_generalization_bound,
    fields=lambda given: [Field("epsilon", rounding="significant")],
    solver=solve,
    grader=grade_epsilon,
    mistakes=slip_mistakes(
        (*FORMULA_SLIPS, "confidence-for-delta"), "epsilon", epsilon_target, solve
    ),
    fair=lambda given: epsilon_target(given).is_fair(),
    facts=lambda given: {"shown": shown},
    working=working,
    function=FunctionMode("generalization_bound", ("n", "vc_dimension", "delta"), edge_cases),
    closed_form={"epsilon": 1},
)
