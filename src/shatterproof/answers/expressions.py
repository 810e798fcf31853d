"""A small arithmetic parser with limits. Rational arithmetic is exact; the rest has 30 digits."""

import math
import re
from collections.abc import Callable
from decimal import Context, Decimal, DivisionByZero, InvalidOperation, Overflow, Underflow
from fractions import Fraction

from shatterproof.answers.plain import MAX_BITS, within_size
from shatterproof.answers.problems import UnreadableError

MAX_EXPRESSION_LENGTH = 2500
MAX_TOKENS = 200

_TOKEN = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?|log(?:10|2)(?![0-9])|[a-z]+|\S"
_DIGITS = Context(30, Emin=-1200, Emax=1200, traps=[Overflow, Underflow, InvalidOperation])
_DIGITS.traps[DivisionByZero] = True
_CONSTANTS = {"e": Fraction(_DIGITS.exp(1)), "pi": Fraction("3.14159265358979323846264338328")}


def evaluate(text: str) -> Fraction:
    """The value of lower-case `text`, whose decimal mark is a point."""
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise UnreadableError("number-too-large", text=text)
    try:
        return _Parser(text).whole()
    except ZeroDivisionError:
        raise UnreadableError("division-by-zero", text=text) from None
    except (OverflowError, Overflow, Underflow):
        raise UnreadableError("number-too-large", text=text) from None
    except InvalidOperation:
        raise UnreadableError("undefined", text=text) from None


def _decimal(value: Fraction) -> Decimal:
    return _DIGITS.divide(value.numerator, value.denominator)


def _bounded(value: Fraction) -> Fraction:
    if not within_size(value):
        raise OverflowError
    return value


def _root(value: Fraction) -> Fraction:
    exact = Fraction(math.isqrt(abs(value.numerator)), math.isqrt(value.denominator))
    return exact if exact * exact == value else Fraction(_DIGITS.sqrt(_decimal(value)))


def _logarithm(value: Fraction, base: int | None = None) -> Fraction:
    if value <= 0:
        raise InvalidOperation
    natural = _DIGITS.ln(_decimal(value))
    if base is None:
        return Fraction(natural)
    # Two digits fewer, so that log2(8) comes out as exactly 3.
    return Fraction(Context(28).divide(natural, _DIGITS.ln(base)))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    size = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator == 1 and (size - 1) * abs(exponent) <= MAX_BITS:
        exact: Fraction = base**exponent.numerator
        if within_size(exact):
            return exact
    if exponent == Fraction(1, 2):
        return _root(base)
    return Fraction(_DIGITS.power(_decimal(base), _decimal(exponent)))


_FUNCTIONS: dict[str, Callable[[Fraction], Fraction]] = {
    "sqrt": _root,
    "wurzel": _root,
    "exp": lambda value: Fraction(_DIGITS.exp(_decimal(value))),
    "ln": _logarithm,
    "log2": lambda value: _logarithm(value, 2),
    "log10": lambda value: _logarithm(value, 10),
}


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = re.findall(_TOKEN, text.replace("**", "^"))[::-1]
        if len(self.tokens) > MAX_TOKENS or text.count("(") > 30:
            raise OverflowError

    def take(self, *wanted: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else None

    def whole(self) -> Fraction:
        value = self.sum()
        if self.tokens:
            raise UnreadableError("not-a-number", text=self.text)
        return value

    def sum(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            value = _bounded(value + self.product() if sign == "+" else value - self.product())
        return value

    def product(self) -> Fraction:
        value, divided = self.signed(), False
        while True:
            operator = self.take("*", "/")
            # 2 sqrt(3) is a product; 1/2 sqrt(3) could be read in two ways, so it is refused.
            implied = not divided and bool(self.tokens) and self.tokens[-1] in _FUNCTIONS
            if not operator and not implied:
                return value
            divided = operator == "/"
            value = _bounded(value / self.signed() if divided else value * self.signed())

    def signed(self) -> Fraction:
        if sign := self.take("+", "-"):
            return self.signed() if sign == "+" else -self.signed()
        value = self.atom()
        if self.take("^"):
            value = _power(value, self.signed())
        return _bounded(value / 100 if self.take("%") else value)

    def atom(self) -> Fraction:
        token = self.tokens.pop() if self.tokens else ""
        if token == "(":
            value = self.sum()
            if self.take(")"):
                return value
        elif token in _CONSTANTS:
            return _CONSTANTS[token]
        elif token in _FUNCTIONS:
            return _bounded(_FUNCTIONS[token](self.atom()))
        elif token == "log":
            raise UnreadableError("ambiguous-log", text=self.text)
        elif token in ("nan", "inf", "infinity"):
            raise UnreadableError("not-finite", text=self.text)
        elif re.match(r"\.?[0-9]", token):
            if abs(int(token.partition("e")[2] or 0)) > 1200:
                raise OverflowError
            return _bounded(Fraction(token))
        raise UnreadableError("not-a-number", text=self.text)
