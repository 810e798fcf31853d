"""The case analysis of the reduction's proof, on one clause."""

from typing import Any

from shatterproof.authoring import Exercise, Field, FunctionMode, Mistake, Texts
from shatterproof.generators.reduction_weights import CaseSettings, clause_cases
from shatterproof.graders.clause_cases import case_table, grade_cases, slipped_columns
from shatterproof.instances.reduction_weights import ClauseCases
from shatterproof.reference.reduction import clause_product, literal_point


def _fields(cases: ClauseCases) -> list[Field]:
    count = len(cases.weights)
    return [
        Field("positive", "bit", (count,), optional=True),
        Field("negatives", "integer", (count,), optional=True),
        Field("assignments", "bit", (count, cases.variables), optional=True),
        Field("satisfied", "bit", (count,), optional=True),
    ]


def _slip(code: str) -> Mistake[ClauseCases]:
    def answer(cases: ClauseCases) -> dict[str, Any] | None:
        columns = slipped_columns(cases)[code]
        return {**case_table(cases), **columns} if columns else None

    return Mistake(code, answer)


def _edge_cases(settings: CaseSettings) -> list[ClauseCases]:
    weights = [[0, 0], [0, -1], [-1, 0], [0.5, 0.5], [0.5, -0.5]]
    return [
        ClauseCases.model_validate({"variables": 2, "clause": clause, "weights": weights})
        for clause in ([1, 2], [-2, 1], [-1, -2])
    ]


EXERCISE = Exercise(
    name="clause-cases",
    topic="hardness",
    texts=Texts.beside(__file__, "formulas"),
    instance=ClauseCases,
    settings=CaseSettings,
    generator=clause_cases,
    fields=_fields,
    solver=case_table,
    grader=grade_cases,
    mistakes=[
        _slip("boundary-negative"),
        _slip("copies-counted-once"),
        _slip("always-four"),
        _slip("alpha-at-zero"),
        _slip("classified-as-satisfied"),
        _slip("satisfied-as-classified"),
    ],
    facts=lambda cases: {"n": cases.variables},
    working=lambda cases: {
        "point": literal_point(cases.variables, cases.clause),
        "products": [clause_product(w, cases.clause) for w in cases.weights],
    },
    function=FunctionMode("clause_cases", ("clause", "weights"), _edge_cases),
)
