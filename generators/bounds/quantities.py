"""The kinds of number that the exercises on bounds are given."""

from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from shatterproof.authoring import Exact
from shatterproof.core.models import exact_number
from shatterproof.core.notation import to_digits


def _whole(value: object) -> int:
    """Also reads `1e6` and `10,000`, which YAML hands over as text."""
    number = exact_number(value, whole=True)
    if number.denominator != 1:
        raise ValueError(f"must be a whole number, not {value}")
    return number.numerator


def _inside_unit_interval(value: Fraction) -> Fraction:
    if not 0 < value < 1:
        raise ValueError(
            f"must lie strictly between 0 and 1, not {to_digits(value, 6):g}. Write 5% as 0.05"
        )
    return value


def _in_unit_interval(value: Fraction) -> Fraction:
    if not 0 <= value <= 1:
        raise ValueError(f"must lie between 0 and 1, not {to_digits(value, 6):g}. Write 5% as 0.05")
    return value


def _not_tiny(value: Fraction) -> Fraction:
    if value < Fraction(1, 10**12):
        raise ValueError(f"must be at least 1e-12, not {to_digits(value, 6):g}")
    return value


Whole = Annotated[int, BeforeValidator(_whole)]
SampleSize = Annotated[Whole, Field(ge=1, le=10**18)]
VcDimension = Annotated[Whole, Field(ge=1, le=10_000)]
Share = Annotated[Exact, AfterValidator(_in_unit_interval)]
ProperShare = Annotated[Exact, AfterValidator(_inside_unit_interval)]
Deviation = Annotated[ProperShare, AfterValidator(_not_tiny)]
"""An ε. The lower limit keeps every sample size well within the 40 digits that we compute."""
