"""Lists and matrices, from nested data or from the many ways in which people type them."""

import re
from typing import Any

from shatterproof.answers.kind import Kind
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import inside_brackets, split_outside_brackets
from shatterproof.answers.typography import tidy

_NUMBERED = r"""["']?((?:[^\W\d]+)?[0-9]{1,6})["']?\s?[=:]\s?"""


def read_list(kind: Kind, value: Any, length: int | None, *, row: bool = False) -> Any:
    while isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
        value = value[0]
    if isinstance(value, list) and len(value) == 1 and length != 1:
        value = value[0]
    value = kind.as_list(value)
    if isinstance(value, str):
        items = _typed_entries(kind, tidy(value), length, row)
    elif isinstance(value, dict):
        items = _in_numbered_order(list(value.items()))
    else:
        items = value if isinstance(value, list) else [value]
    if length is not None and len(items) != length:
        raise UnreadableError("wrong-length", expected=length, found=len(items))
    return kind.read_all(items)


def read_matrix(kind: Kind, value: Any) -> Any:
    count, length = kind.field.shape
    rows = _typed_rows(tidy(value), length) if isinstance(value, str) else value
    if not isinstance(rows, list):
        raise UnreadableError("not-a-number", text=value)
    if count is not None and len(rows) != count:
        raise UnreadableError("wrong-row-count", expected=count, found=len(rows))
    matrix = []
    for number, row in enumerate(rows, 1):
        try:
            matrix.append(read_list(kind, row, length, row=True))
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


def _without_name(text: str) -> str:
    return re.sub(r"^(?:[^\W\d]+ ?= ?)?(?:array(?=\())?", "", text)


def _typed_entries(kind: Kind, text: str, length: int | None, row: bool) -> list[Any]:
    text = bare = re.sub(r"(?<=[)\]])(?:\^t|\.t|')$", "", _without_name(text))
    for _ in range(3):
        inner = inside_brackets(text)
        text = text if inner is None else inner
    if kind.may_be_numbered and re.match(_NUMBERED, text):
        parts = re.split(rf"(?<![\w.]){_NUMBERED}", text)[1:]
        values = [part.strip(",; \n") for part in parts[1::2]]
        return _in_numbered_order(list(zip(parts[::2], values, strict=True)))
    return kind.split(text, length, enclosed=row or text != bare)


def _typed_rows(text: str, length: int | None) -> list[Any]:
    text = _without_name(text)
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
