"""Derive the union bound for a finite class, and solve it for N, ε or δ."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Shortcut
from shatterproof.exercises.bounds._numeric import slip_mistakes, written
from shatterproof.generators.pac_learning.finite_class_bound import (
    BoundSettings,
    FiniteClass,
    draw,
)
from shatterproof.graders.pac_learning.finite_class_bound import bound_target, grade
from shatterproof.graders.pac_learning.slips import catches_every_slip
from shatterproof.reference.finite_classes import log_term, size_threshold

_SLIPS = (
    "union-forgotten",
    "other-case",
    "log-base-10",
    "log-base-2",
    "log-taken-twice",
    "two-added",
    "square-added",
    "confidence-for-delta",
    "delta-multiplied",
    "sharper-bound",
    "rounded-down",
    "one-sided",
    "square-forgotten",
    "exponent-halved",
    "epsilon-halved",
    "complement",
    "percent",
)


def _solve(given: FiniteClass) -> Answer:
    return {"value": written(given.solved())}


def _threshold(given: FiniteClass) -> Fraction | None:
    if given.epsilon and given.delta:
        return Fraction(size_threshold(given.case, given.hypotheses, given.epsilon, given.delta))
    return None


def _fair(given: FiniteClass) -> bool:
    """Rounding N to the nearest number always shows, and rounding it to four digits never harms."""
    threshold = _threshold(given)
    if threshold and not Fraction(6, 100) < threshold % 1 < Fraction(44, 100):
        return False
    return catches_every_slip(bound_target(given))


def _facts(given: FiniteClass) -> Answer:
    large = bound_target(given).right >= 1000
    return {"unknown": given.unknown, "realisable": given.case == "realisable", "large": large}


def _working(given: FiniteClass) -> Answer:
    log = log_term(given.case, given.hypotheses, given.delta) if given.delta else 0
    return {"log": Fraction(log), "exact": _threshold(given) or Fraction(given.solved())}


def _echo(given: FiniteClass) -> Answer:
    if given.epsilon and given.delta:
        return {"value": round(10 / given.epsilon)}
    return {"value": given.epsilon or given.delta}


def _edge_cases(settings: BoundSettings) -> list[FiniteClass]:
    """Two hypotheses, and more than a 64-bit integer holds."""
    cases = [
        {"hypotheses": 2, "n": 5, "epsilon": "0.5", "delta": "0.5"},
        {"hypotheses": 3**50, "n": 8000, "epsilon": "0.07", "delta": "1e-6"},
    ]
    return [
        FiniteClass.model_validate({**case, "case": settings.case, settings.unknown: None})
        for case in cases
    ]


PLACE = 40
EXERCISE = Exercise(
    file=__file__,
    shared=["../bounds/_numeric"],
    instance=FiniteClass,
    settings=BoundSettings,
    generator=draw,
    fields=lambda given: [
        Field("value", "integer" if given.unknown == "n" else "number", rounding="significant")
    ],
    solver=_solve,
    grader=grade,
    mistakes=slip_mistakes(_SLIPS, "value", bound_target, _solve),
    shortcuts=[Shortcut("a given number, or 10/ε", _echo)],
    fair=_fair,
    facts=_facts,
    working=_working,
    function=FunctionMode(
        "finite_class_bound", ("hypotheses", "n", "epsilon", "delta"), _edge_cases
    ),
    closed_form={"value": 1},
)
