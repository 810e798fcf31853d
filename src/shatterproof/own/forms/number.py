"""A number, a vector or a matrix, compared with a tolerance."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.core.tolerance import Tolerance
from shatterproof.core.verdict import Verdict
from shatterproof.errors import ShatterproofError
from shatterproof.own.forms.form import Case, Form, read_slips, verdict_on
from shatterproof.own.placeholders import latex_of
from shatterproof.own.places import Place
from shatterproof.own.schema import Asked
from shatterproof.own.values import (
    Names,
    Rule,
    Value,
    entries_of,
    needed_by,
    read_rule,
    shape_of,
    to_plain,
)
from shatterproof.own.wording import say

_FOUR_DIGITS = Fraction(5, 10**4)
_NEAR = Tolerance("1%")


def read_tolerance(typed: str | None, place: Place) -> Tolerance:
    try:
        return Tolerance() if typed is None else Tolerance(typed)
    except ShatterproofError as error:
        raise (place / "tolerance").fault(str(error)) from None


def precision(tolerance: Tolerance, language: str) -> str:
    if not tolerance.amount:
        return say("exactly", language)
    amount = latex_of(tolerance.amount * (100 if tolerance.is_relative else 1))
    return say("relative" if tolerance.is_relative else "absolute", language, amount=amount)


class NumberForm(Form):
    codes = ("wrong-number", "wrong-entries", "near-miss")
    key: Rule
    tolerance: Tolerance

    def __init__(self, typed: Asked, names: Names, place: Place) -> None:
        super().__init__(typed, names, place)
        self.key = read_rule(typed.number, names, place / "number")
        self.tolerance = read_tolerance(typed.tolerance, place)
        wrong = enumerate(mistake.number for mistake in typed.mistakes)
        rules = [read_rule(one, names, place / "mistakes" / at) for at, one in wrong]
        self.slips = read_slips(typed, rules)
        self.is_all_or_nothing = not any(slip.credit for slip in self.slips)

    def right(self, case: Case) -> Value:
        value = self.key.value(case.scope)
        if shape_of(value) is None:
            raise self.key.place.fault(
                f"{case.scope.occasion}the key is no number, vector or matrix."
            )
        return value

    def field(self, name: str, case: Case, *, optional: bool) -> Field:
        right, tolerance = self.right(case), self.tolerance
        is_coarse = tolerance.is_relative and tolerance.amount >= _FOUR_DIGITS
        return Field(
            name,
            shape=shape_of(right) or (),
            optional=optional,
            rounding="significant" if is_coarse else "exact",
            infinite=self._may_be_infinite(case),
            thousands=isinstance(right, Fraction) and abs(right) >= 1000,
        )

    def instructions(self, case: Case, language: str) -> str:
        shape = shape_of(self.right(case)) or ()
        what = say(("number", "vector", "matrix")[len(shape)], language, shape=shape)
        infinity = f" {say('infinity', language)}" if self._may_be_infinite(case) else ""
        return f"*{what} {precision(self.tolerance, language)}{infinity}*"

    def _may_be_infinite(self, case: Case) -> bool:
        """On any draw, or the input would give the key away."""
        rules = case.scope.rules
        used = (rules[name] for name in needed_by(self.key.names, rules) if name in rules)
        return any(rule.may_be_infinite for rule in (self.key, *used))

    def answer(self, case: Case) -> Any:
        return to_plain(self.right(case))

    def shown_answer(self, case: Case, language: str) -> str:
        right = self.right(case)
        is_long_fraction = isinstance(right, Fraction) and r"\frac" in latex_of(right)
        decimal = (
            rf" \approx {latex_of(Fraction(f'{float(right):.6g}'))}" if is_long_fraction else ""
        )
        return f"${latex_of(right)}{decimal}$"

    def judge(self, case: Case, given: Any) -> Verdict:
        right = self.right(case)
        if self.tolerance.accepts(given, right):
            return Verdict.right()
        if slips := [
            slip for slip, value in self._slips(case) if self.tolerance.accepts(given, value)
        ]:
            return verdict_on(slips)
        is_count = not self.tolerance.amount and all(x % 1 == 0 for x in entries_of(right))
        if _NEAR.accepts(given, right) and not is_count:
            return Verdict.wrong("near-miss")
        if not isinstance(right, tuple):
            return Verdict.wrong("wrong-number")
        fitting = list(map(self.tolerance.accepts, entries_of(given), entries_of(right)))
        return Verdict.wrong("wrong-entries", wrong=fitting.count(False), count=len(fitting))

    def _slips(self, case: Case) -> list[tuple[Any, Value]]:
        values = ((slip, self.slipped(slip, case.scope)) for slip in self.slips)
        return [(slip, value) for slip, value in values if shape_of(value) is not None]

    def check(self, case: Case) -> None:
        self.right(case)

    def flaws(self, case: Case) -> Iterator[tuple[Place, str]]:
        right, occasion = self.right(case), case.scope.occasion
        if any(entries := entries_of(right)) and self.tolerance.accepts(
            [0] * len(entries), entries
        ):
            yield (
                self.place / "tolerance",
                f"{occasion}the key is {to_plain(right)}, so this tolerance lets 0 pass. "
                "Make it smaller, or relative as in 1%.",
            )
        for slip, value in self._slips(case):
            if shape_of(value) != shape_of(right):
                yield slip.rule.place, "this mistake has not as many entries as the key."
            elif self.tolerance.accepts(value, right):
                remedy = "Correct it" if value == right else "Make the tolerance smaller"
                yield (
                    slip.rule.place,
                    f"{occasion}this mistake gives {to_plain(value)}, which passes for the key "
                    f"{to_plain(right)}. {remedy}, or rule that draw out with 'where'.",
                )
