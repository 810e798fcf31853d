"""Other gadgets for the reduction, and the search for formulas on which they fail."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from shatterproof.reference.max_sat import Clause, Clauses, optimal_assignments
from shatterproof.reference.packed_counts import highest, packed
from shatterproof.reference.reduction import Weights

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
    cells = _cells(variables)
    return cells[highest(_correct_by_cell(gadget, variables, clauses), len(cells))[0]]


@lru_cache(maxsize=256)
def find_counterexample(
    gadget: Gadget, variables: int, clauses: Clauses, additions: int
) -> Counterexample | None:
    """Add as few clauses as possible, `additions` at most, so that an optimal w has a poor α(w)."""
    cells, alphas = _cells(variables), _alphas(variables)
    correct = {
        kind: _correct_by_cell(gadget, variables, (kind,)) for kind in _all_clauses(variables)
    }
    given = _correct_by_cell(gadget, variables, clauses)
    for count in range(additions + 1):
        for added in combinations_with_replacement(correct, count):
            good = set(optimal_assignments(variables, clauses + added))
            for cell in highest(sum(map(correct.__getitem__, added), given), len(cells)):
                if alphas[cell] not in good:
                    return Counterexample(clauses + added, cells[cell])
    return None


def _all_clauses(variables: int) -> Iterator[Clause]:
    for i, j in combinations(range(1, variables + 1), 2):
        yield from ((i, j), (i, -j), (-i, j), (-i, -j))


@cache
def _cells(variables: int) -> list[tuple[int, ...]]:
    """One w for each way to classify all ±e_i and ±e_i ± e_j, simple ones first.

    Only the signs and the order of the sizes |w_i| matter, so the sizes can be 0 and 1, …, k.
    """
    cells = [
        w
        for sizes in product(range(variables + 1), repeat=variables)
        if len({0, *sizes}) == max(sizes) + 1
        for w in product(*({-size, size} for size in sizes))
    ]
    return sorted(cells, key=lambda w: (max(map(abs, w)) + variables * w.count(0), w))


@cache
def _alphas(variables: int) -> list[int]:
    """α of each cell, as a binary number."""
    return [int("".join("01"[weight >= 0] for weight in w), 2) for w in _cells(variables)]


@cache
def _labelled(variables: int, i: int, a: int, j: int, b: int, label: int) -> int:
    """For each cell, whether it gives a·e_i + b·e_j this label."""
    return packed((a * w[i - 1] + b * w[j - 1] >= 0) == (label > 0) for w in _cells(variables))


def _correct_by_cell(gadget: Gadget, variables: int, clauses: Clauses) -> int:
    correct = 0
    for (i, j), times in tally(clauses).items():
        for a, b, label, copies in gadget:
            point = abs(i), a if i > 0 else -a, abs(j), b if j > 0 else -b
            correct += times * copies * _labelled(variables, *point, label)
    return correct
