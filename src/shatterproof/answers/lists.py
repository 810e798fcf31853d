"""Lists and matrices, from nested data or from the many ways in which people type them."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any

from shatterproof.answers.entry_names import in_named_order
from shatterproof.answers.kind import KINDS, Kind
from shatterproof.answers.plain import plain_data
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import inside_brackets, split_outside_brackets, without_and
from shatterproof.answers.typography import plain_signs, tidy
from shatterproof.answers.vector_notation import (
    TRANSPOSED,
    factor_and_vector,
    in_plain_brackets,
    without_label,
)

_NUMBERED = r"""["']?((?:[^\W\d]+)?[0-9]{1,6})["']?\s?[=:]\s?"""


def read_entries(kind: Kind, value: Any) -> Any:
    """A list or a matrix, as the field's shape asks."""
    as_matrix = len(kind.field.shape) == 2

    def read(one: Any, by: Kind = kind) -> Any:
        return _read_matrix(by, one) if as_matrix else _read_list(by, one, kind.field.shape[0])

    if kind.field.entry_names is not None:
        value = in_named_order(kind, value)
    if not isinstance(value, str) or not kind.numbers:
        return read(value)
    text = _prepared(kind, value, as_matrix=as_matrix)
    scaled = factor_and_vector(text)
    # `2 (1,5)` may be two entries, and `2*(1,5)` one.
    if scaled is None or not re.search(rf"[\d)}}]{re.escape(scaled[1][:20])}", text):
        try:
            return read(value)
        except UnreadableError:
            if scaled is None:
                raise
    factor, vector = scaled
    return _multiplied(
        kind, factor, read(vector, KINDS["number"](replace(kind.field, infinite=False)))
    )


def _multiplied(kind: Kind, factor: Fraction, value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(_multiplied(kind, factor, entry) for entry in value)
    return kind.read(plain_data(factor * value))


def _prepared(kind: Kind, text: str, *, as_matrix: bool) -> str:
    if kind.keeps_case:
        return without_label(plain_signs(text))
    return without_label(tidy(in_plain_brackets(text, as_matrix=as_matrix)))


def _read_list(kind: Kind, value: Any, length: int | None, *, row: bool = False) -> Any:
    while isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
        value = value[0]
    if isinstance(value, list) and len(value) == 1 and length != 1:
        value = value[0]
    value = kind.as_list(value)
    if isinstance(value, str):
        items = _typed_entries(kind, _prepared(kind, value, as_matrix=False), length, row)
    elif isinstance(value, dict):
        items = _in_numbered_order(list(value.items()))
    else:
        items = value if isinstance(value, list) else [value]
    if length is not None and len(items) != length:
        raise UnreadableError("wrong-length", expected=length, found=len(items))
    try:
        return kind.read_all(items)
    except UnreadableError:
        if any(item is None or item == "..." for item in items):
            raise UnreadableError("entry-left-open").under("not-a-number") from None
        raise


def _read_matrix(kind: Kind, value: Any) -> Any:
    count, length = kind.field.shape
    rows = value
    if isinstance(value, str):
        text = _prepared(kind, value, as_matrix=True)
        rows = kind.packed_rows(text, length) or _typed_rows(text, length)
    if not isinstance(rows, list):
        raise UnreadableError("not-a-number", text=value)
    if count is not None and len(rows) != count:
        raise UnreadableError("wrong-row-count", expected=count, found=len(rows))
    matrix = []
    for number, row in enumerate(rows, 1):
        try:
            matrix.append(_read_list(kind, row, length, row=True))
        except UnreadableError as error:
            if error.code != "wrong-length":
                raise
            raise UnreadableError("wrong-row-length", row=number, **error.facts) from None
        length = len(matrix[0])
    return tuple(matrix)


def _in_numbered_order(pairs: list[tuple[str, Any]]) -> list[Any]:
    matches = [re.fullmatch(r"(?:[^\W\d]+)?([0-9]{1,6})", tidy(key)) for key, _ in pairs]
    numbers = [int(match[1]) if match else -1 for match in matches]
    if sorted(numbers) not in (list(range(len(pairs))), list(range(1, len(pairs) + 1))):
        raise UnreadableError("bad-numbering", text=", ".join(key for key, _ in pairs))
    by_number = dict(zip(numbers, pairs, strict=True))
    return [by_number[number][1] for number in sorted(numbers)]


def _typed_entries(kind: Kind, text: str, length: int | None, row: bool) -> list[Any]:
    text = bare = re.sub(rf"(?<=[)\]]){TRANSPOSED}$", "", text)
    if length != 1 and length is not None and kind.numbers:
        # R's c(1, 2), and LaTeX's short cut to a column.
        text = re.sub(r"^c(\([^()]*\))$", r"\1", text)
        text = re.sub(r"^\\binom\{([^{}]*)\}\{([^{}]*)\}$", r"(\1; \2)", text)
    if kind.numbers and (ends := _ends_of_intervals(kind, text)):
        return ends
    for _ in range(3):
        inner = inside_brackets(text)
        text = text if inner is None else inner
    if kind.may_be_numbered and re.match(_NUMBERED, text):
        parts = re.split(rf"(?<![\w.]){_NUMBERED}", text)[1:]
        values = [part.strip(",; \n") for part in parts[1::2]]
        return _in_numbered_order(list(zip(parts[::2], values, strict=True)))
    return kind.split(
        without_and(text) if kind.numbers else text, length, enclosed=row or text != bare
    )


def _ends_of_intervals(kind: Kind, text: str) -> list[str]:
    """Of a box such as `[5, 11] x [6, 12]`, in order."""
    factors = re.split(r"(?<=\]) ?[x*] ?(?=\[)", text)
    insides = [inside_brackets(factor) for factor in factors] if len(factors) > 1 else []
    intervals = [kind.split(inside or "", 2, enclosed=True) for inside in insides]
    is_box = all(len(interval) == 2 for interval in intervals)
    return [end for interval in intervals for end in interval] if is_box else []


def _typed_rows(text: str, length: int | None) -> list[Any]:
    text = re.sub(r"(?<=[)\]]) ?(?:-+>|[→⟶↦]|\\to|\\mapsto) ?(?=[(\[])", " ", text)
    for _ in range(3):
        inner = inside_brackets(text)
        if inner is None or _is_one_row(inner, length):
            break
        text = inner
    bracketed = split_outside_brackets(re.sub(r"(?<=[)\]])(?=[(\[])", " ", text), ",; \n")
    bracketed = [piece for piece in bracketed if piece]
    if bracketed and all(inside_brackets(piece) is not None for piece in bracketed):
        return bracketed
    if "\n" in text:
        return [line.rstrip(";") for line in split_outside_brackets(text, "\n")]
    return split_outside_brackets(text, ";")


def _is_one_row(text: str, length: int | None) -> bool:
    """Whether the semicolons in `(1; 2)` part the entries of one row, not two rows."""
    entries = split_outside_brackets(text, ";")
    return (
        len(entries) == length and not re.search(r"[(\[\s]", "".join(entries)) and ("," not in text)
    )
