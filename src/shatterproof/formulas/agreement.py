"""Whether two formulas have the same value at one point."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from shatterproof.answers.grammar.evaluation import Work
from shatterproof.answers.grammar.exact import NoRealValueError
from shatterproof.answers.grammar.tree import Node
from shatterproof.answers.problems import UnreadableError
from shatterproof.formulas.enclosures import (
    COARSE_BITS,
    FINE_BITS,
    Encloser,
    Enclosure,
    TooCoarseError,
)

Finding = Literal["same", "rounded", "different", "undefined", "undecided", "no-key", "dear-key"]
"""`rounded`: different, but only from the tenth digit on. `undefined` is said of the answer."""

_AGREEING_BITS = 130
_ROUNDED = Fraction(1, 10**10)


@dataclass(frozen=True)
class Trial:
    finding: Finding
    branches: dict[int, int] = field(default_factory=dict)


def try_point(answer: Node, key: Node, point: Mapping[str, Fraction], work: Work) -> Trial:
    failure: Finding = "undecided"
    for bits in (COARSE_BITS, FINE_BITS):
        encloser, is_key = Encloser(work, bits), True
        try:
            expected = encloser.value(key, point)
            is_key = False
            given = encloser.value(answer, point)
        except (ZeroDivisionError, NoRealValueError):
            return Trial("no-key" if is_key else "undefined")
        except (OverflowError, UnreadableError):
            return Trial("dear-key" if is_key else "undecided")
        except TooCoarseError:
            failure = "dear-key" if is_key else "undecided"
            continue
        with suppress(TooCoarseError, OverflowError):
            return Trial(_finding(encloser, given, expected), encloser.branches)
        failure = "undecided"
    return Trial(failure)


def _finding(encloser: Encloser, given: Enclosure, expected: Enclosure) -> Finding:
    if isinstance(given, Fraction) and isinstance(expected, Fraction):
        if given == expected:
            return "same"
        is_close = abs(given - expected) <= _ROUNDED * abs(expected)
    else:
        x, y = encloser.interval(given), encloser.interval(expected)
        gap, size = abs(x - y), abs(y).a
        if not gap.a > 0:
            if gap.b <= size * encloser.iv.ldexp(1, -_AGREEING_BITS):
                return "same"
            # There is no relative error of 0, so both must vanish to hundreds of digits.
            if 0 in x and 0 in y and not encloser.sign(x) and not encloser.sign(y):
                return "same"
            raise TooCoarseError
        is_close = bool(gap.b * _ROUNDED.denominator <= size)
    # A guess may confirm an answer, but never condemns one.
    return "undecided" if encloser.guessed else "rounded" if is_close else "different"
