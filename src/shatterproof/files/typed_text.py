"""Answers as students type them, in JSON or in something close to YAML."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal
from typing import Any

from shatterproof.errors import ShatterproofError
from shatterproof.files.yaml_files import YamlSyntaxError, parse_yaml, unused_key

_SLIPS = re.compile(
    r"""
    (?P<written>^\w[\w\ ]*:\ +[|>].*\n(?:[\ \t].*\n?|\r?\n)*)  # left as it is
    | (?P<key>^[\ \t]*[^\W\d]\w*):(?:\t+|(?=[-+\u2212\d\[{(]))    # no space after the colon
    | (?P<quote>[“”„])
    | ^[\ \t]*//.*
    """,
    re.MULTILINE | re.VERBOSE,
)


def parse_typed(text: str, name: str) -> Any:
    def keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key, value in pairs:
            entries[unused_key(key, entries)] = value
        return entries

    try:
        return json.loads(text, parse_float=Decimal, object_pairs_hook=keeping_repeats)
    except (ValueError, RecursionError, ArithmeticError):
        # YAML also reads JSON with a trailing comma or single quotes.
        mended = _SLIPS.sub(_mended, text)
    if mended != text:
        with suppress(ShatterproofError):
            return parse_yaml(mended, name, typed_answers=True).data
    return parse_yaml(text, name, typed_answers=True).data


def _mended(slip: re.Match[str]) -> str:
    if slip["key"]:
        return f"{slip['key']}: "
    return slip["written"] or ('"' if slip["quote"] else "")


def blocks_of(text: str, keys: Collection[str]) -> list[tuple[str, str]]:
    """Each of these top-level keys, in lower case, with the raw text up to the next key."""
    parts = re.split(r"(?m)^(\w[\w ]{0,50}):", text)
    named = zip((key.casefold().replace(" ", "") for key in parts[1::2]), parts[2::2], strict=True)
    return [(key, body) for key, body in named if key in keys][: 2 * len(keys)]


def parse_by_blocks(text: str, name: str, keys: Collection[str]) -> dict[str, Any] | None:
    """For a file that is no YAML as a whole, so that one slip costs at most one answer.

    `None` if nothing in it can be made out.
    """
    entries: dict[str, Any] = {}
    understood = False
    for key, body in blocks_of(text, keys):
        try:
            (value, *_), understood = parse_typed(f"{key}:{body}", name).values(), True
        except (YamlSyntaxError, AttributeError):
            value = _fields_or_text(body)
            # One line, such as `w: 1, u: 0` or `|N - 1|`, is for the answer reader to judge.
            understood |= isinstance(value, dict) or _is_one_closed_line(value)
        entries[unused_key(key, entries)] = value
    return entries if understood else None


def _fields_or_text(body: str) -> dict[str, str] | str:
    """YAML refuses `labels: - +` and `w: [1, 2]^T`, which the answer reader takes."""
    first, *rest = body.splitlines()
    lines = [line for line in rest if line.strip()]
    found = (re.fullmatch(r"\s+(\w+): *(.+)", line) for line in lines)
    fields = {match[1]: match[2] for match in found if match}
    return fields if not first.strip() and len(fields) == len(lines) else body.strip()


def _is_one_closed_line(text: str) -> bool:
    return "\n" not in text and sum(map(text.count, "([{")) == sum(map(text.count, ")]}"))
