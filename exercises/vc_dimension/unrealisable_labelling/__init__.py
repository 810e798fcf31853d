"""Find a dependence among d + 2 points, and a labelling that no halfspace gives them."""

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
from shatterproof.generators.vc_dimension.unrealisable_labelling import (
    DependenceSettings,
    TooManyPoints,
    draw,
)
from shatterproof.graders.vc_dimension.unrealisable_labelling import grade
from shatterproof.reference.affine_dependence import (
    affine_dependences,
    impossible_labels,
    linear_dependences,
    with_bias,
)
from shatterproof.reference.halfspaces import Vector
from shatterproof.reference.separability import Separator, separate


def _with_its_signs(a: Vector) -> Answer:
    return {"a": a, "labels": impossible_labels(a)}


def _solve(question: TooManyPoints) -> Answer:
    return _with_its_signs(affine_dependences(question.points)[0])


def _without_bias(question: TooManyPoints) -> Answer | None:
    found = [a for a in linear_dependences(question.points) if sum(a)]
    return _with_its_signs(found[0]) if found else None


def _coefficient_not_moved(question: TooManyPoints) -> Answer | None:
    a = affine_dependences(question.points)[0]
    j = next(j for j, entry in enumerate(a) if entry)
    return _with_its_signs((*a[:j], -a[j], *a[j + 1 :])) if any(question.points[j]) else None


def _alternating(question: TooManyPoints) -> Answer | None:
    """What works for the corners of a square, taken in order."""
    labels = [(-1) ** i for i in range(len(question.points))]
    realisable = isinstance(separate(question.points, labels), Separator)
    return {**_solve(question), "labels": labels} if realisable else None


def _figure(question: TooManyPoints, answer: Answer) -> Plane | None:
    """With an answer: its labels, and a half-plane that gives them if there is one."""
    if question.dimension != 2:
        return None
    labels = answer.get("labels")
    points = tuple(
        Point(x, y, labels[i] if labels else None, str(i + 1))
        for i, (x, y) in enumerate(question.points)
    )
    found = separate(question.points, labels) if labels else None
    return Plane(points, (Halfplane(found.w, found.u),) if isinstance(found, Separator) else ())


def _edge_cases(settings: DependenceSettings) -> list[TooManyPoints]:
    d = settings.dimension
    corners = [[int(i == j) for j in range(d)] for i in range(-1, d)]
    cases = [
        [*corners, corners[1]],
        [[2 * entry for entry in corners[1]], *corners],
        [[i * (j + 1) for j in range(d)] for i in range(d + 2)],
        [[1] * d] * (d + 2),
    ]
    return [TooManyPoints.model_validate({"points": points}) for points in cases]


PLACE = 50
EXERCISE = Exercise(
    file=__file__,
    shared=["_perceptron"],
    instance=TooManyPoints,
    settings=DependenceSettings,
    generator=draw,
    fields=lambda question: (
        Field("a", shape=(len(question.points),), optional=True),
        Field("labels", "label", (len(question.points),), optional=True),
    ),
    solver=_solve,
    grader=grade,
    mistakes=(
        Mistake("bias-forgotten", _without_bias),
        Mistake("moved-term", _coefficient_not_moved),
        Mistake("zero-dependence", lambda question: _with_its_signs([0] * len(question.points))),
        Mistake("labelling-realisable", _alternating),
    ),
    facts=lambda question: {"d": question.dimension},
    working=lambda question: {"equations": list(zip(*with_bias(question.points), strict=True))},
    figure=_figure,
    function=FunctionMode("refute", ("points",), _edge_cases),
)
