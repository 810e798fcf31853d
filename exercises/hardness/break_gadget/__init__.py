"""Refute a faulty version of the reduction with a counterexample."""

from functools import partial

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Shortcut
from shatterproof.exercises.hardness._formulas import formula_facts
from shatterproof.generators.hardness.break_gadget import (
    MAX_ADDITIONS,
    FaultyGadget,
    GadgetSettings,
    draw,
)
from shatterproof.graders.hardness.break_gadget import grade
from shatterproof.reference.gadgets import best_weights, gadget_correct
from shatterproof.reference.max_sat import count_satisfied, solve
from shatterproof.reference.reduction import alpha, signs


def _point(a: int, b: int) -> str:
    terms = [("+" if c > 0 else "-") + f" s_{i} e_{i} " for c, i in ((a, "i"), (b, "j")) if c]
    return "".join(terms).removeprefix("+").strip()


def _facts(given: FaultyGadget) -> Answer:
    rows = [(_point(a, b), label, copies) for a, b, label, copies in given.gadget]
    return {**formula_facts(given), "rows": rows, "limit": MAX_ADDITIONS}


def _working(given: FaultyGadget) -> Answer:
    formula, w = given.counterexample()
    best = solve(given.variables, formula)
    return {
        "added": formula[len(given.clauses) :],
        "per_clause": [gadget_correct(given.gadget, w, (clause,)) for clause in formula],
        "read_off": alpha(w),
        "satisfied": count_satisfied(alpha(w), formula),
        "best": best,
        "sound_count": gadget_correct(given.gadget, signs(best.assignment), formula),
    }


def _nothing_added(given: FaultyGadget) -> Answer | None:
    if given.counterexample().formula == given.clauses:
        return None
    w = best_weights(given.gadget, given.variables, given.clauses)
    return {"formula": given.clauses, "w": w}


def _any_poor_weights(given: FaultyGadget) -> Answer | None:
    """Weights whose α fails the first clause, with no thought for their being optimal."""
    w = [1] * given.variables
    for literal in given.clauses[0]:
        w[abs(literal) - 1] = -1 if literal > 0 else 1
    if given.counterexample().formula == given.clauses:
        return None
    best = best_weights(given.gadget, given.variables, given.clauses)
    counts = {gadget_correct(given.gadget, one, given.clauses) for one in (w, best)}
    return {"formula": given.clauses, "w": w} if len(counts) > 1 else None


def _only_the_added(given: FaultyGadget) -> Answer | None:
    formula, w = given.counterexample()
    added = formula[len(given.clauses) :]
    return {"formula": added, "w": w} if 0 < len(added) < len(given.clauses) else None


def _repeating(weight: int, given: FaultyGadget) -> Answer:
    return {"formula": given.clauses + given.clauses[:1] * 3, "w": [weight] * given.variables}


PLACE = 60
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=FaultyGadget,
    settings=GadgetSettings,
    generator=draw,
    fields=lambda given: [
        Field("formula", "integer", (None, 2)),
        Field("w", "number", (given.variables,)),
    ],
    solver=lambda given: given.counterexample()._asdict(),
    grader=grade,
    mistakes=[
        Mistake("alpha-optimal", _nothing_added),
        Mistake("w-not-optimal", _any_poor_weights),
        Mistake("clauses-left-out", _only_the_added),
    ],
    shortcuts=[
        Shortcut("zero weights, first clause repeated", partial(_repeating, 0)),
        Shortcut("negative weights, first clause repeated", partial(_repeating, -1)),
    ],
    facts=_facts,
    working=_working,
    function=FunctionMode("break_gadget", ("variables", "clauses", "gadget")),
)
