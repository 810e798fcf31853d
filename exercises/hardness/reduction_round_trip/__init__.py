"""From a formula to a best halfspace on its sample, and back to an assignment."""

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Shortcut
from shatterproof.exercises.hardness._formulas import (
    assignment_field,
    awkward_formulas,
    formula_facts,
    optimum_working,
)
from shatterproof.generators.hardness.max_e2_sat import FormulaToSolve, draw
from shatterproof.generators.hardness.reduction_round_trip import RoundTripSettings
from shatterproof.graders.hardness.reduction_counts import miscounts
from shatterproof.graders.hardness.reduction_round_trip import grade
from shatterproof.reference.max_sat import complement, majority_vote
from shatterproof.reference.reduction import Weights, alpha, count_correct, signs


def _answer(formula: FormulaToSolve, w: Weights) -> Answer:
    return {"w": w, "correct": count_correct(w, formula.clauses), "assignment": alpha(w)}


def _solve(formula: FormulaToSolve) -> Answer:
    return _answer(formula, signs(formula.best_assignment()))


def _miscount(code: str, formula: FormulaToSolve) -> Answer | None:
    solution = _solve(formula)
    count = miscounts(solution["w"], formula.clauses).get(code)
    return None if count is None else {**solution, "correct": count}


def _bits_as_weights(formula: FormulaToSolve) -> Answer | None:
    bits = formula.best_assignment()
    if all(bits[abs(literal) - 1] for clause in formula.clauses for literal in clause):
        return None
    return {**_solve(formula), "w": bits}


def _alpha_inverted(formula: FormulaToSolve) -> Answer:
    return {**_solve(formula), "assignment": complement(formula.best_assignment())}


PLACE = 50
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=FormulaToSolve,
    settings=RoundTripSettings,
    generator=draw,
    fields=lambda formula: [
        Field("w", "number", (formula.variables,)),
        Field("correct", "integer", optional=True),
        assignment_field(formula, optional=True),
    ],
    solver=_solve,
    grader=grade,
    mistakes=[
        Mistake("zero-weight", _bits_as_weights),
        *Mistake.each(
            _miscount,
            "negatives-forgotten",
            "copies-counted-once",
            "errors-counted",
            "all-negatives-counted",
            "boundary-negative",
        ),
        Mistake("alpha-inverted", _alpha_inverted),
    ],
    shortcuts=[
        Shortcut(
            "majority vote", lambda f: _answer(f, signs(majority_vote(f.variables, f.clauses)))
        )
    ],
    facts=formula_facts,
    working=optimum_working,
    function=FunctionMode(
        "round_trip", ("variables", "clauses"), lambda settings: awkward_formulas(FormulaToSolve)
    ),
)
