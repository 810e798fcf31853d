"""A number, a vector or a matrix, compared with a tolerance."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import as_read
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
_MOST_NAMED = 6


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
    codes = ("wrong-number", "wrong-entries", "near-miss", "not-rounded")
    key: Rule
    tolerance: Tolerance

    def __init__(self, typed: Asked, names: Names, place: Place) -> None:
        super().__init__(typed, names, place)
        self.key = read_rule(typed.number, names, place / "number")
        self.tolerance = read_tolerance(typed.tolerance, place)
        self.is_tolerance_chosen = typed.tolerance is not None
        self.entries = typed.entries
        spelt = [name.casefold() for name in self.entries]
        if len(set(spelt)) < len(spelt) or not all(map(str.isidentifier, spelt)):
            raise (place / "entries").fault(
                "give each entry a name of its own, as in [w_1, w_2, b]."
            )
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
            entry_names=self.entries if isinstance(right, tuple) else None,
        )

    def instructions(self, case: Case, language: str) -> str:
        shape = shape_of(self.right(case)) or ()
        what = say(
            ("number", "vector", "matrix")[len(shape)], language, shape=shape, names=self.entries
        )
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
        is_near = _NEAR.accepts(given, right) and not is_count
        is_rounded = isinstance(right, Fraction) and self.key.is_rounded(case.scope)
        if is_rounded and abs(given - right) <= 1 and (is_near or given % 1):
            return Verdict.wrong("not-rounded")
        if is_near:
            return Verdict.wrong("near-miss")
        if not isinstance(right, tuple):
            return Verdict.wrong("wrong-number")
        fitting = list(map(self.tolerance.accepts, entries_of(given), entries_of(right)))
        names = [
            name for name, fits in zip(self._entry_labels(right), fitting, strict=True) if not fits
        ]
        # Whoever knows which labels or bits are wrong knows the key.
        is_telling = set(entries_of(right)) <= {-1, 0, 1} or len(names) > _MOST_NAMED
        return Verdict.wrong(
            "wrong-entries", wrong=len(names), count=len(fitting), names=[] if is_telling else names
        )

    def _entry_labels(self, right: Value) -> list[str]:
        places = product(*(range(1, size + 1) for size in shape_of(right) or ()))
        numbered = [str(place if len(place) > 1 else place[0]) for place in places]
        return [f"`{name}`" for name in self.entries] or numbered

    def _slips(self, case: Case) -> list[tuple[Any, Value]]:
        values = ((slip, self.slipped(slip, case.scope)) for slip in self.slips)
        return [(slip, value) for slip, value in values if shape_of(value) is not None]

    def check(self, case: Case) -> None:
        shape = shape_of(self.right(case))
        if self.entries and shape != (len(self.entries),):
            raise (self.place / "entries").fault(
                f"{case.scope.occasion}the key is no vector of {len(self.entries)} numbers. "
                "Give one name for each of its entries."
            )

    def doubts(self, cases: Sequence[Case]) -> Iterator[tuple[Place, str]]:
        keys = [entry for case in cases for entry in entries_of(self.right(case))]
        counts = [key for key in keys if key != math.inf]
        if self.is_tolerance_chosen or not counts or any(key % 1 for key in counts):
            return
        largest = max(counts, key=abs)
        if self.tolerance.accepts(largest - 1, largest):
            yield (
                self.key.place,
                f"the key is always whole, and the default tolerance lets {as_read(largest - 1)} "
                f"pass for {as_read(largest)}. Add 'tolerance: 0', or keep it with "
                "'tolerance: 0.1%'.",
            )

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
