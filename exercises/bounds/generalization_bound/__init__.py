"""Solve the VC inequality for the deviation."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode
from shatterproof.exercises.bounds._numeric import (
    FORMULA_SLIPS,
    growth_working,
    slip_mistakes,
    written,
)
from shatterproof.generators.bounds.generalization_bound import (
    GeneralizationBound,
    SampleSettings,
    draw,
)
from shatterproof.graders.bounds.generalization_bound import epsilon_target, grade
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


PLACE = 20
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric", "_vc_inequality"],
    instance=GeneralizationBound,
    settings=SampleSettings,
    generator=draw,
    fields=lambda given: [Field("epsilon", rounding="significant")],
    solver=solve,
    grader=grade,
    mistakes=slip_mistakes(
        (*FORMULA_SLIPS, "confidence-for-delta"), "epsilon", epsilon_target, solve
    ),
    fair=lambda given: epsilon_target(given).is_fair(),
    working=working,
    function=FunctionMode("generalization_bound", ("n", "vc_dimension", "delta"), edge_cases),
    closed_form={"epsilon": 1},
)
