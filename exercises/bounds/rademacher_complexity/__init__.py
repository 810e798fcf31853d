"""Work out a Rademacher complexity exactly, and compare it with Massart's bound."""

from fractions import Fraction

from shatterproof.authoring import Answer, Exercise, Field, FunctionMode, Shortcut
from shatterproof.exercises.bounds._numeric import slip_mistakes, written
from shatterproof.generators.bounds.rademacher_complexity import (
    RademacherSettings,
    ValueTable,
    draw,
)
from shatterproof.graders.bounds.rademacher_complexity import (
    WEIGHTS,
    bound_target,
    complexity_target,
    grade,
)
from shatterproof.graders.tolerance import TOLERANCE, is_close
from shatterproof.reference.halfspaces import dot
from shatterproof.reference.rademacher import correlations, sign_vectors

MOST_ROWS_SHOWN = 16
_COMPLEXITY_SLIPS = (
    "not-divided-by-n",
    "summed-over-signs",
    "nothing-divided",
    "factor-two",
    "absolute-value",
    "absolute-value-doubled",
    "half-the-signs",
    "best-signs",
    "mean-before-maximum",
)
_BOUND_SLIPS = (
    "repeat-counted",
    "log-base-10",
    "log-base-2",
    "two-forgotten",
    "root-forgotten",
    "n-under-root",
    "bound-not-divided",
    "norm-squared",
    "norm-left-out",
    "one-norm",
    "largest-entry",
    "formula-for-signs",
)


def _solve(given: ValueTable) -> Answer:
    return {
        "complexity": complexity_target(given).right,
        "bound": written(bound_target(given).right),
    }


def _is_fair(given: ValueTable) -> bool:
    """No slip earns marks. With signs and bits, some slips of the bound are no slips at all."""
    is_binary = all(abs(entry) <= 1 for row in given.table for entry in row)
    targets = [complexity_target(given)] + ([] if is_binary else [bound_target(given)])
    return not any(
        is_close(slip.value, one.right, 2 * TOLERANCE) for one in targets for slip in one.slips
    )


def _largest_row_mean(given: ValueTable) -> Answer:
    size = len(given.table[0])
    return {**_solve(given), "complexity": max(sum(row) / Fraction(size) for row in given.table)}


def _working(given: ValueTable) -> Answer:
    distinct = list(dict.fromkeys(given.table))
    sums, size = correlations(distinct), len(distinct[0])
    signs = (" ".join("+" if s > 0 else "−" for s in one) for one in sign_vectors(size))
    return {
        "numbers": [given.table.index(row) + 1 for row in distinct],
        "halves": list(zip(signs, sums[: min(len(sums) // 2, MOST_ROWS_SHOWN)], strict=False)),
        "total": sum(map(max, sums)),
        "square": max(dot(row, row) for row in distinct),
    }


def _edge_cases(settings: RademacherSettings) -> list[ValueTable]:
    """One point, every labelling, no negative value, and many equal rows."""
    tables = [[(1,), (0,)], sign_vectors(3), [(1, 0, 1), (0, 0, 1)], [(1, -1)] * 5 + [(1, 1)]]
    return [ValueTable.model_validate({"table": table}) for table in tables]


PLACE = 80
EXERCISE = Exercise(
    file=__file__,
    shared=["_numeric"],
    instance=ValueTable,
    settings=RademacherSettings,
    generator=draw,
    fair=_is_fair,
    fields=lambda given: [Field(name, optional=True, rounding="significant") for name in WEIGHTS],
    solver=_solve,
    grader=grade,
    mistakes=[
        *slip_mistakes(_COMPLEXITY_SLIPS, "complexity", complexity_target, _solve),
        *slip_mistakes(_BOUND_SLIPS, "bound", bound_target, _solve),
    ],
    shortcuts=[
        Shortcut("the largest mean of a row", _largest_row_mean),
        Shortcut("the bound twice", lambda given: dict.fromkeys(WEIGHTS, _solve(given)["bound"])),
    ],
    facts=lambda given: {"N": len(given.table[0])},
    working=_working,
    function=FunctionMode("rademacher", ("table",), _edge_cases),
    closed_form=WEIGHTS,
)
