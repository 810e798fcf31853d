"""Why an optimal w has no zero: improve one that has."""

from typing import Any

from shatterproof.authoring import Exercise, Field, FunctionMode, Mistake, Texts
from shatterproof.exercises.hardness.formulas import formula_facts
from shatterproof.generators.reduction_weights import RepairSettings, zero_weights
from shatterproof.graders.reduction_counts import grade_repair, miscounts
from shatterproof.instances.reduction_weights import ZeroWeights
from shatterproof.reference.reduction import (
    Weights,
    alpha,
    clause_product,
    correct_negatives,
    count_correct,
    fill_zeros,
    signs,
)


def _answer(given: ZeroWeights, repaired: Weights) -> dict[str, Any]:
    return {
        "before": count_correct(given.w, given.clauses),
        "repaired": repaired,
        "after": count_correct(repaired, given.clauses),
    }


def _solve(given: ZeroWeights) -> dict[str, Any]:
    return _answer(given, fill_zeros(given.w))


def _miscount(code: str) -> Mistake[ZeroWeights]:
    def answer(given: ZeroWeights) -> dict[str, Any] | None:
        counts = {
            field: slips[code]
            for field, w in (("before", given.w), ("after", fill_zeros(given.w)))
            if code in (slips := miscounts(w, given.clauses))
        }
        return {**_solve(given), **counts} if counts else None

    return Mistake(code, answer)


def _all_to_signs(given: ZeroWeights) -> dict[str, Any] | None:
    repaired = signs(alpha(given.w))
    return None if repaired == fill_zeros(given.w) else _answer(given, repaired)


def _working(given: ZeroWeights) -> dict[str, Any]:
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


EXERCISE = Exercise(
    name="repair-zero-weights",
    topic="hardness",
    texts=Texts.beside(__file__, "formulas"),
    instance=ZeroWeights,
    settings=RepairSettings,
    generator=zero_weights,
    fields=lambda given: [
        Field("before", "integer", optional=True),
        Field("repaired", "number", (given.variables,), optional=True),
        Field("after", "integer", optional=True),
    ],
    solver=_solve,
    grader=grade_repair,
    mistakes=[
        _miscount("boundary-negative"),
        _miscount("copies-counted-once"),
        _miscount("formula-misapplied"),
        _miscount("errors-counted"),
        Mistake("nonzero-changed", _all_to_signs),
    ],
    facts=formula_facts,
    working=_working,
    function=FunctionMode("repair", ("clauses", "w"), _edge_cases),
)
