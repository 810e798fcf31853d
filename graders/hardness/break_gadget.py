"""A counterexample to a gadget is checked from scratch: any formula and any real w may do."""

from fractions import Fraction
from itertools import product

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.break_gadget import MAX_ADDITIONS, FaultyGadget
from shatterproof.generators.hardness.formulas import clause_fault
from shatterproof.reference.gadgets import best_weights, gadget_correct, tally
from shatterproof.reference.max_sat import Clauses, count_satisfied, solve
from shatterproof.reference.reduction import alpha


def grade(given: FaultyGadget, *, formula: Clauses, w: tuple[Fraction, ...]) -> Verdict:
    variables, gadget = given.variables, given.gadget
    for row, clause in enumerate(formula, 1):
        if clause_fault(clause, variables):
            return Verdict.wrong("not-a-clause", row=row)
    if lacking := tally(given.clauses) - tally(formula):
        return Verdict.wrong("clauses-left-out", lacking=list(lacking))
    # Without a limit, one formula that holds every clause would answer a quarter of all variants.
    if (added := len(formula) - len(given.clauses)) > MAX_ADDITIONS:
        return Verdict.wrong("too-many-clauses", added=added)
    correct = gadget_correct(gadget, w, formula)
    gap = gadget_correct(gadget, best_weights(gadget, variables, formula), formula) - correct
    if gap:
        verdict = Verdict.wrong("w-not-optimal", correct=correct, gap=gap)
        corners = product((-1, 1), repeat=variables)
        if correct == max(gadget_correct(gadget, corner, formula) for corner in corners):
            return verdict.noting("only-signs-tried")
        return verdict
    satisfied = count_satisfied(alpha(w), formula)
    if satisfied < solve(variables, formula).satisfied:
        return Verdict.right()
    verdict = Verdict.wrong("alpha-optimal", assignment=alpha(w), satisfied=satisfied)
    return verdict.noting("failing-is-not-enough") if satisfied < len(formula) else verdict
