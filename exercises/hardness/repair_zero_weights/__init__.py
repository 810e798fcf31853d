"""Why an optimal w has no zero: improve one that has."""

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake, Shortcut
from shatterproof.exercises.hardness._formulas import formula_facts
from shatterproof.generators.hardness.repair_zero_weights import RepairSettings, ZeroWeights, draw
from shatterproof.graders.hardness.reduction_counts import miscounts
from shatterproof.graders.hardness.repair_zero_weights import grade
from shatterproof.reference.reduction import (
    Weights,
    alpha,
    clause_product,
    correct_negatives,
    count_correct,
    fill_zeros,
    signs,
)


def _answer(given: ZeroWeights, repaired: Weights) -> Answer:
    return {
        "before": count_correct(given.w, given.clauses),
        "repaired": repaired,
        "after": count_correct(repaired, given.clauses),
    }


def _solve(given: ZeroWeights) -> Answer:
    return _answer(given, fill_zeros(given.w))


def _miscount(code: str, given: ZeroWeights) -> Answer | None:
    counts = {
        field: slips[code]
        for field, w in (("before", given.w), ("after", fill_zeros(given.w)))
        if code in (slips := miscounts(w, given.clauses))
    }
    return {**_solve(given), **counts} if counts else None


def _all_to_signs(given: ZeroWeights) -> Answer | None:
    repaired = signs(alpha(given.w))
    return None if repaired == fill_zeros(given.w) else _answer(given, repaired)


def _by_rote(given: ZeroWeights) -> Answer:
    after = 23 * len(given.clauses) // 5
    zeros = sum(not given.w[abs(literal) - 1] for clause in given.clauses for literal in clause)
    return {"before": after - 2 * zeros, "repaired": fill_zeros(given.w), "after": after}


def _working(given: ZeroWeights) -> Answer:
    return {
        stage: [
            {"product": clause_product(w, clause), "negatives": correct_negatives(w, (clause,))}
            for clause in given.clauses
        ]
        for stage, w in (("old", given.w), ("new", fill_zeros(given.w)))
    }


def _edge_cases(settings: RepairSettings) -> list[ZeroWeights]:
    return [
        ZeroWeights.model_validate({"variables": len(w), "clauses": clauses, "w": w})
        for clauses, w in (
            ([[-1, -2]], [0, 0]),
            ([[3, -1], [3, -1], [-3, 4]], [-0.5, 0, 0, -1]),
        )
    ]


PLACE = 40
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=ZeroWeights,
    settings=RepairSettings,
    generator=draw,
    fields=lambda given: [
        Field("before", "integer", optional=True),
        Field("repaired", "number", (given.variables,), optional=True),
        Field("after", "integer", optional=True),
    ],
    solver=_solve,
    grader=grade,
    mistakes=[
        *Mistake.each(
            _miscount,
            "boundary-negative",
            "copies-counted-once",
            "formula-misapplied",
            "errors-counted",
        ),
        Mistake("nonzero-changed", _all_to_signs),
    ],
    shortcuts=[Shortcut("the usual count, 4.6m", _by_rote)],
    facts=formula_facts,
    working=_working,
    function=FunctionMode("repair", ("clauses", "w"), _edge_cases),
)
