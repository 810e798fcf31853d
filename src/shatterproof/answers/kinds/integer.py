"""A whole number. The grader receives an `int`.

Rounded to significant digits, one from 1,000 on may have decimals, and then is a `Fraction`.
"""

import math
import re
from fractions import Fraction
from typing import Any

from shatterproof.answers.kinds.number import Number
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_entries

_PLAIN_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})")


class Integer(Number):
    name = "integer"
    numbers = "whole"

    def read(self, value: Any) -> Any:
        # A large sample has a million of these.
        if type(value) is str and _PLAIN_INTEGER.fullmatch(value):
            return int(value)
        return value if type(value) is int else super().read(value)

    def parse_finite(self, value: Any) -> Fraction | int:
        number = self.read_exactly(value, whole=True)
        if self.field.rounding == "significant" and abs(number) >= 1000:
            # The decimals lie beyond the four digits asked for: the grader's tolerance decides.
            return number if number.denominator > 1 else number.numerator
        # A count that was worked out in floats may be off in its last digit.
        if abs(number - round(number)) > Fraction(1, 10**9):
            raise UnreadableError("not-an-integer", text=value)
        return round(number)

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        return split_entries(text)

    def spoiled(self, entry: Any) -> Any:
        return math.ceil(super().spoiled(entry))

    def extremes(self) -> dict[str, Any]:
        return {name: one for name, one in super().extremes().items() if type(one) is not Fraction}
