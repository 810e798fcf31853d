"""The operations whose result is rational. Each sizes up its work before it does it."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from shatterproof.answers.plain import MAX_BITS, within_size


class NoRealValueError(ArithmeticError):
    pass


def bits_of(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _exact_power(base: Fraction, exponent: Fraction) -> Fraction | None:
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    if exponent.denominator == 1 and (bits_of(base) - 1) * abs(exponent) <= MAX_BITS:
        return Fraction(base**exponent.numerator)
    return None


def _whole_root(value: int, degree: int) -> int:
    """Rounded down, by Newton's method."""
    root = 1 << -(-value.bit_length() // degree)
    while (
        value and (better := ((degree - 1) * root + value // root ** (degree - 1)) // degree) < root
    ):
        root = better
    return root if value else 0


def exact_root(value: Fraction, degree: Fraction = Fraction(2)) -> Fraction | None:
    if degree.denominator > 1 or degree < 1 or (value < 0 and degree % 2 == 0):
        raise NoRealValueError
    if degree > 64:
        return None
    top, bottom = (_whole_root(abs(part), int(degree)) for part in value.as_integer_ratio())
    root = Fraction(top if value > 0 else -top, bottom)
    return root if root ** int(degree) == value else None


def _exact_factorial(value: Fraction) -> Fraction | None:
    if value.denominator > 1 or value < 0:
        raise NoRealValueError
    return Fraction(math.factorial(int(value))) if value < MAX_BITS // 7 else None


def _exact_binomial(top: Fraction, bottom: Fraction) -> Fraction | None:
    # Books disagree on whether C(-1, 2) is 0 or 1.
    if bottom.denominator > 1 or (top < 0 and top.denominator == 1):
        raise NoRealValueError
    count = int(min(bottom, top - bottom) if top.denominator == 1 else bottom)
    if count < 0:
        return Fraction(0)
    if count * bits_of(top) > 8 * MAX_BITS:
        return None
    if top.denominator == 1:
        return Fraction(math.comb(int(top), count))
    falling = math.prod(top.numerator - i * top.denominator for i in range(count))
    return Fraction(falling, top.denominator**count * math.factorial(count))


def _half_up(value: Fraction, digits: Fraction = Fraction(0)) -> Fraction:
    if digits.denominator > 1 or abs(digits) > 100:
        raise NoRealValueError
    scale = Fraction(10) ** int(digits)
    return math.floor(abs(value) * scale + Fraction(1, 2)) / (scale if value > 0 else -scale)


_EXACT_OPERATIONS: dict[str, Callable[..., Fraction | None]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _exact_power,
    "neg": operator.neg,
    "abs": abs,
    "mod": operator.mod,
    "sqrt": exact_root,
    "root": exact_root,
    "factorial": _exact_factorial,
    "binomial": _exact_binomial,
    "round": _half_up,
    "sign": lambda value: Fraction((value > 0) - (value < 0)),
    "floor": lambda value: Fraction(math.floor(value)),
    "ceil": lambda value: Fraction(math.ceil(value)),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
}


def exact_result(op: str, *args: Fraction) -> Fraction | None:
    """`None` if the result is too long or not known to be rational."""
    result = _EXACT_OPERATIONS[op](*args) if op in _EXACT_OPERATIONS else None
    return result if result is not None and within_size(result) else None
