"""Solve the VC inequality for the sample size."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode
from shatterproof.exercises.bounds._numeric import FORMULA_SLIPS, slip_mistakes
from shatterproof.generators.bounds.sample_size import RequiredSample, draw
from shatterproof.generators.bounds.vc_inequality import DeviationSettings
from shatterproof.graders.bounds.sample_size import grade, size_target
from shatterproof.reference.vc_inequality import (
    generalization_bound,
    log_term,
    sample_size,
    sample_size_steps,
)


def solve(given: RequiredSample) -> Answer:
    return {"n": sample_size(given.vc_dimension, given.epsilon, given.delta, given.growth)}


def facts(given: RequiredSample) -> Answer:
    d = given.vc_dimension
    thumb_omega = generalization_bound(10 * d, d, given.delta, given.growth)
    return {"thumb_omega": Fraction(thumb_omega)}


def working(given: RequiredSample) -> Answer:
    d, delta, growth = given.vc_dimension, given.delta, given.growth
    sizes = sample_size_steps(d, given.epsilon, delta, growth)
    logs = [Fraction(log_term(n, d, delta, growth)) for n in sizes]
    return {"steps": list(zip(sizes, logs, [*sizes[1:], sizes[-1]], strict=True))}


def edge_cases(settings: DeviationSettings) -> list[RequiredSample]:
    """A small answer, an answer in the billions, and an m(2N) that no float holds."""
    return [
        RequiredSample(
            vc_dimension=d, epsilon=epsilon, delta=Fraction(1, 10), growth=settings.growth
        )
        for d, epsilon in ((1, Fraction(9, 10)), (3, Fraction(1, 2000)), (100, Fraction(1, 10)))
    ]


PLACE = 30
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric", "_vc_inequality"],
    instance=RequiredSample,
    settings=DeviationSettings,
    generator=draw,
    fields=lambda given: [Field("n", "integer", rounding="significant")],
    solver=solve,
    grader=grade,
    mistakes=slip_mistakes(
        (*FORMULA_SLIPS, "confidence-for-delta", "rule-of-thumb"), "n", size_target, solve
    ),
    fair=lambda given: size_target(given).is_fair(),
    facts=facts,
    working=working,
    function=FunctionMode("sample_size", ("vc_dimension", "epsilon", "delta"), edge_cases),
    closed_form={"n": 1},
)
