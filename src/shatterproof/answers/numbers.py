"""One number, however it is written."""

import re
from fractions import Fraction
from typing import Any

from shatterproof.answers.expressions import MAX_EXPRESSION_LENGTH, evaluate
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.typography import tidy

_BRACKETS = str.maketrans("[]{}", "()()")


def read_number(value: Any, *, whole: bool = False) -> Fraction:
    """Read plain data exactly. With `whole`, `29,300` and `29.300` are both 29300."""
    if type(value) is int:
        return Fraction(value)
    if type(value) is float:
        return Fraction(repr(value))
    if not isinstance(value, str):
        raise UnreadableError("not-a-number", text=value)
    if len(value) > MAX_EXPRESSION_LENGTH:
        raise UnreadableError("number-too-large", text=value)
    if re.fullmatch(r"-?[0-9]{1,18}", value):
        return Fraction(int(value))
    text = re.sub(r"^(?:[^\W\d]\w* ?)?[=≈] ?", "", tidy(value).strip("\"' "))
    text = re.sub(r"(?<=[0-9]) ?x ?(?=10 ?\^)", "*", text.translate(_BRACKETS))
    return evaluate(_without_grouping(text, whole=whole).replace(",", "."))


def _without_grouping(text: str, *, whole: bool) -> str:
    grouped = re.fullmatch(
        r"([+-]?[1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]+)?", text
    )
    if not grouped:
        # Only before a power of ten, as in 2.774e4, is such a mark sure to be decimal.
        unsure = r"(?<![0-9.,])[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9]|e| ?\* ?10 ?(?:\^|\*\*))"
        if whole and (found := re.search(unsure, text)):
            decimal, separate = found[0].replace(",", "."), re.sub("[.,]", "", found[0])
            raise UnreadableError(
                "ambiguous-comma", text=found[0], decimal=decimal, separate=separate
            )
        return text
    digits, mark, decimals = grouped[1], grouped[2], grouped[3] or ""
    if mark in ",." and digits.count(mark) == 1 and not decimals and not whole:
        return text
    return digits.replace(mark, "") + decimals


def read_one_of(allowed: tuple[int, int], value: Any, code: str) -> int:
    if type(value) is int and value in allowed:
        return value
    try:
        number = read_number(value)
    except UnreadableError:
        raise UnreadableError(code, text=value) from None
    if number not in allowed:
        raise UnreadableError(code, text=value)
    return int(number)
