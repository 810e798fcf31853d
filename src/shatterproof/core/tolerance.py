"""How far a number may be from the right one."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from shatterproof.core.models import exact_number
from shatterproof.errors import ShatterproofError

# What arithmetic in floats adds to a right answer, as a share of it.
_FLOAT_ERROR = Fraction(1, 10**12)
# However large a count is, its neighbours are wrong.
_MOST_FLOAT_ERROR_IN_A_COUNT = Fraction(1, 1000)


@dataclass(frozen=True, init=False)
class Tolerance:
    """`Tolerance("1%")` is relative, `Tolerance(0.01)` absolute, and `Tolerance(0)` exact."""

    amount: Fraction
    is_relative: bool

    def __init__(self, allowed: str | float | Fraction = "0.1%") -> None:
        try:
            amount = exact_number(re.sub(r"^\s*(±|\+/?-)", "", str(allowed)))
        except ValueError:
            amount = Fraction(-1)
        is_relative = "%" in str(allowed)
        if amount < 0 or (is_relative and amount >= 1):
            raise ShatterproofError(
                f"'{allowed}' is no tolerance. Write 1% for a relative one, 0.01 for an absolute "
                "one, or 0."
            )
        vars(self).update(amount=amount, is_relative=is_relative)

    def margin(self, right: Fraction | int) -> Fraction:
        return self.amount * abs(Fraction(right)) if self.is_relative else self.amount

    def accepts(self, given: Any, right: Any) -> bool:
        """For numbers, or entry by entry for lists of them. The ends count as right."""
        if isinstance(right, list | tuple) or isinstance(given, list | tuple):
            both = isinstance(right, list | tuple) and isinstance(given, list | tuple)
            return both and len(given) == len(right) and all(map(self.accepts, given, right))
        if any(isinstance(one, float) and math.isinf(one) for one in (given, right)):
            return bool(given == right)
        given, right = exact_number(given), exact_number(right)
        noise = _FLOAT_ERROR * (abs(right) or 1)
        if right.denominator == 1 and not self.amount:
            noise = min(noise, _MOST_FLOAT_ERROR_IN_A_COUNT)
        return bool(abs(given - right) <= self.margin(right) + noise)
