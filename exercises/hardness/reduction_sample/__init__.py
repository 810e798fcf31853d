"""Turn a formula into the reduction's labelled sample."""

from collections import Counter
from collections.abc import Callable

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Mistake
from shatterproof.exercises.hardness._formulas import awkward_formulas, formula_facts
from shatterproof.generators.hardness.reduction_sample import FormulaToReduce, SampleSettings, draw
from shatterproof.graders.hardness.reduction_sample import grade
from shatterproof.reference.reduction import POINTS_PER_CLAUSE, Point, labelled_sample

Sample = list[tuple[Point, int]]


def _sample(formula: FormulaToReduce) -> Sample:
    return labelled_sample(formula.variables, formula.clauses)


def _answer(sample: Sample) -> Answer:
    return {"points": [point for point, _ in sample], "labels": [label for _, label in sample]}


def _slip(code: str, change: Callable[[Sample], Sample]) -> Mistake[FormulaToReduce]:
    def answer(formula: FormulaToReduce) -> Answer | None:
        sample = _sample(formula)
        return None if change(sample) == sample else _answer(change(sample))

    return Mistake(code, answer)


def _keeping(*places: int) -> Callable[[Sample], Sample]:
    """Of each clause's nine points, those at these places."""
    return lambda sample: [row for k, row in enumerate(sample) if k % POINTS_PER_CLAUSE in places]


def _without_negations(sample: Sample) -> Sample:
    return [(tuple(map(abs, point)) if label > 0 else point, label) for point, label in sample]


def _working(formula: FormulaToReduce) -> Answer:
    uses = Counter(abs(literal) for clause in formula.clauses for literal in clause)
    return {"uses": [uses[i] for i in range(1, formula.variables + 1)]}


PLACE = 20
EXERCISE = Exercise(
    file=__file__,
    shared=["_formulas"],
    instance=FormulaToReduce,
    settings=SampleSettings,
    generator=draw,
    fields=lambda formula: [
        Field("points", "integer", (None, formula.variables)),
        Field("labels", "label", (None,)),
    ],
    solver=lambda formula: _answer(_sample(formula)),
    grader=grade,
    mistakes=[
        _slip("deduplicated", lambda sample: list(dict.fromkeys(sample))),
        _slip("eight-points", _keeping(*range(8))),
        _slip("single-copies", _keeping(0, 1, 3, 5, 7)),
        _slip("negation-ignored", _without_negations),
        _slip("labels-swapped", lambda sample: [(point, -label) for point, label in sample]),
    ],
    facts=formula_facts,
    working=_working,
    function=FunctionMode(
        "reduction", ("variables", "clauses"), lambda settings: awkward_formulas(FormulaToReduce)
    ),
)
