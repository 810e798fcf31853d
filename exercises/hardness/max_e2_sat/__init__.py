"""Find an assignment that satisfies as many clauses as possible."""

from shatterproof.authoring import Exercise, FunctionMode, Mistake
from shatterproof.exercises.hardness._formulas import (
    assignment_field,
    awkward_formulas,
    formula_facts,
    optimum_working,
)
from shatterproof.generators.hardness.max_e2_sat import FormulaToSolve, MaxSatSettings, draw
from shatterproof.graders.hardness.max_e2_sat import grade
from shatterproof.reference.max_sat import (
    Assignment,
    climb,
    complement,
    count_satisfied,
    majority_vote,
)


def _first_worse(formula: FormulaToSolve, *candidates: Assignment) -> dict[str, Assignment] | None:
    for assignment in candidates:
        if count_satisfied(assignment, formula.clauses) < formula.most_satisfied():
            return {"assignment": assignment}
    return None


def _negations_swapped(formula: FormulaToSolve) -> dict[str, Assignment] | None:
    return _first_worse(formula, complement(formula.best_assignment()))


def _majority_vote(formula: FormulaToSolve) -> dict[str, Assignment] | None:
    return _first_worse(formula, majority_vote(formula.variables, formula.clauses))


def _stuck_climbing(formula: FormulaToSolve) -> dict[str, Assignment] | None:
    n, clauses = formula.variables, formula.clauses
    starts = (0,) * n, (1,) * n, majority_vote(n, clauses), complement(formula.best_assignment())
    return _first_worse(formula, *(climb(start, clauses) for start in starts))


PLACE = 10
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=FormulaToSolve,
    settings=MaxSatSettings,
    generator=draw,
    fields=lambda formula: [assignment_field(formula)],
    solver=lambda formula: {"assignment": formula.best_assignment()},
    grader=grade,
    mistakes=[
        Mistake("negations-swapped", _negations_swapped),
        Mistake("majority-vote", _majority_vote),
        Mistake("local-optimum", _stuck_climbing),
    ],
    facts=formula_facts,
    working=optimum_working,
    function=FunctionMode(
        "max_e2_sat", ("variables", "clauses"), lambda settings: awkward_formulas(FormulaToSolve)
    ),
)
