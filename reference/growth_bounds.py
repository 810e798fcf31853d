"""Upper bounds on the growth function of a hypothesis set with VC dimension d."""

from decimal import Decimal
from typing import Literal, get_args

from shatterproof.reference.precision import precise

Growth = Literal["sauer", "power", "euler"]
GROWTH_BOUNDS: tuple[Growth, ...] = get_args(Growth)

with precise():
    _E = Decimal(1).exp()


def sauer_sum(n: int, d: int) -> int:
    """C(n, 0) + ... + C(n, d), exactly."""
    total, term = 0, 1
    for i in range(min(d, n) + 1):
        total += term
        term = term * (n - i) // (i + 1)
    return total


@precise()
def growth_bound(growth: Growth, n: int, d: int) -> Decimal:
    """Sauer's sum, n^d + 1, or (en/d)^d. The last one bounds the growth function only if n ≥ d."""
    size = Decimal(n)
    if growth == "power":
        return size**d + 1
    if growth == "euler":
        return (_E * size / d) ** d if d else Decimal(1)
    # The exact sum can have a million digits, and 40 are enough.
    total, term = Decimal(0), Decimal(1)
    for i in range(min(d, n) + 1):
        total += term
        term = term * (size - i) / (i + 1)
    return total
