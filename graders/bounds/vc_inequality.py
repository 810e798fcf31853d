"""The VC inequality as students get it wrong: one part changed, then solved for δ, ε or N."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from shatterproof.graders.tolerance import Slip
from shatterproof.reference.growth_bounds import GROWTH_BOUNDS, Growth, growth_bound
from shatterproof.reference.precision import Real, precise, to_decimal
from shatterproof.reference.vc_inequality import climb

with precise():
    _LN_2, _LN_10 = Decimal(2).ln(), Decimal(10).ln()


@dataclass(frozen=True)
class Formula:
    """δ = factor · m(samples · N) · base^(-ε^power · N / divisor)."""

    growth: Growth
    d: int
    factor: int = 4
    samples: int = 2
    ln_base: Decimal = Decimal(1)
    power: int = 2
    divisor: Fraction = Fraction(8)

    @precise()
    def delta(self, n: int, epsilon: Fraction) -> Decimal:
        exponent = to_decimal(epsilon**self.power * n / self.divisor)
        return self.prefactor(n) * (-exponent * self.ln_base).exp()

    @precise()
    def epsilon(self, n: int, delta: Fraction) -> Decimal:
        # A slip can take (en/d)^d outside n ≥ d, where the logarithm may be negative.
        radicand = max(self._scaled_log(n, delta) / n, Decimal(0))
        return radicand.sqrt() if self.power == 2 else radicand

    @precise()
    def size(self, epsilon: Fraction, delta: Fraction) -> int:
        scale = to_decimal(epsilon**self.power)
        return climb(lambda n: self._scaled_log(n, delta) / scale, start=max(self.d, 1))[-1]

    @precise()
    def prefactor(self, n: int) -> Decimal:
        return self.factor * growth_bound(self.growth, self.samples * n, self.d)

    def _scaled_log(self, n: int, delta: Fraction) -> Decimal:
        log = (self.prefactor(n) / to_decimal(delta)).ln()
        return to_decimal(self.divisor) * log / self.ln_base


def formula_slips(growth: Growth, d: int, solve: Callable[[Formula], Real]) -> list[Slip]:
    """What `solve` makes of each mistaken formula."""
    right = Formula(growth, d)
    slips = [Slip(code, solve(formula)) for code, formula in _mistaken(right)]
    slips += [
        Slip("other-growth-bound", solve(replace(right, growth=other)), {"used": other})
        for other in GROWTH_BOUNDS
        if other != growth
    ]
    return slips


def rarer_slips(growth: Growth, d: int, solve: Callable[[Formula], Real]) -> list[Slip]:
    right = Formula(growth, d)
    mistaken = {
        "two-for-four": replace(right, factor=2),
        "growth-doubled": replace(right, factor=8, samples=1),
        "hoeffding-exponent": replace(right, divisor=Fraction(1, 2)),
        "pooled-exponent": replace(right, divisor=Fraction(4)),
    }
    return [Slip(code, solve(formula)) for code, formula in mistaken.items()]


def _mistaken(right: Formula) -> Iterator[tuple[str, Formula]]:
    yield "log-base-10", replace(right, ln_base=_LN_10)
    yield "log-base-2", replace(right, ln_base=_LN_2)
    yield "growth-at-n", replace(right, samples=1)
    yield "dimension-too-high", replace(right, d=right.d + 1)
    yield "dimension-too-low", replace(right, d=right.d - 1)
    yield "four-forgotten", replace(right, factor=1)
    yield "eight-forgotten", replace(right, divisor=Fraction(1))
    yield "square-forgotten", replace(right, power=1)
