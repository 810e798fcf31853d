"""Which of an answer's values belongs to which field."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.plain import raise_if_refused
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_label, split_outside_brackets
from shatterproof.answers.typography import tidy, visible

_GREEK_NAMES = {"δ": "delta", "ε": "epsilon", "eps": "epsilon", "γ": "gamma", "ω": "omega"}
_NAMED_PART = re.compile(r"(?:^|(?<=[\s,;]))(?:(?:and|und) )?(\\?[^\W\d]\w{0,50}) *(?::?=|[:≈]) *")


def is_blank(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(is_blank, value.values()))
    if isinstance(value, list):
        return all(map(is_blank, value))
    return value is None or (isinstance(value, str) and tidy(value) in ("", "..."))


def by_field(fields: Sequence[Field], answer: Any) -> tuple[dict[str, Any], list[str]]:
    """The values that are not blank, by field name, and the keys that name no field."""
    if is_blank(answer):
        return {}, []
    raise_if_refused(answer)
    names = [field.name for field in fields]
    given: dict[str, Any] = {}
    unknown = []
    for key, value in _pairs_in(fields, answer):
        if is_blank(value):
            continue
        name = _field_named(key, names)
        if name is None:
            unknown.append(key)
        elif given.setdefault(name, value) != value:
            raise UnreadableError("repeated-field", text=name)
    return given, unknown


def _field_named(key: str, names: Sequence[str]) -> str | None:
    if key in names:
        return key
    spelt = tidy(key).removeprefix("\\").strip("().")
    return {name.casefold(): name for name in names}.get(_GREEK_NAMES.get(spelt, spelt))


def _pairs_in(fields: Sequence[Field], answer: Any) -> list[tuple[str, Any]]:
    names = [field.name for field in fields]
    if len(fields) == 1:
        is_entries = isinstance(answer, dict) and (
            fields[0].entry_names or all(key[-1:].isdigit() for key in answer)
        )
        if not isinstance(answer, dict) or (
            fields[0].shape and is_entries and names[0] not in answer
        ):
            return [(names[0], answer)]
        return list(answer.items())
    if not isinstance(answer, dict):
        # YAML makes a list of [w = (1, 2), u = 0] and of lines that start with a dash.
        lines = answer if isinstance(answer, list) else [answer]
        parts = [_named_parts(line, names) for line in lines]
        if not any(parts) and (in_order := _lettered_parts(answer, names)):
            return in_order
        if not all(parts):
            raise UnreadableError("unnamed-fields", names=", ".join(names))
        return [pair for pairs in parts for pair in pairs]
    pairs: list[tuple[str, Any]] = []
    for key, value in answer.items():
        # A notebook files a lone text under the first field, whatever it names.
        parts_of_value = _named_parts(value, names) if len(answer) == 1 else []
        if len(answer) == 1 and isinstance(value, str) and not split_label(value)[0]:
            # The command line cuts "w=(1, 2) u=0" at its first sign only.
            joined = _named_parts(f"{key}={value}", names)
            is_known = all(_field_named(name, names) for name, _ in joined)
            parts_of_value = parts_of_value or (joined if is_known else [])
        pairs += parts_of_value if len(parts_of_value) > 1 else [(key, value)]
    return pairs


def _lettered_parts(answer: Any, names: Sequence[str]) -> list[tuple[str, Any]]:
    """Parts (a), (b), … have an order, so a value for each of them needs no names."""
    if "".join(names) != ascii_lowercase[: len(names)]:
        return []
    if isinstance(answer, str):
        # A bare comma may mark decimals.
        pieces = split_outside_brackets(answer, ";\n")
        is_unclear = len(pieces) > 1 or re.search("[0-9],[0-9]", re.sub(r"\(.*?\)", "", answer))
        answer = pieces if is_unclear else split_outside_brackets(answer, ",")
    fits = isinstance(answer, list) and len(answer) == len(names)
    return list(zip(names, answer, strict=True)) if fits else []


def _labelled_parts(text: str, names: Sequence[str]) -> list[tuple[str, Any]]:
    """The parts of `(a) 7 (b) a c`, if each has a value. `(a) and (c)` are ticked options."""
    before, *pieces = re.split(r"(?<![^\s,;])\(?([a-z])\)(?: *[:=])?", text)
    labels, values = pieces[::2], [piece.strip(",; \n") for piece in pieces[1::2]]
    is_closed = all(value.count("(") == value.count(")") for value in values)
    fits = not before and all(values) and set(labels) <= set(names) and is_closed
    return list(zip(labels, values, strict=True)) if fits else []


def _named_parts(line: Any, names: Sequence[str]) -> list[tuple[str, Any]]:
    """The parts of `w = (1, 2), u = 0`. None, unless it starts with the name of a field."""
    if not isinstance(line, str):
        return []
    text = visible(line).replace("$", "").strip()
    if labelled := _labelled_parts(text, names):
        return labelled
    text = text[1:-1].strip() if text[:1] + text[-1:] in ("()", "[]", "{}") else text
    # A misspelt name starts a part too, but x1 or w2 is an entry of the part before it.
    starts = [
        found
        for found in _NAMED_PART.finditer(text)
        if _field_named(found[1], names) or not found[1][-1].isdigit()
    ]
    if not starts or starts[0].start() or not _field_named(starts[0][1], names):
        return []
    ends = [*(found.start() for found in starts[1:]), len(text)]
    return [
        (found[1], text[found.end() : end].strip().rstrip(",;").strip())
        for found, end in zip(starts, ends, strict=True)
    ]
