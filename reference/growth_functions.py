"""The exact growth functions and VC dimensions of some hypothesis classes, for N ≥ 1."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import comb

from shatterproof.reference.dichotomies import interval_dichotomies
from shatterproof.reference.growth_bounds import sauer_sum


@dataclass(frozen=True)
class Family:
    growth: Callable[[int, int], int]
    """m(N), from N and the parameter k."""
    smallest_k: int | None = None
    """`None` for a class without a parameter."""
    shatters_any_size: bool = False

    def vc_dimension(self, k: int) -> int | float:
        if self.shatters_any_size:
            return math.inf
        return next(n for n in count(1) if self.growth(n, k) < 2**n) - 1


def even_split(n: int, groups: int) -> list[int]:
    return [(n + i) // groups for i in range(groups)]


def sign_change_growth(n: int, changes: int) -> int:
    """A first label, and at most so many of the n − 1 gaps in which the label changes."""
    return 2 * sauer_sum(n - 1, changes)


FAMILIES = {
    "intervals": Family(interval_dichotomies, 1),
    "ray-and-intervals": Family(lambda n, k: sauer_sum(n, 2 * k + 1), 0),
    "polynomials": Family(sign_change_growth, 1),
    "arcs": Family(lambda n, k: 2 * sum(comb(n, 2 * i) for i in range(k + 1)), 1),
    "few-positives": Family(sauer_sum, 1),
    "nearly-constant": Family(lambda n, k: min(2**n, 2 * sauer_sum(n, k)), 1),
    "ray-per-line": Family(lambda n, k: math.prod(part + 1 for part in even_split(n, k)), 2),
    "interval-per-line": Family(
        lambda n, k: math.prod(interval_dichotomies(part, 1) for part in even_split(n, k)), 2
    ),
    "periodic": Family(lambda n, k: 2 ** min(n, k), 2),
    "half-planes": Family(lambda n, _: n * n - n + 2),
    "convex-sets": Family(lambda n, _: 2**n, shatters_any_size=True),
    "finite-unions": Family(lambda n, _: 2**n, shatters_any_size=True),
}
