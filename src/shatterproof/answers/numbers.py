"""One number, however it is written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from shatterproof.answers.expressions import quoting
from shatterproof.answers.grammar.evaluation import Evaluator, Work
from shatterproof.answers.grammar.parser import MAX_EXPRESSION_LENGTH, parse_tree
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_label
from shatterproof.answers.typography import plain_signs

_LIMITS = ("too-long", "too-many-symbols", "too-deep", "too-many-levels", "too-much-work")
_SLIPS_OF_FORM = ("two-readings", "wrong-argument-count", "series-form")
_CALL_WITH_TWO = r"(?i)\b(?:c|binom|binomial|comb|choose|ncr|min|max|mod) ?\([^(),.;]+,[^(),.;]+\)"
_STEPS_PER_CHARACTER = 30
_SHARED_WORK: ContextVar[Work | None] = ContextVar("shared_work", default=None)


@contextmanager
def sharing_work() -> Iterator[None]:
    """The numbers read within share one limit on work, so that a list cannot multiply it."""
    token = _SHARED_WORK.set(Work())
    try:
        yield
    finally:
        _SHARED_WORK.reset(token)


def read_number(value: Any, *, whole: bool = False) -> Fraction:
    """Read plain data exactly. With `whole`, `29,300` and `29.300` are both 29300."""
    if type(value) is int:
        return Fraction(value)
    if type(value) is float:
        return Fraction(repr(value))
    if not isinstance(value, str):
        raise UnreadableError("not-a-number", text=value)
    if re.fullmatch("-?[0-9]{1,18}" if whole else r"-?[0-9]{1,18}(?:\.[0-9]{1,18})?", value):
        return Fraction(value)
    try:
        with quoting(value):
            return _typed_number(value, whole)
    except UnreadableError as error:
        if error.code in ("not-a-formula", "unknown-name") and error.sentence != "unclosed":
            raise UnreadableError("not-a-number", text=value) from None
        if error.code in ("not-a-formula", *_SLIPS_OF_FORM):
            raise error.under("not-a-number") from None
        raise error.under("number-too-large") if error.code in _LIMITS else error from None


def _typed_number(typed: str, whole: bool) -> Fraction:
    if len(typed) > MAX_EXPRESSION_LENGTH:
        raise UnreadableError("too-long", limit=MAX_EXPRESSION_LENGTH)
    relation, text = split_label(plain_signs(typed).strip("\"' "))
    if whole and relation in ("<", ">"):
        raise UnreadableError("strict-bound").under("not-a-number")
    text = re.sub(r"(?<=[0-9]) ?[xX] ?(?=10 ?\^)", "*", text)
    tree = parse_tree(_without_grouping(text, whole=whole), (), key=False)
    work = _SHARED_WORK.get() or Work()
    work.left += _STEPS_PER_CHARACTER * len(text)
    value: Fraction = Evaluator(work).value(tree, {})
    return value


def _without_grouping(text: str, *, whole: bool) -> str:
    grouped = re.fullmatch(
        r"([+-]?[1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]+)?", text
    )
    if not grouped:
        # Only before a power of ten, as in 2.774e4, is such a mark sure to be decimal.
        unsure = r"(?<![0-9.,])[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9]|[eE]| ?\* ?10 ?(?:\^|\*\*))"
        # The comma in C(200,100) parts two arguments.
        if whole and (found := re.search(unsure, re.sub(_CALL_WITH_TWO, "", text))):
            decimal, separate = found[0].replace(",", "."), re.sub("[.,]", "", found[0])
            raise UnreadableError("ambiguous-comma", decimal=decimal, separate=separate)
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
