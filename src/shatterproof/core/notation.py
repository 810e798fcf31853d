"""Filters for exercise texts. All but `entry` give LaTeX without the dollar signs."""

import math
from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from shatterproof.answers.reader import as_read

Number = Fraction | int | float


def _rational(value: Number) -> Fraction | int:
    if isinstance(value, int | Fraction):
        return value
    return Fraction(repr(value)) if isinstance(value, float) else Fraction(value)


def to_digits(value: Number, digits: int) -> Decimal:
    exact = _rational(value)
    return Context(digits, ROUND_HALF_UP).divide(exact.numerator, exact.denominator)


def sig(value: Number, digits: int = 4) -> str:
    """Rounded to significant digits, with a power of ten if it is very large or small."""
    rounded = to_digits(value, digits)
    if not rounded or -4 <= rounded.adjusted() < 7:
        return f"{rounded:f}"
    mantissa = rounded.scaleb(-rounded.adjusted()).normalize()
    return rf"{mantissa:f} \cdot 10^{{{rounded.adjusted()}}}"


def trimmed(value: Number, digits: int) -> str:
    """As `sig`, without zeros at the end of the decimals."""
    return sig(Fraction(to_digits(value, digits)), digits)


def num(value: Number) -> str:
    """Exact, as an integer, a decimal or a fraction, unless that would be too long to read."""
    if isinstance(value, float) and value == math.inf:
        return r"\infty"
    exact = _rational(value)
    if exact.denominator == 1 and abs(exact.numerator) < 10**30:
        return str(exact.numerator)
    if 10**12 % exact.denominator == 0 and -(10**15) < exact < 10**15:
        return f"{to_digits(exact, 28):f}"
    if max(abs(exact.numerator), exact.denominator) < 10**12:
        return frac(exact)
    # Eight digits would show 2.9999999999999996 as 3, in a sentence on why it is less than 3.
    looks_exact = len(to_digits(exact, 8).normalize().as_tuple().digits) <= 5
    return trimmed(exact, 20 if looks_exact else 8)


def brief(value: Fraction | int) -> str:
    """A student's number in LaTeX: as they gave it if that is short, else to six digits."""
    exact = num(value)
    if len(exact) <= 10 or (exact.startswith(r"\frac") and len(exact) <= 20):
        return exact
    return trimmed(value, 6)


def frac(value: Fraction | int) -> str:
    if value.denominator == 1:
        return str(value.numerator)
    return rf"{'-' if value < 0 else ''}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"


def factor(value: Number) -> str:
    """In brackets if it is negative, for use in a product or a difference."""
    return f"({num(value)})" if value < 0 else num(value)


def signed(value: Number) -> str:
    return f"+{num(value)}" if value > 0 else num(value)


def vec(values: Iterable[Number]) -> str:
    return "(" + r",\, ".join(map(num, values)) + ")"


def matrix(rows: Iterable[Iterable[Number]]) -> str:
    body = r" \\ ".join(" & ".join(map(num, row)) for row in rows)
    return rf"\begin{{pmatrix}} {body} \end{{pmatrix}}"


def clause(literals: Iterable[int]) -> str:
    named = (rf"x_{{{i}}}" if i > 0 else rf"\bar{{x}}_{{{-i}}}" for i in literals)
    return "(" + r" \lor ".join(named) + ")"


def entry(value: Any) -> str:
    """A value as a student would type it, as a code span."""

    def frozen(item: Any) -> Any:
        return tuple(map(frozen, item)) if isinstance(item, list | tuple) else item

    return f"`{as_read(frozen(value), limit=200)}`"


FILTERS: dict[str, Callable[..., str]] = {
    function.__name__: function
    for function in (sig, num, brief, frac, factor, signed, vec, matrix, clause, entry)
}
