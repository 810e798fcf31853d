"""Both sides of the symmetrization lemma, on a problem small enough to enumerate."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode
from shatterproof.exercises.bounds._numeric import slip_mistakes, written
from shatterproof.generators.bounds.ghost_sample import GhostSample, GhostSettings, draw
from shatterproof.graders.bounds.ghost_sample import (
    WEIGHTS,
    grade,
    p_a_target,
    p_b_target,
    smallest_n_target,
)
from shatterproof.reference.symmetrization import (
    chance_beyond,
    error_law,
    ghost_threshold,
    true_deviation,
    true_errors,
)

FIELDS = (
    Field("p_b", optional=True, rounding="significant"),
    Field("p_a", optional=True, rounding="significant"),
    Field("smallest_n", "integer", optional=True, rounding="significant"),
)


def solve(given: GhostSample) -> Answer:
    return {
        "p_b": written(p_b_target(given).right),
        "p_a": written(p_a_target(given).right),
        "smallest_n": smallest_n_target(given).right,
    }


def fair(given: GhostSample) -> bool:
    """Also no deviation lies on a threshold, where a right program in floats could go astray."""
    if _has_tie(given) or not smallest_n_target(given).is_fair():
        return False
    targets = (aim(given) for aim in (p_b_target, p_a_target))
    return all(0 < target.right < 1 and target.is_fair() for target in targets)


def _has_tie(given: GhostSample) -> bool:
    rates = [Fraction(k, given.n) for k in range(given.n + 1)]
    errors = true_errors(given.probabilities, given.error_table)
    return given.epsilon / 2 in rates or any(
        abs(rate - error) == given.epsilon for rate in rates for error in errors
    )


def working(given: GhostSample) -> Answer:
    n, epsilon = given.n, given.epsilon
    errors = true_errors(given.probabilities, given.error_table)
    law = error_law(given.probabilities, given.error_table, n)
    rows = [
        (
            counts,
            chance,
            true_deviation({counts: chance}, errors, n, epsilon) > 0,
            chance_beyond(law, counts, n * epsilon / 2),
        )
        for counts, chance in law.items()
    ]
    return {
        "true_errors": errors,
        "rows": rows,
        "p_b": Fraction(p_b_target(given).right),
        "p_a": Fraction(p_a_target(given).right),
        "threshold": Fraction(ghost_threshold(epsilon)),
    }


def edge_cases(settings: GhostSettings) -> list[GhostSample]:
    """One hypothesis on one draw; a hypothesis that never errs; and a repeated hypothesis."""
    shared = {"probabilities": ("1/4", "3/4"), "epsilon": "0.45"}
    return [
        GhostSample.model_validate({**shared, "error_table": table, "n": n})
        for table, n in (([[1, 0]], 1), ([[0, 0]], 2), ([[0, 1], [0, 1], [1, 1]], 3))
    ]


PLACE = 50
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric"],
    instance=GhostSample,
    settings=GhostSettings,
    generator=draw,
    fields=lambda given: FIELDS,
    solver=solve,
    grader=grade,
    mistakes=[
        *slip_mistakes(("equally-likely", "complement"), "p_b", p_b_target, solve),
        *slip_mistakes(
            ("wrong-threshold", "probabilities-added", "one-hypothesis", "rounded-too-coarsely"),
            "p_a",
            p_a_target,
            solve,
        ),
        *slip_mistakes(
            ("two-forgotten", "rounded-down", "log-base-10", "square-forgotten"),
            "smallest_n",
            smallest_n_target,
            solve,
        ),
    ],
    fair=fair,
    working=working,
    function=FunctionMode(
        "ghost_sample", ("probabilities", "error_table", "n", "epsilon"), edge_cases
    ),
    closed_form=WEIGHTS,
)
