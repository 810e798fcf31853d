"""Growth functions as formulas in N, for hypothesis classes with a parameter k."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class GrowthFormula:
    text: str
    """In the notation of typed answers."""
    vc_dimension: Callable[[int], int]
    least_size: Callable[[int], int] = lambda k: 1
    """The formula holds from this N on."""


GROWTH_FORMULAS = {
    "intervals": GrowthFormula("sum(C(N + 1, 2i), i, 0, k)", lambda k: 2 * k),
    "arcs": GrowthFormula("2 sum(C(N, 2i), i, 0, k)", lambda k: 2 * k + 1),
    "polynomials": GrowthFormula("2 sum(C(N - 1, i), i, 0, k)", lambda k: k + 1),
    "short-intervals": GrowthFormula("k N - (k(k - 1)/2 - 1)", lambda k: 2, lambda k: k),
    "nearly-constant": GrowthFormula("min(2^N, 2 sum(C(N, i), i, 0, k))", lambda k: 2 * k + 1),
    "ray-per-line": GrowthFormula("prod(floor((N + i)/k) + 1, i, 0, k - 1)", lambda k: k),
}
