"""Lists and matrices, from nested data or from the many ways in which people type them."""

import re
from typing import Any

from shatterproof.answers.entries import read_entry
from shatterproof.answers.fields import Field
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.typography import tidy

_NUMBERED = r"""["']?((?:[^\W\d]+)?[0-9]{1,6})["']?\s?[=:]\s?"""
_COMMA_IN_DIGITS = r"(?<=[0-9]),(?=[0-9])"


def read_list(field: Field, value: Any, length: int | None, *, row: bool = False) -> Any:
    while isinstance(value, list) and len(value) == 1 and isinstance(value[0], list):
        value = value[0]
    if isinstance(value, list) and len(value) == 1 and length != 1:
        value = value[0]
    if field.kind == "bit" and type(value) is int:
        value = str(value)
    if isinstance(value, str):
        items = _typed_entries(field, tidy(value), length, row)
    elif isinstance(value, dict):
        items = _in_numbered_order(list(value.items()))
    else:
        items = value if isinstance(value, list) else [value]
    if length is not None and len(items) != length:
        raise UnreadableError("wrong-length", expected=length, found=len(items))
    if field.kind == "bit" and _are_literals(items):
        return tuple(int(not str(item).startswith("-")) for item in items)
    return tuple(read_entry(field, item) for item in items)


def read_matrix(field: Field, value: Any) -> Any:
    count, length = field.shape
    rows = _typed_rows(tidy(value), length) if isinstance(value, str) else value
    if not isinstance(rows, list):
        raise UnreadableError("not-a-number", text=value)
    if count is not None and len(rows) != count:
        raise UnreadableError("wrong-row-count", expected=count, found=len(rows))
    matrix = []
    for number, row in enumerate(rows, 1):
        try:
            matrix.append(read_list(field, row, length, row=True))
        except UnreadableError as error:
            if error.code != "wrong-length":
                raise
            raise UnreadableError("wrong-row-length", row=number, **error.facts) from None
        length = len(matrix[0])
    return tuple(matrix)


def _are_literals(items: list[Any]) -> bool:
    """Whether this is a SAT solver's model, such as 1 -2 3."""
    numbers = [str(item).removeprefix("-") for item in items]
    return len(items) > 1 and numbers == [str(i) for i in range(1, len(items) + 1)]


def _in_numbered_order(pairs: list[tuple[str, Any]]) -> list[Any]:
    matches = [re.fullmatch(r"(?:[^\W\d]+)?([0-9]{1,6})", tidy(key)) for key, _ in pairs]
    numbers = [int(match[1]) if match else -1 for match in matches]
    if sorted(numbers) not in (list(range(len(pairs))), list(range(1, len(pairs) + 1))):
        raise UnreadableError("bad-numbering", text=", ".join(key for key, _ in pairs))
    by_number = dict(zip(numbers, pairs, strict=True))
    return [by_number[number][1] for number in sorted(numbers)]


def _split_outside_brackets(text: str, separators: str) -> list[str]:
    pieces, depth, start = [], 0, 0
    for position, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if depth == 0 and character in separators:
            pieces.append(text[start:position].strip())
            start = position + 1
    pieces.append(text[start:].strip())
    # Spaces may repeat and a separator may trail; any other gap is an entry left out.
    if separators.isspace():
        return [piece for piece in pieces if piece]
    return pieces if pieces[-1] else pieces[:-1]


def _inside_brackets(text: str) -> str | None:
    """What one pair of brackets around all of `text` holds, if there is such a pair."""
    if len(text) < 2 or text[0] not in "([{" or text[-1] not in ")]}":
        return None
    depth = 0
    for character in text[:-1]:
        depth += (character in "([{") - (character in ")]}")
        if depth == 0:
            return None
    return text[1:-1].strip()


def _without_name(text: str) -> str:
    return re.sub(r"^(?:[^\W\d]+ ?= ?)?(?:array(?=\())?", "", text)


def _typed_entries(field: Field, text: str, length: int | None, row: bool) -> list[Any]:
    text = bare = re.sub(r"(?<=[)\]])(?:\^t|\.t|')$", "", _without_name(text))
    for _ in range(3):
        inner = _inside_brackets(text)
        text = text if inner is None else inner
    if re.match(_NUMBERED, text):
        parts = re.split(rf"(?<![\w.]){_NUMBERED}", text)[1:]
        values = [part.strip(",; \n") for part in parts[1::2]]
        return _in_numbered_order(list(zip(parts[::2], values, strict=True)))
    if field.kind == "choice":
        return _typed_choices(field, text)
    if field.kind != "number":
        if re.fullmatch({"bit": "[01 ]+", "label": "[-+ ]+"}.get(field.kind, "$^"), text):
            return list(text.replace(" ", ""))
        return _pieces(text.replace(";", ",") if field.kind != "integer" else text)
    if ";" in text or not re.search(_COMMA_IN_DIGITS, text):
        return _pieces(text)
    return _settle_commas(field, text, length, enclosed=row or text != bare)


def _typed_choices(field: Field, text: str) -> list[Any]:
    pieces = [piece.strip() for piece in re.split(r"->|[,;\n>→]", text) if piece.strip()]
    if len(pieces) == 1 and all(len(option) == 1 for option in field.options):
        return list(pieces[0].replace(" ", "").replace("-", ""))
    if any(" " in word for word in (*field.options, *dict(field.synonyms))):
        return pieces
    return [word for piece in pieces for word in piece.split()]


def _pieces(text: str) -> list[str]:
    """Split at the strongest separator that occurs: semicolon, comma, then white space."""
    for separator in ";,":
        pieces = _split_outside_brackets(text, separator)
        if pieces != [text]:
            return pieces
    text = re.sub(r" ?([*/^]) ?", r"\1", text).replace(" %", "%")
    text = re.sub(r" ?([+-]) ", r"\1", text)
    return _split_outside_brackets(text, " \n")


def _settle_commas(field: Field, text: str, length: int | None, *, enclosed: bool) -> list[Any]:
    """Decide whether a comma between digits separates entries or marks decimals."""
    separate, decimal = _pieces(text), _pieces(re.sub(_COMMA_IN_DIGITS, ".", text))

    def readable(items: list[str]) -> bool:
        try:
            for item in items:
                read_entry(field, item)
        except UnreadableError:
            return False
        return True

    if separate == [text] or not readable(separate):
        return decimal if readable(decimal) else separate
    if not readable(decimal) or len(decimal) == len(separate):
        return separate
    if len(decimal) == length:
        return decimal
    if len(decimal) == 1:
        if enclosed or length not in (None, 2):
            return separate
    elif length is not None:
        return separate
    raise UnreadableError(
        "ambiguous-comma", text=text, decimal="; ".join(decimal), separate="; ".join(separate)
    )


def _typed_rows(text: str, length: int | None) -> list[Any]:
    text = _without_name(text)
    for _ in range(3):
        inner = _inside_brackets(text)
        if inner is None or _is_one_row(inner, length):
            break
        text = inner
    bracketed = _split_outside_brackets(re.sub(r"(?<=[)\]])(?=[(\[])", " ", text), ",; \n")
    bracketed = [piece for piece in bracketed if piece]
    if bracketed and all(_inside_brackets(piece) is not None for piece in bracketed):
        return bracketed
    if "\n" in text:
        return [line.rstrip(";") for line in _split_outside_brackets(text, "\n")]
    return _split_outside_brackets(text, ";")


def _is_one_row(text: str, length: int | None) -> bool:
    """Whether the semicolons in `(1; 2)` part the entries of one row, not two rows."""
    entries = _split_outside_brackets(text, ";")
    return (
        len(entries) == length and not re.search(r"[(\[\s]", "".join(entries)) and ("," not in text)
    )
