"""Decimal arithmetic for logarithms and exponentials.

Unlike floats it gives the same digits on every platform, and holds 1e630 as easily as 1e-630.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_EVEN, Context, Decimal, localcontext
from fractions import Fraction

Real = Decimal | Fraction | int

_CONTEXT = Context(prec=40, rounding=ROUND_HALF_EVEN, Emin=MIN_EMIN, Emax=MAX_EMAX)


@contextmanager
def precise() -> Iterator[None]:
    """Compute with 40 digits, whatever context the caller has set. Also a decorator."""
    with localcontext(_CONTEXT):
        yield


def to_decimal(value: Real) -> Decimal:
    if isinstance(value, Decimal):
        return value
    return _CONTEXT.divide(value.numerator, value.denominator)
