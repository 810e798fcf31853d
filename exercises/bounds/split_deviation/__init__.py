"""How far the two halves of a randomly split sample differ: exactly, and by two bounds."""

from collections.abc import Callable
from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode
from shatterproof.exercises.bounds._numeric import slip_mistakes, written
from shatterproof.generators.bounds.split_deviation import RandomSplit, SplitSettings, draw
from shatterproof.graders.bounds.split_deviation import (
    grade,
    hoeffding_target,
    tail_target,
    union_target,
)
from shatterproof.graders.tolerance import Target
from shatterproof.reference.symmetrization import deviating_counts

TARGETS: dict[str, Callable[[RandomSplit], Target]] = {
    "tail": tail_target,
    "hoeffding": hoeffding_target,
    "union": union_target,
}


def solve(given: RandomSplit) -> Answer:
    return {name: written(target(given).right) for name, target in TARGETS.items()}


def fair(given: RandomSplit) -> bool:
    """Also no split lies on the threshold, where a right program in floats could go astray."""
    return (
        (given.epsilon * given.n / 2).denominator > 1
        and tail_target(given).right > Fraction(1, 10**9)
        and all(target(given).is_fair() for target in TARGETS.values())
    )


def working(given: RandomSplit) -> Answer:
    counts = deviating_counts(given.n, given.errors, given.epsilon / 2)
    return {
        "low": [j for j in counts if 2 * j < given.errors],
        **{name: Fraction(target(given).right) for name, target in TARGETS.items()},
    }


def edge_cases(settings: SplitSettings) -> list[RandomSplit]:
    """No errors; more errors than a half holds, with both bounds above 1; and large halves."""
    return [
        RandomSplit(n=n, errors=errors, epsilon=Fraction(percent, 100), dichotomies=7)
        for n, errors, percent in ((50, 0, 70), (5, 7, 50), (300, 250, 31))
    ]


PLACE = 60
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric"],
    instance=RandomSplit,
    settings=SplitSettings,
    generator=draw,
    fields=lambda given: [Field(name, optional=True, rounding="significant") for name in TARGETS],
    solver=solve,
    grader=grade,
    mistakes=[
        *slip_mistakes(
            ("one-sided", "wrong-threshold", "with-replacement", "rounded-too-coarsely"),
            "tail",
            tail_target,
            solve,
        ),
        *slip_mistakes(
            ("two-forgotten", "deviation-not-halved", "pooled-size"),
            "hoeffding",
            hoeffding_target,
            solve,
        ),
        *slip_mistakes(("dichotomies-forgotten", "union-of-tails"), "union", union_target, solve),
    ],
    fair=fair,
    working=working,
    function=FunctionMode("split_deviation", ("n", "errors", "epsilon", "dichotomies"), edge_cases),
)
