"""Solve the VC inequality for the sample size."""

from fractions import Fraction

from shatterproof.authoring import Exercise, Field, FunctionMode, Texts
from shatterproof.core.exercise import Answer
from shatterproof.exercises.bounds.numeric import FORMULA_SLIPS, shown, slip_mistakes
from shatterproof.generators.vc_inequality import DeviationSettings, draw_required_sample
from shatterproof.graders.vc_inequality import grade_size, size_target
from shatterproof.instances.vc_inequality import RequiredSample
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
    return {"shown": shown, "thumb_omega": Fraction(thumb_omega)}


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


EXERCISE = Exercise(
    name="sample-size",
    topic="bounds",
    texts=Texts.beside(__file__, "numeric", "vc_inequality"),
    instance=RequiredSample,
    settings=DeviationSettings,
    generator=draw_required_sample,
    fields=lambda given: [Field("n", "integer", rounding="significant")],
    solver=solve,
    grader=grade_size,
    mistakes=slip_mistakes(
        (*FORMULA_SLIPS, "confidence-for-delta", "rule-of-thumb"), "n", size_target, solve
    ),
    fair=lambda given: size_target(given).is_fair(),
    facts=facts,
    working=working,
    function=FunctionMode("sample_size", ("vc_dimension", "epsilon", "delta"), edge_cases),
    closed_form={"n": 1},
)
