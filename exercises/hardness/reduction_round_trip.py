"""From a formula to a best halfspace on its sample, and back to an assignment."""

from typing import Any

from shatterproof.authoring import Exercise, Field, FunctionMode, Mistake, Texts
from shatterproof.exercises.hardness.formulas import (
    assignment_field,
    awkward_formulas,
    formula_facts,
    optimum_working,
)
from shatterproof.generators.formulas import RoundTripSettings, formula_to_solve
from shatterproof.graders.reduction_counts import grade_round_trip, miscounts
from shatterproof.instances.formulas import FormulaToSolve
from shatterproof.reference.max_sat import complement
from shatterproof.reference.reduction import Weights, alpha, count_correct, signs


def _answer(formula: FormulaToSolve, w: Weights) -> dict[str, Any]:
    return {"w": w, "correct": count_correct(w, formula.clauses), "assignment": alpha(w)}


def _solve(formula: FormulaToSolve) -> dict[str, Any]:
    return _answer(formula, signs(formula.best_assignment()))


def _miscount(code: str) -> Mistake[FormulaToSolve]:
    def answer(formula: FormulaToSolve) -> dict[str, Any] | None:
        solution = _solve(formula)
        count = miscounts(solution["w"], formula.clauses).get(code)
        return None if count is None else {**solution, "correct": count}

    return Mistake(code, answer)


def _bits_as_weights(formula: FormulaToSolve) -> dict[str, Any] | None:
    bits = formula.best_assignment()
    if all(bits[abs(literal) - 1] for clause in formula.clauses for literal in clause):
        return None
    return {**_solve(formula), "w": bits}


def _alpha_inverted(formula: FormulaToSolve) -> dict[str, Any]:
    return {**_solve(formula), "assignment": complement(formula.best_assignment())}


EXERCISE = Exercise(
    name="reduction-round-trip",
    topic="hardness",
    texts=Texts.beside(__file__, "formulas"),
    instance=FormulaToSolve,
    settings=RoundTripSettings,
    generator=formula_to_solve,
    fields=lambda formula: [
        Field("w", "number", (formula.variables,)),
        Field("correct", "integer", optional=True),
        assignment_field(formula, optional=True),
    ],
    solver=_solve,
    grader=grade_round_trip,
    mistakes=[
        Mistake("zero-weight", _bits_as_weights),
        _miscount("negatives-forgotten"),
        _miscount("copies-counted-once"),
        _miscount("errors-counted"),
        _miscount("boundary-negative"),
        Mistake("alpha-inverted", _alpha_inverted),
    ],
    facts=formula_facts,
    working=optimum_working,
    function=FunctionMode(
        "round_trip", ("variables", "clauses"), lambda settings: awkward_formulas(FormulaToSolve)
    ),
)
