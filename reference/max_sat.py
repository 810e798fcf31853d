"""MAX-E2-SAT. A literal is a signed variable number, and repeated clauses count each time."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from shatterproof.reference.packed_counts import highest, packed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Array = NDArray[np.int32]

Clause = tuple[int, int]
Clauses = tuple[Clause, ...]
Assignment = tuple[int, ...]

MAX_EXACT_VARIABLES = 30
_FEW_VARIABLES = 11
_SEARCH_STEPS = 150_000
_STEPS_PAST_TARGET = 5000
_BLOCK_ENTRIES = 1 << 18


def satisfies(assignment: Sequence[int], clause: Clause) -> bool:
    return any(assignment[abs(literal) - 1] == (literal > 0) for literal in clause)


def count_satisfied(assignment: Sequence[int], clauses: Clauses) -> int:
    return sum(satisfies(assignment, clause) for clause in clauses)


def failing(assignment: Sequence[int], clauses: Clauses) -> list[tuple[int, Clause]]:
    """The clauses that are not satisfied, each with its number from 1."""
    return [(k, clause) for k, clause in enumerate(clauses, 1) if not satisfies(assignment, clause)]


def complement(assignment: Sequence[int]) -> Assignment:
    return tuple(1 - bit for bit in assignment)


def majority_vote(variables: int, clauses: Clauses) -> Assignment:
    """Each variable follows its commoner literal; a tie gives 1."""
    uses = Counter(literal for clause in clauses for literal in clause)
    return tuple(int(uses[i] >= uses[-i]) for i in range(1, variables + 1))


def flip_gains(assignment: Sequence[int], clauses: Clauses) -> list[int]:
    """For each variable, how many more clauses are satisfied once it alone is flipped."""
    gains = [0] * len(assignment)
    for clause in clauses:
        true = [literal for literal in clause if assignment[abs(literal) - 1] == (literal > 0)]
        if len(true) == 1:
            gains[abs(true[0]) - 1] -= 1
        elif not true:
            for literal in clause:
                gains[abs(literal) - 1] += 1
    return gains


def climb(start: Sequence[int], clauses: Clauses) -> Assignment:
    """Make the best single flip until none helps."""
    assignment = list(start)
    while max(gains := flip_gains(assignment, clauses)) > 0:
        assignment[gains.index(max(gains))] ^= 1
    return tuple(assignment)


def contradiction(clauses: Clauses) -> tuple[list[int], list[int]] | None:
    """The shortest implication chains from some x to ¬x and back. `None` if satisfiable."""
    implied: defaultdict[int, list[int]] = defaultdict(list)
    for first, second in dict.fromkeys(clauses):
        implied[-first].append(second)
        implied[-second].append(first)

    def chain(start: int) -> list[int]:
        paths, queue = {start: [start]}, [start]
        for literal in queue:
            for following in implied[literal]:
                if following not in paths:
                    paths[following] = [*paths[literal], following]
                    queue.append(following)
        return paths.get(-start, [])

    both = [(chain(i), chain(-i)) for i in sorted(set(map(abs, implied)))]
    return min(filter(all, both), key=lambda pair: len(pair[0] + pair[1]), default=None)


@dataclass(frozen=True)
class Optimum:
    satisfied: int
    assignment: Assignment
    """The first optimal assignment in lexicographic order."""
    count: int
    """How many assignments are optimal."""


@lru_cache(maxsize=1024)
def solve(variables: int, clauses: Clauses) -> Optimum:
    """Try every assignment."""
    if variables <= _FEW_VARIABLES:
        optimal = optimal_assignments(variables, clauses)
        first, count = optimal[0], len(optimal)
    else:
        first, count = _solve_by_halves(variables, clauses)
    assignment = tuple(map(int, f"{first:0{variables}b}"))
    return Optimum(count_satisfied(assignment, clauses), assignment, count)


def optimal_assignments(variables: int, clauses: Clauses) -> list[int]:
    """For few variables. Each assignment is a binary number, whose first digit is x₁."""
    satisfied = sum(_true(variables, a) | _true(variables, b) for a, b in clauses)
    return highest(satisfied, 1 << variables)


@cache
def _true(variables: int, literal: int) -> int:
    """For each assignment, whether it makes the literal true."""
    place = variables - abs(literal)
    return packed((number >> place & 1) == (literal > 0) for number in range(1 << variables))


def _solve_by_halves(variables: int, clauses: Clauses) -> tuple[int, int]:
    """The first optimum and their number: each first half against a table of all second halves."""
    import numpy as np

    field, coupling = _energy_terms(variables, clauses)
    half, middle = variables // 2, 3 * variables // 4
    heads, head_energy = _all_energies(field[:half], coupling[:half, :half])
    _, tail_energy = _all_energies(field[half:], coupling[half:, half:])
    # The terms between the halves are linear in the second, so they split over its two quarters.
    third = heads @ coupling[:half, half:middle] @ _all_spins(middle - half).T
    fourth = heads @ coupling[:half, middle:] @ _all_spins(variables - middle).T
    # An energy is at most 3m in size, and narrow integers add faster.
    narrow: type[np.signedinteger[Any]] = np.int16 if 3 * len(clauses) < 2**15 else np.int32
    third = (third + head_energy[:, None]).astype(narrow)[:, :, None]
    fourth = fourth.astype(narrow)[:, None, :]
    table = tail_energy.astype(narrow).reshape(third.shape[1], -1)
    lowest, first, count = np.inf, 0, 0
    rows = max(1, _BLOCK_ENTRIES // table.size)
    for start in range(0, len(heads), rows):
        block = table + third[start : start + rows]
        block += fourth[start : start + rows]
        low = block.min()
        if low < lowest:
            lowest, first, count = low, start * table.size + int(block.argmin()), 0
        if low == lowest:
            count += int(np.count_nonzero(block == low))
    return first, count


@lru_cache(maxsize=16)
def search(variables: int, clauses: Clauses, target: int) -> Assignment:
    """The best that a seeded tabu search finds, going on a little once it reaches `target`."""
    import numpy as np

    field, coupling = _energy_terms(variables, clauses)
    draw = random.Random(0).random
    spins = np.ones(variables, np.int32)
    pull = field - coupling @ spins
    satisfied = count_satisfied([1] * variables, clauses)
    most, best, improved = satisfied, spins.copy(), 0
    free_from = np.zeros(variables, np.int32)
    for step in range(_SEARCH_STEPS):
        if most >= target and step > improved + _STEPS_PAST_TARGET:
            break
        gains = -spins * pull // 2
        gains[(free_from > step) & (satisfied + gains <= most)] = -len(clauses) - 1
        ties = np.flatnonzero(gains == gains.max())
        i = ties[int(draw() * len(ties))]
        satisfied -= int(spins[i] * pull[i]) // 2
        pull += 2 * spins[i] * coupling[i]
        spins[i] *= -1
        free_from[i] = step + 2 + int(draw() * variables / 4)
        if satisfied > most:
            most, best, improved = satisfied, spins.copy(), step
    return tuple(int(spin > 0) for spin in best)


def _energy_terms(variables: int, clauses: Clauses) -> "tuple[Array, Array]":
    """h and J such that spins s = ±1 fail (m + E) / 4 clauses, where E = ⟨s, Js⟩/2 − ⟨h, s⟩."""
    import numpy as np

    field = np.zeros(variables, np.int32)
    coupling = np.zeros((variables, variables), np.int32)
    for clause in clauses:
        for literal, other in (clause, clause[::-1]):
            field[abs(literal) - 1] += 1 if literal > 0 else -1
            coupling[abs(literal) - 1, abs(other) - 1] += 1 if literal * other > 0 else -1
    return field, coupling


def _all_spins(length: int) -> "Array":
    """{−1, +1}ⁿ in lexicographic order."""
    import numpy as np

    bits = np.arange(1 << length)[:, None] >> np.arange(length)[::-1] & 1
    return (2 * bits - 1).astype(np.int32)


def _all_energies(field: "Array", coupling: "Array") -> "tuple[Array, Array]":
    spins = _all_spins(len(field))
    return spins, (spins @ coupling * spins).sum(axis=1) // 2 - spins @ field
