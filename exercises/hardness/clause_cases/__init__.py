"""The case analysis of the reduction's proof, on one clause."""

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake
from shatterproof.generators.hardness.clause_cases import CaseSettings, ClauseCases, draw
from shatterproof.graders.hardness.clause_cases import case_table, grade, slipped_columns
from shatterproof.reference.reduction import clause_product, literal_point


def _fields(cases: ClauseCases) -> list[Field]:
    count = len(cases.weights)
    return [
        Field("positive", "bit", (count,), optional=True),
        Field("negatives", "integer", (count,), optional=True),
        Field("assignments", "bit", (count, cases.variables), optional=True),
        Field("satisfied", "bit", (count,), optional=True),
    ]


def _slip(code: str, cases: ClauseCases) -> Answer | None:
    columns = slipped_columns(cases)[code]
    return {**case_table(cases), **columns} if columns else None


def _edge_cases(settings: CaseSettings) -> list[ClauseCases]:
    weights = [[0, 0], [0, -1], [-1, 0], [0.5, 0.5], [0.5, -0.5]]
    return [
        ClauseCases.model_validate({"variables": 2, "clause": clause, "weights": weights})
        for clause in ([1, 2], [-2, 1], [-1, -2])
    ]


PLACE = 30
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=ClauseCases,
    settings=CaseSettings,
    generator=draw,
    fields=_fields,
    solver=case_table,
    grader=grade,
    mistakes=Mistake.each(
        _slip,
        "boundary-negative",
        "copies-counted-once",
        "always-four",
        "alpha-at-zero",
        "classified-as-satisfied",
        "satisfied-as-classified",
    ),
    facts=lambda cases: {"n": cases.variables},
    working=lambda cases: {
        "point": literal_point(cases.variables, cases.clause),
        "products": [clause_product(w, cases.clause) for w in cases.weights],
    },
    function=FunctionMode("clause_cases", ("clause", "weights"), _edge_cases),
)
