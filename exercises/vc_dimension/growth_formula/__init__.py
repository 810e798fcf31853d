"""Give the growth function of a class as a formula in N."""

from shatterproof.authoring import Answer, Exercise, Field, Mistake, Shortcut
from shatterproof.generators.vc_dimension.growth_formula import (
    FormulaSettings,
    HypothesisClass,
    draw,
)
from shatterproof.graders.vc_dimension.growth_formula import grade, slips


def _field(given: HypothesisClass) -> Field:
    forbidden = ("sum", "product") if given.family == "short-intervals" else ()
    return Field("growth", "formula", variables=("N",), forbidden=forbidden)


def _answer(text: str, given: HypothesisClass) -> Answer:
    return {"growth": str(given.formula(text))}


def _slipped(code: str, given: HypothesisClass) -> Answer | None:
    formulas = slips(given).get(code)
    return _answer(formulas[0], given) if formulas else None


def _working(given: HypothesisClass) -> Answer:
    size = max(given.dimension + 1, given.sizes[0])
    value = given.growth.evaluate({"N": size})
    return {
        "formula": given.growth.latex,
        "dimension": given.dimension,
        "size": size,
        "at_size": f"2^{{{size}}} - {2**size - value}" if value > 10**6 else value,
    }


PLACE = 25
EXERCISE = Exercise(
    file=__file__,
    instance=HypothesisClass,
    settings=FormulaSettings,
    generator=draw,
    fields=lambda given: [_field(given)],
    solver=lambda given: {"growth": str(given.growth)},
    grader=grade,
    mistakes=Mistake.each(
        _slipped,
        "constant-forgotten",
        "length-ignored",
        "ends-ignored",
        "exactly-k",
        "starts-miscounted",
        "length-miscounted",
        "all-labellings",
        "bound-for-value",
    ),
    shortcuts=[
        Shortcut("2^N", lambda given: _answer("2^N", given)),
        Shortcut("Sauer's sum up to k", lambda given: _answer("sum(C(N, i), i, 0, k)", given)),
        Shortcut("the formula for one interval", lambda given: _answer("C(N + 1, 2) + 1", given)),
        Shortcut("N^k + 1", lambda given: _answer("N^k + 1", given)),
    ],
    facts=lambda given: {"least": given.sizes[0]},
    working=_working,
)
