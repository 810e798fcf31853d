"""A result with its working before it, or with words around it: `3^8 + 1 = 6562 examples`.

Only the result is ever marked, and working that contradicts it is refused. So nothing is gained
by naming two values.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from shatterproof.answers.expressions import Expression
from shatterproof.answers.grammar.parser import MAX_EXPRESSION_LENGTH
from shatterproof.answers.numbers import read_number, sharing_work
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import inside_brackets, split_label, split_outside_brackets
from shatterproof.answers.typography import plain_signs

StepT = TypeVar("StepT")

_MOST_STEPS = 8
_ROUNDED_ALONG_THE_WAY = Fraction(1, 1000)
_ROUGHLY = (
    r"(?i)[≈≃~]|\\(?:approx|simeq)(?![a-z])|\b(?:about|approx(?:imately)?|roughly|around"
    r"|ca|circa|etwa|rund|ungefähr)\b\.?"
)
_AS_A_BOUND = r"(?i)^(?:at (?:least|most)|mindestens|höchstens) "  # As `N >= 29300` is.
# Not any word: `million`, `squared` and `thirds` change the value.
_COUNTED = (
    r"(?i) (?:(?:training|data|test) ?)?(?:(?:example|sample|point|update|step|iteration|mistake"
    r"|error|run|epoch|label+ing|parameter|bit|support vector)s?|hypothes[ei]s|dichotom(?:y|ies)"
    r"|(?:trainings|daten)?(?:beispiel|punkt|schritt)(?:en?)?|hypothesen?|dichotomien?|fehler"
    r"|iterationen|stichproben?)\.?$"
)
_ERROR_BAR = r" ?(?:±|\+/-|\\pm) ?[0-9]*[.,]?[0-9]+ ?%?$"
_ROUNDED = r"[-+]?([0-9][0-9., ]*?|[.,][0-9]+) ?(?:%|[eE][-+]?[0-9]+|[*x] ?10 ?\^\S+)?"
_SEVERAL_VALUES = r"(?i)\b(?:or|oder|and|und|bzw|not|nicht)\b|[<>≤≥≠±]|!$|^[-+]?[0-9.,]+ \w"


def steps_of(typed: str) -> list[str]:
    """What stands between the signs for "equal" and "roughly"."""
    text = re.sub(_AS_A_BOUND, "", plain_signs(typed).strip("\"' "))
    relation, rest = split_label(text)
    text = re.sub(_ROUGHLY, "=", text if relation in ("<", ">") else rest)
    return [step for step in split_outside_brackets(f"{text} =", "=") if step] or [""]


def read_result(typed: object, *, whole: bool) -> Fraction:
    """As `read_number`, which goes first."""
    try:
        return read_number(typed, whole=whole)
    except UnreadableError as error:
        if not isinstance(typed, str) or len(typed) > MAX_EXPRESSION_LENGTH:
            raise
        *working, last = steps_of(typed)
        last = re.sub(_ERROR_BAR, "", re.sub(_COUNTED, "", last))
        try:
            with sharing_work():
                result = read_number(last, whole=whole)
                values = list(_read_steps(working, lambda step: _step_value(step, whole, result)))
        except UnreadableError:
            raise error from None
    is_rough = bool(re.search(_ROUGHLY, typed))
    for step, value in values:
        if not _rounds_to(step, value, last, result, is_rough):
            raise _contradiction(step, last).under("not-a-number")
    return result


def result_of_formulas(typed: str, read: Callable[[str], Expression]) -> Expression | None:
    """The last formula of a chain, if it is one. Only a plain contradiction is found."""
    *working, last = steps_of(typed)
    try:
        result, formulas = read(last), list(_read_steps(working, read))
    except UnreadableError:
        return None
    for step, formula in formulas:
        if _never_agree(formula, result):
            raise _contradiction(step, last).under("not-a-formula")
    return result


def has_working_before_list(typed: str) -> bool:
    """As in `(1, 2) + (1, 1) = (2, 3)`."""
    *working, last = steps_of(typed[:MAX_EXPRESSION_LENGTH])
    is_calculation = any(re.search(r"[)\]] ?[-+*/]|[-+*] ?[(\[]", step) for step in working)
    return is_calculation and inside_brackets(last) is not None


def _contradiction(step: str, result: str) -> UnreadableError:
    return UnreadableError("working-differs", first=step, second=result)


def _read_steps(steps: list[str], read: Callable[[str], StepT]) -> Iterator[tuple[str, StepT]]:
    """Those that have a value. One in the student's own symbols, such as `bias + var`, has none."""
    if len(steps) > _MOST_STEPS:
        raise UnreadableError("too-long")
    for step in steps:
        try:
            yield step, read(step)
        except UnreadableError:
            is_list = len(split_outside_brackets(step, ",;:\n")) > 1
            if is_list or re.search(_SEVERAL_VALUES, step) or not re.search(r"[^\W\d]", step):
                raise


def _step_value(step: str, whole: bool, result: Fraction) -> Fraction:
    """On the way to a count, `5.333` may be a decimal after all."""
    with suppress(UnreadableError):
        if whole and abs((grouped := read_number(step, whole=True)) - result) < abs(result) / 2:
            return grouped
    return read_number(step)


def _rounds_to(step: str, value: Fraction, last: str, result: Fraction, is_rough: bool) -> bool:
    gap = abs(value - result)
    is_calculated = not re.fullmatch(_ROUNDED, step) and value.denominator > 1
    if not gap or (is_calculated and gap <= _ROUNDED_ALONG_THE_WAY * abs(result)):
        return True
    if re.fullmatch(_ROUNDED, last):
        return gap < _last_place(last, result, is_rough)
    return value.denominator > 1 and gap < _last_place(step, value, is_rough)


def _last_place(text: str, value: Fraction, is_rough: bool) -> Fraction:
    """What the last digit is worth. In `≈ 29300`, the zeros only fill up."""
    found = re.fullmatch(_ROUNDED, text)
    if not found or not value:
        return Fraction(0)
    digits = re.sub(r"\D", "", found[1]).lstrip("0")
    if is_rough and abs(value) >= 1000:
        digits = digits.rstrip("0").ljust(2, "0")
    leading = (Decimal(value.numerator) / value.denominator).adjusted()
    return Fraction(10) ** (leading - len(digits) + 1)


def _never_agree(one: Expression, other: Expression) -> bool:
    """The reader does not know where the question lets the variables be, so it tries several."""
    names, agreed = sorted(one.names | other.names), []
    for start, step in ((23, -6), (5, 6), (Fraction(2, 7), Fraction(1, 11))):
        point = {name: start + at * step for at, name in enumerate(names)}
        with suppress(UnreadableError):
            first, second = one.evaluate(point), other.evaluate(point)
            agreed.append(abs(first - second) <= abs(second) / 10**9)
    return bool(agreed) and not any(agreed)
