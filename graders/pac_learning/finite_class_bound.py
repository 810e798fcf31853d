"""The bound for a finite class as students get it wrong: one part changed, then solved."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from shatterproof.authoring import Verdict
from shatterproof.generators.pac_learning.finite_class_bound import FiniteClass
from shatterproof.graders.tolerance import Slip, Target
from shatterproof.reference.finite_classes import failure_bound
from shatterproof.reference.precision import to_decimal

_NO_CAUSE = {"too-small", "too-large", "near-miss", "rounded-too-coarsely"}


@dataclass(frozen=True)
class Formula:
    """δ = factor · base^(−rate · ε^power · N)."""

    factor: Decimal
    rate: Decimal = Decimal(1)
    power: int = 1
    ln_base: Decimal = Decimal(1)

    def solve(self, n: int | None, epsilon: Fraction | None, delta: Fraction | None) -> Decimal:
        rate = self.rate * self.ln_base * (n or 1) * to_decimal(epsilon or 1) ** self.power
        if delta is None:
            return self.factor * (-rate).exp()
        quotient = max(Decimal(0), (self.factor / to_decimal(delta)).ln() / rate)
        return quotient.sqrt() if epsilon is None and self.power == 2 else quotient


def _mistaken(given: FiniteClass) -> Iterator[tuple[str, Decimal]]:
    n, epsilon, delta, count = given.n, given.epsilon, given.delta, Decimal(given.hypotheses)
    realisable, agnostic = Formula(count), Formula(2 * count, Decimal(2), 2)
    right = realisable if given.case == "realisable" else agnostic
    formulas = {
        "union-forgotten": replace(right, factor=right.factor / count),
        "other-case": agnostic if right is realisable else realisable,
        "log-base-10": replace(right, ln_base=Decimal(10).ln()),
        "log-base-2": replace(right, ln_base=Decimal(2).ln()),
        "log-taken-twice": replace(right, factor=right.factor / count * count.ln()),
    }
    if right is realisable:
        formulas["two-added"] = replace(right, factor=2 * count)
        formulas["square-added"] = replace(right, power=2)
    else:
        formulas["one-sided"] = replace(right, factor=count)
        formulas["square-forgotten"] = replace(right, power=1)
        formulas["exponent-halved"] = replace(right, rate=Decimal(1))
        formulas["epsilon-halved"] = replace(right, rate=Decimal("0.5"))
    for code, formula in formulas.items():
        yield code, formula.solve(n, epsilon, delta)
    if delta:
        yield "confidence-for-delta", right.solve(n, epsilon, 1 - delta)
        yield "delta-multiplied", right.solve(n, epsilon, 1 / delta)
    else:
        yield "complement", 1 - right.solve(n, epsilon, delta)
    if n:
        yield "percent", 100 * right.solve(n, epsilon, delta)
    if right is realisable and epsilon:
        sharper = replace(right, rate=-to_decimal(1 - epsilon).ln() / to_decimal(epsilon))
        yield "sharper-bound", sharper.solve(n, epsilon, delta)
    elif right is realisable:
        yield "sharper-bound", 1 - (-right.solve(n, epsilon, delta)).exp()


@lru_cache(maxsize=1024)
def bound_target(given: FiniteClass) -> Target:
    right = given.solved()

    def slips() -> list[Slip]:
        found = [(code, value) for code, value in _mistaken(given) if value > 0]
        if given.unknown != "n":
            return [Slip(code, value) for code, value in found]
        # Whoever makes one of these slips may well round to the nearest number, too.
        sizes = {(code, way(value)): None for code, value in found for way in (math.ceil, round)}
        return [Slip("rounded-down", int(right) - 1), *(Slip(*slip) for slip in sizes)]

    return Target(right, slips, bounds_probability=given.unknown == "delta")


def grade(given: FiniteClass, *, value: Fraction | int) -> Verdict:
    target = bound_target(given)
    verdict = target.judge("value", value)
    if verdict.score == 1 or not (given.epsilon and given.delta):
        return verdict
    if causes := tuple(one for one in verdict.findings if one.code not in _NO_CAUSE):
        return replace(verdict, findings=causes)
    if value > target.right:
        return Verdict.wrong("not-smallest", value=value)
    reached = failure_bound(given.case, given.hypotheses, round(value), given.epsilon)
    return Verdict.wrong("bound-not-met", value=value, reached=Fraction(reached))
