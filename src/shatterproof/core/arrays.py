"""Stored data as a function is given it, be it a student's or the reference."""

import re
from fractions import Fraction
from typing import Any

_NUMBER_AS_TEXT = re.compile(r"-?\d+/[1-9]\d*|-?\d+(\.\d+)?e[+-]\d+")


def as_array(value: Any) -> Any:
    """Lists of numbers become arrays, and a fraction such as "1/3" becomes a float."""

    def numeric(item: Any) -> Any:
        if isinstance(item, list):
            return list(map(numeric, item))
        is_number = isinstance(item, str) and _NUMBER_AS_TEXT.fullmatch(item)
        return float(Fraction(item)) if is_number else item

    numbers = numeric(value)
    if not isinstance(value, list):
        return numbers
    import numpy as np

    try:
        array = np.array(numbers)
    except ValueError:  # Its rows differ in length.
        return numbers
    return array if array.dtype.kind in "iuf" else numbers
