"""Find an assignment that satisfies as many clauses as possible."""

from shatterproof.authoring import Answer, Exercise, FunctionMode, Mistake, Shortcut
from shatterproof.exercises.hardness._formulas import (
    assignment_field,
    awkward_formulas,
    formula_facts,
    optimum_working,
)
from shatterproof.generators.hardness.max_e2_sat import FormulaToSolve, MaxSatSettings, draw
from shatterproof.graders.hardness.max_e2_sat import grade
from shatterproof.reference.max_sat import climb, complement, count_satisfied, majority_vote


def _slipped(code: str, formula: FormulaToSolve) -> Answer | None:
    n, clauses = formula.variables, formula.clauses
    swapped, majority = complement(formula.best_assignment()), majority_vote(n, clauses)
    climbed = (climb(start, clauses) for start in ((0,) * n, (1,) * n, majority, swapped))
    tried = {"negations-swapped": [swapped], "majority-vote": [majority]}.get(code, climbed)
    worse = (one for one in tried if count_satisfied(one, clauses) < formula.most_satisfied())
    return next(({"assignment": one} for one in worse), None)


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
    mistakes=Mistake.each(_slipped, "negations-swapped", "majority-vote", "local-optimum"),
    shortcuts=[
        Shortcut("majority vote", lambda f: {"assignment": majority_vote(f.variables, f.clauses)})
    ],
    facts=formula_facts,
    working=optimum_working,
    function=FunctionMode(
        "max_e2_sat", ("variables", "clauses"), lambda settings: awkward_formulas(FormulaToSolve)
    ),
)
