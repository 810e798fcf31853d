"""Off the sample, a learner is only as good as what is known about the target."""

from collections.abc import Callable
from fractions import Fraction

from shatterproof.authoring import (
    Answer,
    Exercise,
    Field,
    FunctionMode,
    Mistake,
    Plane,
    Point,
    Shortcut,
)
from shatterproof.exercises.bounds._numeric import slip_mistakes
from shatterproof.generators.pac_learning.no_free_lunch import LunchSettings, PartlySeen, draw
from shatterproof.graders.pac_learning.no_free_lunch import (
    grade,
    mean_all_target,
    mean_known_target,
    slipped_targets,
)
from shatterproof.graders.pac_learning.slips import catches_every_slip
from shatterproof.reference.off_sample import positive_share, worst_target


def _solve(given: PartlySeen) -> Answer:
    return {
        "target": worst_target(given.labels, given.predicted),
        "mean_all": mean_all_target(given).right,
        "mean_known": mean_known_target(given).right,
    }


def _working(given: PartlySeen) -> Answer:
    points = enumerate(zip(given.probabilities, given.labels, given.predicted, strict=True), 1)
    rows = [(x, p, guess) for x, (p, label, guess) in points if not label]
    return {
        "rows": rows,
        "share": positive_share(given.labels, given.positives),
        "said": {y: sum(p for _, p, guess in rows if guess == y) for y in (1, -1)},
    }


def _figure(given: PartlySeen, answer: Answer) -> Plane:
    """The sample or, once there is one, the student's target with the point that feedback names."""
    target = answer.get("target", given.labels)
    verdict = grade(given, target=answer.get("target"), mean_all=None, mean_known=None)
    named = {finding.facts.get("x") for finding in verdict.findings}
    points = (
        Point(x, 0, label or None, "S" if seen and "target" in answer else "", x in named)
        for x, (label, seen) in enumerate(zip(target, given.labels, strict=True), 1)
    )
    return Plane(tuple(points), number_line=True)


def _slipped_target(code: str, given: PartlySeen) -> Answer | None:
    solved, target = _solve(given), slipped_targets(given)[code]
    return None if target == solved["target"] else {**solved, "target": target}


def _filled_with(label: Callable[[PartlySeen, int], int]) -> Callable[[PartlySeen], Answer]:
    def answer(given: PartlySeen) -> Answer:
        target = [seen or label(given, x) for x, seen in enumerate(given.labels)]
        return {"target": target, "mean_all": Fraction(1, 2), "mean_known": Fraction(1, 2)}

    return answer


def _edge_cases(settings: LunchSettings) -> list[PartlySeen]:
    """A single new point; a sample of one class; and knowledge that leaves one target."""
    cases = [((1, 0, -1, -1), 1), ((0, 1, 1, 0, 1), 4), ((0, -1, 0, 1, 0, 0, -1, 0), 6)]
    return [
        PartlySeen.model_validate(
            {
                "probabilities": [Fraction(1, len(labels))] * len(labels),
                "labels": labels,
                "positives": positives,
                "neighbours": settings.neighbours,
            }
        )
        for labels, positives in cases
    ]


PLACE = 50
EXERCISE = Exercise(
    file=__file__,
    shared=["../bounds/_numeric"],
    instance=PartlySeen,
    settings=LunchSettings,
    generator=draw,
    fields=lambda given: [
        Field("target", "label", (len(given.labels),), optional=True),
        Field("mean_all", optional=True, rounding="significant"),
        Field("mean_known", optional=True, rounding="significant"),
    ],
    solver=_solve,
    grader=grade,
    mistakes=[
        *Mistake.each(
            _slipped_target,
            "hypothesis-for-target",
            "sample-flipped-too",
            "tie-to-the-right",
            "one-neighbour",
        ),
        *slip_mistakes(
            ("conditional", "equally-likely", "worst-for-mean", "sample-for-rest", "sum-for-mean"),
            "mean_all",
            mean_all_target,
            _solve,
        ),
        *slip_mistakes(
            (
                "knowledge-unused",
                "shares-swapped",
                "share-of-domain",
                "sample-not-subtracted",
                "prediction-ignored",
                "tie-in-mean",
                "percent",
            ),
            "mean_known",
            mean_known_target,
            _solve,
        ),
    ],
    shortcuts=[
        Shortcut("+1 off the sample, and ½", _filled_with(lambda given, x: 1)),
        Shortcut("−1 off the sample, and ½", _filled_with(lambda given, x: -1)),
        Shortcut("alternating labels, and ½", _filled_with(lambda given, x: 1 - x % 2 * 2)),
    ],
    fair=lambda given: all(
        catches_every_slip(aim(given)) for aim in (mean_all_target, mean_known_target)
    ),
    working=_working,
    figure=_figure,
    function=FunctionMode("no_free_lunch", ("probabilities", "labels", "positives"), _edge_cases),
)
