"""Whatever a program hands us, as bounded JSON-ready data that loses no digit."""

import math
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from shatterproof.answers.problems import UnreadableError

MAX_NESTING = 8
MAX_ENTRIES = 2_000_000
MAX_CHARACTERS = 500_000
MAX_BITS = 4000
MAX_DIGITS = 1200
_REFUSED = r"<(answer-too-large|number-too-large|unsupported-type): (.*)>"


def plain_data(value: object) -> Any:
    """Turn arrays, fractions and the like into lists, dicts, numbers and text."""
    return _Flattener().flatten(value, 0)


def bounded(value: object) -> Any:
    """`plain_data` for storing or sending: what it refuses becomes text that names the cause."""
    try:
        return plain_data(value)
    except UnreadableError as error:
        return f"<{error.code}: {error.facts.get('text', '')}>"


def raise_if_refused(value: object) -> None:
    """Give the reader the cause that `bounded` noted."""
    if isinstance(value, str) and (refused := re.fullmatch(_REFUSED, value)):
        raise UnreadableError(refused[1], text=refused[2])


def members_of_set(value: object) -> str | None:
    """If `value` stands for a set of texts or whole numbers. Without an order, it is no list."""
    found = re.fullmatch("<set: (.*)>", value) if isinstance(value, str) else None
    return found[1] if found else None


def plain_number(value: Fraction) -> int | float | str:
    """An int, or the float whose shortest form is `value`, or else text such as `1/3`."""
    if value.denominator == 1:
        return value.numerator
    if abs(value) < 10**15 and Fraction(repr(float(value))) == value:
        return float(value)
    return str(value)


def entry_text(value: Any) -> str:
    """A number or a word as it would be typed. A very long fraction is rounded."""
    if hasattr(value, "typed_again"):
        return str(value.typed_again())
    if not isinstance(value, Fraction):
        return "∞" if value == math.inf else str(value)
    text = str(plain_number(value))
    return text if len(text) <= 30 or not 1e-300 < abs(value) < 1e300 else f"≈{float(value):.12g}"


def within_size(value: Fraction | int) -> bool:
    return max(value.numerator.bit_length(), value.denominator.bit_length()) <= MAX_BITS


def _is_small_integers(items: list[Any]) -> bool:
    """A quick way through the rows of a large sample."""
    return set(map(type, items)) == {int} and min(items) > -(2**63) and max(items) < 2**63


class _Flattener:
    def __init__(self) -> None:
        self.entries = 0
        self.characters = 0

    def flatten(self, value: Any, depth: int) -> Any:
        if value is None or value is Ellipsis:
            return None
        if type(value) is list and depth < MAX_NESTING and _is_small_integers(value):
            self.count(len(value))
            return list(value)
        if type(value) is list and depth < MAX_NESTING and set(map(type, value)) == {str}:
            self.count(len(value))
            self.flatten("".join(value), depth)  # For the limit on characters.
            return list(value)
        if isinstance(value, bool):
            return value
        if isinstance(value, int | Fraction):
            if not within_size(value):
                raise UnreadableError("number-too-large", text="…")
            return int(value) if isinstance(value, int) else plain_number(value)
        if isinstance(value, float):
            return float(value) if math.isfinite(value) else repr(float(value))
        if isinstance(value, str):
            self.characters += len(value)
            if self.characters > MAX_CHARACTERS:
                raise UnreadableError("answer-too-large")
            return str(value)
        if isinstance(value, Decimal):
            # With an exponent, 29.300 cannot be taken for a grouped 29300.
            return self.flatten(f"{value:e}", depth)
        if depth >= MAX_NESTING:
            raise UnreadableError("answer-too-large")
        if isinstance(value, Mapping):
            self.count(len(value))
            return {
                str(self.flatten(key, depth + 1)): self.flatten(item, depth + 1)
                for key, item in value.items()
            }
        if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
            self.count(len(value))
            return [self.flatten(item, depth + 1) for item in value]
        return self.flatten(self.convert(value), depth + 1)

    def convert(self, value: Any) -> Any:
        """Take one step from a numpy, pandas, torch or sympy object towards built-in data."""
        members = value if isinstance(value, set | frozenset) else ()
        if members and all(isinstance(one, str) for one in members):
            return f"<set: {', '.join(sorted(value))}>"
        if members and all(isinstance(one, Integral) for one in members):
            return f"<set: {'; '.join(map(str, self.flatten(sorted(map(int, value)), 0)))}>"
        if hasattr(value, "to_numpy"):
            return value.to_numpy()
        if hasattr(value, "detach"):
            tensor = value.detach().cpu()
            # numpy has no bfloat16.
            return (tensor.float() if "bfloat" in str(tensor.dtype) else tensor).numpy()
        if hasattr(value, "numpy") and not hasattr(value, "tolist"):
            return value.numpy()
        if hasattr(value, "tolist"):
            if getattr(value, "size", 0) > MAX_ENTRIES:
                raise UnreadableError("answer-too-large")
            dtype = getattr(value, "dtype", None)
            if dtype is not None and dtype.kind == "f" and dtype.itemsize != 8:
                # A float32 0.1 means 0.1, not the double that it widens to.
                return value.astype(str).astype(float).tolist()
            return value.tolist()
        if type(value).__module__.partition(".")[0] in ("sympy", "mpmath"):
            return re.sub(r"\blog\(", "ln(", str(value))
        if hasattr(value, "typed_again"):
            return value.typed_again()
        raise UnreadableError("unsupported-type", text=type(value).__name__)

    def count(self, entries: int) -> None:
        self.entries += entries
        if self.entries > MAX_ENTRIES:
            raise UnreadableError("answer-too-large")
