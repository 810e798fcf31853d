"""Whether a function can be a growth function: a class that has it, or an N that rules it out.

Obeying Sauer's bound is only necessary, so some functions have neither.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import comb
from typing import Literal

from shatterproof.reference.growth_bounds import sauer_sum

SEARCH_LIMIT = 100


@dataclass(frozen=True)
class Candidate:
    """f(N) = Σ termsᵢ·C(N, i), at most 2^N if `capped`; or f(N) = 2^⌈N / period⌉; or a table."""

    terms: tuple[int, ...] = ()
    capped: bool = False
    period: int | None = None
    values: tuple[int, ...] | None = None
    """f(1), f(2), …, with nothing said of larger N."""

    def __call__(self, n: int) -> int:
        if self.values:
            return self.values[n - 1]
        if self.period:
            return 1 << -(-n // self.period)
        value = sum(factor * comb(n, i) for i, factor in enumerate(self.terms))
        return min(value, 1 << n) if self.capped else value


@dataclass(frozen=True)
class Realisation:
    """A class whose growth function is the candidate.

    `small-sets`: the subsets of ℕ with at most `degree` elements, and the first `extra` larger
    ones in binary order. `sign-changes`: the labellings of ℝ with at most `degree` changes.
    `shifted`: the subsets of ℕ with fewer than `degree` elements and, for each n, the first
    `added[n − 1]` in binary order of those with `degree` elements whose largest is n.
    """

    kind: Literal["all-sets", "small-sets", "sign-changes", "shifted"]
    degree: int = 0
    extra: int = 0
    added: tuple[int, ...] = ()


@dataclass(frozen=True)
class Violation:
    """f(n) exceeds `bound`: Sauer's sum for the first break point, or 2^n if none came before."""

    n: int
    bound: int
    break_point: int | None


def sign_change_terms(changes: int) -> tuple[int, ...]:
    """2·Σ C(N − 1, i) over i ≤ changes is 2·C(N, changes) + 2·C(N, changes − 2) + …."""
    return tuple(0 if (changes - i) % 2 else 2 for i in range(changes + 1))


def _shifted_class(values: Sequence[int]) -> Realisation | None:
    """Lowering an element keeps a set in such a class, so no N points beat the first N."""
    degree = next((n - 1 for n, value in enumerate(values, 1) if value < 2**n), None)
    if degree is None:
        return Realisation("all-sets")
    if degree == 0:
        return Realisation("small-sets") if set(values) == {1} else None
    largest_sets = [value - sauer_sum(n, degree - 1) for n, value in enumerate(values, 1)]
    added = tuple(after - before for before, after in pairwise([0, *largest_sets]))
    for n, count in enumerate(added, 1):
        full = comb(n - 1, degree - 1)
        if not 0 <= count <= full or (count < full and max(added[n - 1 :]) > count):
            return None
    return Realisation("shifted", degree, added=added)


def realisation(f: Candidate) -> Realisation | None:
    if f.values:
        return None if violation(f) else _shifted_class(f.values)
    if f.period:
        return Realisation("all-sets") if f.period == 1 else None
    degree, extra = len(f.terms) - 1, f.terms[0] - 1
    if set(f.terms[1:]) <= {1} and (extra == 0 or (extra > 0 and f.capped)):
        return Realisation("small-sets", degree, extra)
    return Realisation("sign-changes", degree) if f.terms == sign_change_terms(degree) else None


def violation(f: Candidate) -> Violation | None:
    """The smallest N that rules `f` out, if there is one up to `SEARCH_LIMIT`."""
    break_point = None
    for n in range(1, (len(f.values) if f.values else SEARCH_LIMIT) + 1):
        bound = 2**n if break_point is None else sauer_sum(n, break_point - 1)
        if f(n) > bound:
            return Violation(n, bound, break_point)
        if break_point is None and f(n) < bound:
            break_point = n
    return None
