"""The reduction from MAX-E2-SAT to learning homogeneous halfspaces: φ, Φ and α."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from shatterproof.reference.max_sat import Assignment, Clause, Clauses

Weights = Sequence[Fraction | int]
Point = tuple[int, ...]

POINTS_PER_CLAUSE = 9


def literal_point(variables: int, literals: Iterable[int]) -> Point:
    """φ: +1 for each plain variable, −1 for each negated one. One literal gives ±e_i."""
    point = [0] * variables
    for literal in literals:
        point[abs(literal) - 1] = 1 if literal > 0 else -1
    return tuple(point)


def labelled_sample(variables: int, clauses: Clauses, copies: int = 2) -> list[tuple[Point, int]]:
    """The multiset of all Φ(C): (φ(C), +1), and `copies` each of ±e_i, ±e_j with label −1."""
    sample = []
    for clause in clauses:
        sample.append((literal_point(variables, clause), 1))
        for i in map(abs, clause):
            for literal in (i, -i):
                sample += [(literal_point(variables, [literal]), -1)] * copies
    return sample


def alpha(w: Weights) -> Assignment:
    return tuple(int(weight >= 0) for weight in w)


def signs(assignment: Sequence[int]) -> tuple[int, ...]:
    """The w in {−1, +1}ⁿ that classifies k + 4m points correctly if k clauses are satisfied."""
    return tuple(2 * bit - 1 for bit in assignment)


def clause_product(w: Weights, clause: Clause) -> Fraction | int:
    """⟨w, φ(C)⟩."""
    return sum(w[literal - 1] if literal > 0 else -w[-literal - 1] for literal in clause)


def correct_positives(w: Weights, clauses: Clauses) -> int:
    return sum(clause_product(w, clause) >= 0 for clause in clauses)


def correct_negatives(w: Weights, clauses: Clauses) -> int:
    """Of ±e_i exactly one is classified as −1, unless w_i = 0; and each comes twice."""
    return 2 * sum(w[abs(literal) - 1] != 0 for clause in clauses for literal in clause)


def count_correct(w: Weights, clauses: Clauses) -> int:
    return correct_positives(w, clauses) + correct_negatives(w, clauses)


def fill_zeros(w: Weights) -> tuple[Fraction | int, ...]:
    """Weights with the same α and no zero, which are better wherever a zero's variable occurs."""
    return tuple(weight or 1 for weight in w)
