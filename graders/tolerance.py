"""Judges a number to 0.1%, and names the known slip that gives a wrong one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any

from shatterproof.authoring import Verdict
from shatterproof.core.notation import to_digits
from shatterproof.core.verdict import Finding
from shatterproof.reference.precision import Real, precise, to_decimal

# 0.1% with the ends included, also when an end was worked out in floats.
TOLERANCE = Decimal("0.001000000001")
NEAR = Decimal("0.01")


@dataclass(frozen=True)
class Slip:
    """The number that a known mistake leads to."""

    code: str
    value: Real
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Target:
    """The right value of one field, and the wrong ones that we can explain."""

    right: Real
    find_slips: Callable[[], Sequence[Slip]] = tuple
    """Called only for a wrong answer: the slips cost more than the right value."""
    bounds_probability: bool = False
    """Above 1 such a bound says nothing, so 1 is then right as well."""
    is_share: bool = False
    """It is a probability or an error rate, which may come in percent."""
    find_rarer: Callable[[], Sequence[Slip]] = tuple
    """Slips that are named too, but for which no draw is rejected."""

    @cached_property
    @precise()
    def slips(self) -> Sequence[Slip]:
        return self.find_slips()

    @cached_property
    @precise()
    def rarer(self) -> Sequence[Slip]:
        slips = list(self.find_rarer())
        if self.is_share and 0 < self.right <= 1:
            slips.append(Slip("percent", 100 * self.right))
        return slips

    def accepts(self, value: Real) -> bool:
        capped = self.bounds_probability and self.right > 1
        return is_close(value, self.right) or (capped and is_close(value, 1))

    def judge(self, name: str, value: Fraction | int | None) -> Verdict:
        if value is None:
            return Verdict.blank(name)
        if self.accepts(value):
            return Verdict.right()
        if slips := self.causes(value):
            found = (
                Finding(slip.code, {"field": name, "value": value, **slip.facts}) for slip in slips
            )
            return Verdict(Fraction(0), tuple(found))
        if value <= 0 < self.right:
            code = "not-positive"
        elif is_close(value, self.right, NEAR):
            code = "near-miss"
        else:
            code = "too-large" if to_decimal(value) > to_decimal(self.right) else "too-small"
        return Verdict.wrong(code, field=name, value=value)

    def slip_behind(self, value: Fraction | int) -> Slip | None:
        """The nearest of the common slips, for follow-through."""
        return next(iter(self._matching(value, self.slips)), None)

    def causes(self, value: Fraction | int) -> list[Slip]:
        """The nearest slip, and each other that the digits given cannot tell from it."""
        matches = self._matching(value, [*self.slips, *self.rarer])
        given = next((n for n in range(4, 8) if to_digits(value, n) == value), 8)
        digits = [to_digits(Fraction(slip.value), given) for slip in matches]
        by_code: dict[str, Slip] = {}
        for slip, own in zip(matches, digits, strict=True):
            if own == digits[0]:
                by_code.setdefault(slip.code, slip)
        return list(by_code.values())

    @precise()
    def _matching(self, value: Fraction | int, slips: Sequence[Slip]) -> list[Slip]:
        matches = [slip for slip in slips if is_close(value, slip.value)]
        matches += [slip for slip in self.roundings if slip.value == value]
        given = to_decimal(value)
        return sorted(matches, key=lambda slip: abs(given - to_decimal(slip.value)))

    @cached_property
    def roundings(self) -> list[Slip]:
        """The right value with so few digits that it misses the tolerance."""
        rounded = (Fraction(to_digits(Fraction(self.right), digits)) for digits in (2, 3, 1))
        return [Slip("rounded-too-coarsely", value) for value in rounded if not self.accepts(value)]

    @precise()
    def is_fair(self, slip_gap: Decimal = 2 * TOLERANCE) -> bool:
        """No slip can be taken for the right value, for a rounding of it, or for another slip."""
        right, slips = to_decimal(self.right), sorted(to_decimal(slip.value) for slip in self.slips)
        if any(abs(slip - right) <= 2 * TOLERANCE * max(slip, right) for slip in slips):
            return False
        if any(high - low <= slip_gap * high for low, high in pairwise(slips)):
            return False
        coarse = [to_decimal(slip.value) for slip in self.roundings]
        return all(abs(slip - value) > TOLERANCE / 2 * slip for slip in slips for value in coarse)


@precise()
def is_close(value: Real, target: Real, tolerance: Decimal = TOLERANCE) -> bool:
    centre = to_decimal(target)
    return abs(to_decimal(value) - centre) <= tolerance * abs(centre)
