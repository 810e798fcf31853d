"""A list whose entries are given by name, as in `slope = 2, offset = 1`."""

import re
from collections.abc import Sequence
from typing import Any

from shatterproof.answers.grammar.vocabulary import spellings_of
from shatterproof.answers.kind import Kind
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import inside_brackets, named, split_entries, without_and
from shatterproof.answers.typography import tidy
from shatterproof.answers.vector_notation import in_plain_brackets


def in_named_order(kind: Kind, value: Any) -> Any:
    """The entries in the field's order if they are named, and else `value`. No name is ignored."""
    known, pairs = kind.field.entry_names, _named_entries(kind, value)
    given = [_entry_named(name, known) or name for name, _ in pairs]
    # One name before them all is the list's own.
    if not (any(given[1:]) or set(given) & set(known[1:]) or isinstance(value, dict)):
        return value
    if known:
        if sorted(given) != sorted(known):
            raise UnreadableError("entry-names", names=", ".join(known))
        return [pairs[given.index(name)][1] for name in known]
    is_numbered = len({re.sub(r"[0-9]+$", "#", name) for name in given}) == 1
    if is_numbered and len(set(given)) == len(given) and len(kind.field.shape) == 1:
        return dict(pairs)
    if given == ["x", "y", "z"][: len(given)]:
        return [entry for _, entry in pairs]
    raise UnreadableError("no-entry-names", text=value)


def _entry_named(typed: str, known: Sequence[str]) -> str | None:
    return next((one for one in known if typed in map(str.casefold, spellings_of(one))), None)


def _named_entries(kind: Kind, value: Any) -> list[tuple[str, Any]]:
    """Each entry with its name, which may be empty."""
    if isinstance(value, dict):
        return [(_bare_name(name), entry) for name, entry in value.items()]
    if isinstance(value, list):
        return [pair for item in value for pair in _named_entries(kind, item) or [("", item)]]
    if not isinstance(value, str) or not re.search(r"[=:≈]|\\approx", value):
        return []
    text = tidy(in_plain_brackets(value, as_matrix=False))
    text = re.sub(r" ?(?::?=|[:≈]|\\approx) ?", "=", without_and(text))
    label, rest = named(text)
    heads = split_entries(inside_brackets(label) or "")
    if len(heads) > 1 or inside_brackets(rest) is not None:
        text = rest
    entries = kind.split(inside_brackets(text) or text, kind.field.shape[0], enclosed=True)
    if len(heads) == len(entries) > 1:  # (a, b) = (1, 2)
        return list(zip(map(_bare_name, heads), entries, strict=True))
    return [(_bare_name(name), entry) for name, entry in map(named, entries)]


def _bare_name(name: str) -> str:
    return re.sub(r"[\\{}]", "", tidy(name))
