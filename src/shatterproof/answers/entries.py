"""One entry of an answer: a number, a whole number, a label, a truth value or a choice."""

import math
import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from shatterproof.answers.expressions import MAX_EXPRESSION_LENGTH, evaluate
from shatterproof.answers.fields import Field
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.typography import tidy

_TRUTH_WORDS = {
    **dict.fromkeys(("true", "wahr", "yes", "ja", "t", "w", "y", "j", "true_"), 1),
    **dict.fromkeys(("false", "falsch", "no", "nein", "f", "n", "false_"), 0),
}
_LABEL_WORDS = {
    **dict.fromkeys(("+", "positive", "positiv"), 1),
    **dict.fromkeys(("-", "negative", "negativ"), -1),
}
_INFINITY = r"\+?(?:\.?inf|infinity|infinite|unendlich|oo)"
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


def read_entry(field: Field, value: Any) -> Any:
    if type(value) is int and (
        field.kind == "integer" or (field.kind == "label" and abs(value) == 1)
    ):
        return value
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, list):
        raise UnreadableError("wrong-length", expected=1, found=len(value))
    if field.kind == "choice":
        return _read_choice(field, value)
    is_word = isinstance(value, str) and not value[-1:].isdigit()
    word = tidy(value).strip("\"' ") if is_word else None
    if field.kind == "bit":
        value = int(value) if isinstance(value, bool) else _TRUTH_WORDS.get(word or "", value)
        return _read_one_of((0, 1), value, "not-a-bit")
    if field.kind == "label":
        return _read_one_of((-1, 1), _LABEL_WORDS.get(word or "", value), "not-a-label")
    if field.infinite and word and re.fullmatch(_INFINITY, word):
        return math.inf
    if field.kind == "number":
        return read_number(value)
    number = read_number(value, whole=True)
    if field.rounding == "significant" and abs(number) >= 1000:
        # The decimals lie beyond the four digits asked for, so the grader's tolerance decides.
        return number if number.denominator > 1 else number.numerator
    # A count that was worked out in floats may be off in its last digit.
    if abs(number - round(number)) > Fraction(1, 10**9):
        raise UnreadableError("not-an-integer", text=value)
    return round(number)


def _read_one_of(allowed: tuple[int, int], value: Any, code: str) -> int:
    try:
        number = read_number(value)
    except UnreadableError:
        raise UnreadableError(code, text=value) from None
    if number not in allowed:
        raise UnreadableError(code, text=value)
    return int(number)


def _spelling(text: object) -> str:
    return re.sub(r"[\s_-]+", " ", tidy(str(text)).strip("\"'.() "))


@lru_cache(maxsize=256)
def _meanings(options: tuple[str, ...], synonyms: tuple[tuple[str, str], ...]) -> dict[str, str]:
    pairs = (*synonyms, *zip(options, options, strict=True))
    return {_spelling(word): option for word, option in pairs}


def _read_choice(field: Field, value: Any) -> str:
    if value in field.options:
        return str(value)
    meaning = _meanings(field.options, field.synonyms).get(_spelling(value))
    if meaning is None:
        raise UnreadableError("not-an-option", text=value, options=", ".join(field.options))
    return meaning
