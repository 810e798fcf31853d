"""Other gadgets for the reduction, and the search for formulas on which they fail."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import TYPE_CHECKING, NamedTuple

from shatterproof.reference.max_sat import Clause, Clauses
from shatterproof.reference.reduction import Weights

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Gadget = tuple[tuple[int, ...], ...]
"""Rows (a, b, label, copies), each for the point a·s_i·e_i + b·s_j·e_j.

The clause is on the variables i < j, and s is −1 for a negated variable and else +1.
"""

SOUND_GADGET: Gadget = ((1, 1, 1, 1), (1, 0, -1, 2), (-1, 0, -1, 2), (0, 1, -1, 2), (0, -1, -1, 2))
MAX_GADGET_VARIABLES = 5


class Counterexample(NamedTuple):
    formula: Clauses
    w: tuple[int, ...]


def tally(clauses: Clauses) -> Counter[Clause]:
    """How often each clause occurs, written with its lower variable first."""
    return Counter((a, b) if abs(a) < abs(b) else (b, a) for a, b in clauses)


def gadget_correct(gadget: Gadget, w: Weights, clauses: Clauses) -> int:
    """How many points of the gadget's sample `w` classifies correctly."""
    correct = 0
    for clause, times in tally(clauses).items():
        first, second = (w[literal - 1] if literal > 0 else -w[-literal - 1] for literal in clause)
        for a, b, label, copies in gadget:
            correct += times * copies * ((a * first + b * second >= 0) == (label > 0))
    return correct


def best_weights(gadget: Gadget, variables: int, clauses: Clauses) -> tuple[int, ...]:
    """A w that no real vector beats."""
    import numpy as np

    correct = np.zeros(len(_cells(variables)), np.int64)
    for clause, times in tally(clauses).items():
        correct += times * _correct_by_cell(gadget, variables, clause).astype(np.int64)
    return tuple(_cells(variables)[correct.argmax()].tolist())


@lru_cache(maxsize=256)
def find_counterexample(
    gadget: Gadget, variables: int, clauses: Clauses, additions: int
) -> Counterexample | None:
    """Add as few clauses as possible, `additions` at most, so that an optimal w has a poor α(w)."""
    import numpy as np

    kinds = list(_all_clauses(variables))
    cells = _cells(variables)
    alphas = (cells >= 0) @ (1 << np.arange(variables))
    bits = np.arange(1 << variables)[:, None] >> np.arange(variables) & 1
    correct = {kind: _correct_by_cell(gadget, variables, kind) for kind in kinds}
    satisfied = {
        (a, b): ((bits[:, abs(a) - 1] == (a > 0)) | (bits[:, abs(b) - 1] == (b > 0))).astype(int)
        for a, b in kinds
    }
    given = list(tally(clauses).elements())
    given_correct = np.sum([correct[clause] for clause in given], axis=0, dtype=np.int32)
    given_satisfied = np.sum([satisfied[clause] for clause in given], axis=0)
    for count in range(additions + 1):
        for added in combinations_with_replacement(kinds, count):
            points = sum((correct[clause] for clause in added), given_correct)
            values = sum((satisfied[clause] for clause in added), given_satisfied)
            optimal = np.flatnonzero(points == points.max())
            poor = optimal[values[alphas[optimal]] < values.max()]
            if len(poor):
                return Counterexample(clauses + added, tuple(cells[poor[0]].tolist()))
    return None


def _all_clauses(variables: int) -> Iterator[Clause]:
    for i, j in combinations(range(1, variables + 1), 2):
        yield from ((i, j), (i, -j), (-i, j), (-i, -j))


@cache
def _cells(variables: int) -> "NDArray[np.int8]":
    """One w for each way to classify all ±e_i and ±e_i ± e_j, simple ones first.

    Only the signs and the order of the sizes |w_i| matter, so the sizes can be 0 and 1, …, k.
    """
    import numpy as np

    grid = (
        np.indices((2 * variables + 1,) * variables, np.int8).reshape(variables, -1).T - variables
    )
    sizes = np.sort(np.abs(grid), axis=1)
    without_gaps = (np.diff(sizes, axis=1, prepend=0) <= 1).all(axis=1)
    simplicity = (sizes[:, -1] + variables * (sizes == 0).sum(axis=1))[without_gaps]
    cells: NDArray[np.int8] = grid[without_gaps][np.argsort(simplicity, kind="stable")]
    return cells


def _correct_by_cell(gadget: Gadget, variables: int, clause: Clause) -> "NDArray[np.int32]":
    import numpy as np

    cells = _cells(variables)
    first, second = (cells[:, abs(literal) - 1] * (1 if literal > 0 else -1) for literal in clause)
    correct = np.zeros(len(cells), np.int32)
    for a, b, label, copies in gadget:
        correct += copies * ((a * first + b * second >= 0) == (label > 0))
    return correct
