"""Weigh training error against VC dimension."""

from collections.abc import Sequence
from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Shortcut
from shatterproof.exercises.bounds._numeric import FORMULA_SLIPS, slipped, written
from shatterproof.generators.bounds.choose_model import ModelChoice, ModelSettings, draw
from shatterproof.graders.bounds.choose_model import best_models, bound_targets, grade
from shatterproof.graders.tolerance import TOLERANCE
from shatterproof.reference.vc_inequality import log_term

_OWN_SLIPS = ("confidence-for-delta", "training-error-forgotten")


def fields(given: ModelChoice) -> list[Field]:
    return [
        Field("bounds", shape=(len(given.vc_dimensions),), optional=True, rounding="significant"),
        Field("best", "integer", optional=True),
    ]


def solve(given: ModelChoice) -> Answer:
    bounds = [written(target.right) for target in bound_targets(given)]
    return {"bounds": bounds, "best": best_models(given)[0]}


def fair(given: ModelChoice) -> bool:
    """The winner leads by 1%."""
    targets = bound_targets(given)
    bounds = sorted(Fraction(target.right) for target in targets)
    return (
        bounds[0] * Fraction(101, 100) < bounds[1]
        and bounds[-1] < 1
        # The training error crowds the slips together. Four digits still tell the nearest one.
        and all(target.is_fair(slip_gap=TOLERANCE) for target in targets)
    )


def working(given: ModelChoice) -> Answer:
    rows = []
    for d, error, target in zip(
        given.vc_dimensions, given.training_errors, bound_targets(given), strict=True
    ):
        bound = Fraction(target.right)
        log = Fraction(log_term(given.n, d, given.delta, given.growth))
        rows.append((log, bound - error, bound))
    return {"rows": rows}


def slip_throughout(code: str, given: ModelChoice) -> Answer | None:
    values = [slipped(target, code) for target in bound_targets(given)]
    if all(value is None for value in values):
        return None
    solution = solve(given)
    pairs = zip(values, solution["bounds"], strict=True)
    return {**solution, "bounds": [right if value is None else value for value, right in pairs]}


def chosen_by(given: ModelChoice, scores: Sequence[Fraction | int]) -> Answer | None:
    best = scores.index(min(scores)) + 1
    return None if best in best_models(given) else {**solve(given), "best": best}


def from_zero(given: ModelChoice) -> Answer | None:
    best, *tied = best_models(given)
    return None if tied else {**solve(given), "best": best - 1}


def by_training_error(given: ModelChoice) -> Answer:
    errors = given.training_errors
    return {"bounds": errors, "best": errors.index(min(errors)) + 1}


def edge_cases(settings: ModelSettings) -> list[ModelChoice]:
    """The most complex model wins; two models tie; and m(2N) fits into no float."""
    return [
        ModelChoice(
            n=n,
            vc_dimensions=dimensions,
            training_errors=tuple(Fraction(error, 100) for error in percent),
            delta=Fraction(1, 20),
            growth=settings.growth,
        )
        for n, dimensions, percent in (
            (10**6, (1, 4), (30, 0)),
            (5000, (9, 3, 3), (10, 12, 12)),
            (10**6, (100, 10, 1), (0, 2, 25)),
        )
    ]


PLACE = 40
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric", "_vc_inequality"],
    instance=ModelChoice,
    settings=ModelSettings,
    generator=draw,
    fields=fields,
    solver=solve,
    grader=grade,
    mistakes=[
        *Mistake.each(slip_throughout, *FORMULA_SLIPS, *_OWN_SLIPS),
        Mistake("lowest-training-error", lambda given: chosen_by(given, given.training_errors)),
        Mistake("counted-from-zero", from_zero),
        Mistake("simplest-model", lambda given: chosen_by(given, given.vc_dimensions)),
    ],
    shortcuts=[
        Shortcut("training errors for bounds", by_training_error),
    ],
    fair=fair,
    working=working,
    function=FunctionMode(
        "choose_model", ("n", "vc_dimensions", "training_errors", "delta"), edge_cases
    ),
)
