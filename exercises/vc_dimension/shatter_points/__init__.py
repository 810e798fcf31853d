"""Find weights for given labellings of d + 1 points."""

from collections.abc import Callable, Sequence
from functools import partial

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Halfplane,
    Mistake,
    Plane,
    Point,
)
from shatterproof.exercises.halfspaces._samples import sample_plane
from shatterproof.generators.vc_dimension.shatter_points import (
    PointsToShatter,
    ShatterSettings,
    draw,
)
from shatterproof.graders.vc_dimension.shatter_points import grade, realises
from shatterproof.reference.affine_dependence import interpolating_weights, with_bias
from shatterproof.reference.halfspaces import (
    Vector,
    dot,
    misclassified,
    negated,
    without_denominators,
)


def _weights(question: PointsToShatter, targets: Sequence[Vector]) -> list[Vector]:
    """Whole numbers, so that rounding cannot spoil them however large the points are."""
    return [without_denominators(row) for row in interpolating_weights(question.points, targets)]


def _wrong_rows(question: PointsToShatter, rows: Sequence[Vector]) -> list[int]:
    return [i for i, row in enumerate(rows) if not realises(question.sample(i), row)]


def _rewritten(change: Callable[[Vector], Vector], question: PointsToShatter) -> Answer | None:
    rows = [change(row) for row in _weights(question, question.labellings)]
    # A row that is constant, or has a negative point on its boundary, is told that instead.
    telling = [
        i
        for i in _wrong_rows(question, rows)
        if any(rows[i][1:]) and all(dot(rows[i], x) for x in with_bias(question.points))
    ]
    return {"weights": rows} if telling else None


def _zero_for_negative(question: PointsToShatter) -> Answer | None:
    rows = _weights(question, [[max(y, 0) for y in labels] for labels in question.labellings])
    return {"weights": rows} if any(len(set(y)) == 2 for y in question.labellings) else None


def _figure(question: PointsToShatter, answer: Answer) -> Plane | None:
    """With an answer: its first wrong row, or else its first."""
    if question.dimension != 2:
        return None
    if "weights" not in answer:
        return Plane(tuple(Point(x, y, name=str(i)) for i, (x, y) in enumerate(question.points, 1)))
    wrong = _wrong_rows(question, answer["weights"])
    shown = wrong[0] if wrong else 0
    sample, (bias, *w) = question.sample(shown), answer["weights"][shown]
    flagged = misclassified(w, -bias, sample.points, sample.labels) if wrong else []
    side = Halfplane(tuple(w), -bias, "answer", f"y{shown + 1}")
    return sample_plane(sample, side, flagged=flagged)


def _edge_cases(settings: ShatterSettings) -> list[PointsToShatter]:
    d = settings.dimension
    staircase = [[int(j < i) for j in range(d)] for i in range(d + 1)]
    alternating = [(-1) ** i for i in range(d + 1)]
    cases = [
        (staircase, [[1] * (d + 1), [-1] * (d + 1), alternating]),
        ([[100 + 7 * entry for entry in x] for x in staircase], [alternating]),
    ]
    return [
        PointsToShatter.model_validate({"points": x, "labellings": y}).as_issued() for x, y in cases
    ]


PLACE = 40
EXERCISE = Exercise(
    file=__file__,
    shared=["_perceptron"],
    instance=PointsToShatter,
    settings=ShatterSettings,
    generator=draw,
    fields=lambda question: (
        Field(
            "weights", shape=(len(question.labellings), len(question.points)), rounding="decimals"
        ),
    ),
    solver=lambda question: {"weights": _weights(question, question.labellings)},
    grader=grade,
    mistakes=(
        Mistake("flipped-sign", partial(_rewritten, negated)),
        Mistake("threshold-for-bias", partial(_rewritten, lambda row: (-row[0], *row[1:]))),
        Mistake("bias-last", partial(_rewritten, lambda row: (*row[1:], row[0]))),
        Mistake("negative-on-boundary", _zero_for_negative),
    ),
    facts=lambda question: {"d": question.dimension},
    working=lambda question: {
        "rows": with_bias(question.points),
        "exact": interpolating_weights(question.points, question.labellings),
    },
    figure=_figure,
    function=FunctionMode("shatter", ("points", "labellings"), _edge_cases),
)
