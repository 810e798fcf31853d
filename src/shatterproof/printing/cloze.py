"""An answer field as a gap of a Moodle cloze question that marks as the grader does."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations, product
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.kind import kind_of
from shatterproof.answers.reader import shown
from shatterproof.core.notation import to_digits
from shatterproof.core.result import Result
from shatterproof.core.task import Task
from shatterproof.printing.moodle_html import gap_text, moodle_html

TOLERANCE = Fraction(1, 1000)
MAX_CHOICES = 64
# Moodle compares floats, and widens each tolerance by 1e-14 * max(1e-14, |answer|).
_EXACT_DIGITS = 12
_SMALLEST, _LARGEST = Fraction(1, 10**20), 10**300
_INFINITY = ("∞", "inf", "infinity", "unendlich", "oo")


class UnfaithfulError(Exception):
    """Moodle would mark some answer differently than the grader does. The message says why."""


@dataclass(frozen=True)
class Gap:
    field: Field
    source: str
    advice: tuple[str, ...] = ()
    """The phrases that tell students how to type into this gap."""


@dataclass(frozen=True)
class _Alternative:
    text: str
    right: bool
    feedback: str


def gaps(task: Task, language: str) -> list[Gap]:
    weights = task.exercise.closed_form
    if weights is None:
        raise UnfaithfulError(
            "it accepts many answers or gives partial or follow-through marks, "
            "and Moodle only compares each gap with stored values"
            if not task.exercise.tolerances or not any(field.shape for field in task.fields)
            else "it asks for a list that is marked as a whole, and Moodle marks each gap by itself"
        )
    marking = _Marking(task, language)
    for slip in marking.slips:
        # Each field must earn by itself what it earns together with the others.
        alone = [marking.judged(field, slip.get(field.name)).score for field in task.fields]
        lost = sum(weights[f.name] for f, one in zip(task.fields, alone, strict=True) if one != 1)
        if task.grade(slip).verdict.score != 1 - Fraction(lost, sum(weights.values())):
            raise UnfaithfulError(
                "it gives partial or follow-through marks, and Moodle marks each gap by itself"
            )
    return [marking.gap(field, weights[field.name]) for field in task.fields]


class _Marking:
    """Asks the grader what single values earn, the other fields being right."""

    def __init__(self, task: Task, language: str) -> None:
        self.task = task
        self.language = language
        self.solution = task.read(task.solution()).values
        answers = (mistake.answer(task.model) for mistake in task.exercise.mistakes)
        self.slips = [task.read(answer).values for answer in answers if answer is not None]

    def judged(self, field: Field, value: Any) -> Result:
        return self.task.grade({**self.solution, field.name: value})

    def gap(self, field: Field, weight: int) -> Gap:
        advice: tuple[str, ...] = ()
        numbers = kind_of(field).numbers
        if field.shape or not numbers:
            kind = "MULTICHOICE" if field.shape or field.several else "MULTICHOICE_H"
            alternatives = [self._alternative(field, *choice) for choice in self._choices(field)]
        elif _is_typed_as_text(field, self.solution[field.name]):
            kind, alternatives = "SHORTANSWER", list(self._spellings(field))
            advice = ("moodle digits", "moodle infinity")[: 1 + field.infinite]
        else:
            kind, alternatives = "NUMERICAL", self._intervals(field)
            advice = ("moodle decimals" if numbers == "real" else "moodle digits",)
        body = "~".join(
            f"{'=' if one.right else '%0%'}{one.text}{one.feedback and '#'}{one.feedback}"
            for one in alternatives
        )
        return Gap(field, f"{{{weight}:{kind}:{body}}}", advice)

    def _alternative(self, field: Field, value: Any, text: str) -> _Alternative:
        result = self.judged(field, value)
        if result.score == 1:
            return _Alternative(text, True, "")
        # The other gaps were filled in from the solution, not by the student.
        faults = tuple(one for one in result.verdict.findings if not one.code.endswith("-correct"))
        result = replace(result, verdict=replace(result.verdict, findings=faults))
        return _Alternative(text, False, gap_text(moodle_html(result.feedback(self.language))))

    def _known_values(self, field: Field) -> list[Any]:
        """The solution, then the slips. A bound on a probability above 1 may be given as 1."""
        right = self.solution[field.name]
        values = [right, *(slip.get(field.name) for slip in self.slips)]
        is_declared = field.name in self.task.exercise.tolerances
        if not is_declared and self.judged(field, 1).score == 1 and abs(right - 1) > TOLERANCE:
            values.insert(1, Fraction(1))
        return [value for value in dict.fromkeys(values) if value is not None]

    def _choices(self, field: Field) -> Iterator[tuple[Any, str]]:
        entries = kind_of(field).entries
        if field.several and not field.shape:
            yield from ((ticked, ticked) for ticked in _selections(field))
            return
        if not field.shape:
            if not entries:
                raise UnfaithfulError(f"'{field.name}' is neither a number nor a choice")
            for entry in entries:
                label = self.task.option_label(field.name, str(entry), self.language)
                yield entry, gap_text(moodle_html(label, inline=True))
            return
        # A gap for each entry would pay for guesses, and typed text has too many spellings.
        length = field.shape[0] if len(field.shape) == 1 else None
        if not entries or length is None or len(entries) ** length > MAX_CHOICES:
            raise UnfaithfulError(
                f"'{field.name}' is a list that is marked as a whole, "
                f"with more than the {MAX_CHOICES} possible answers that fit a drop-down menu"
            )
        for value in product(entries, repeat=length):
            yield value, gap_text(moodle_html(_literal(shown(field, value)), inline=True))

    def _spellings(self, field: Field) -> Iterator[_Alternative]:
        for value in self._known_values(field):
            for text in _INFINITY if value == math.inf else (str(value),):
                yield self._alternative(field, value, text)

    def _intervals(self, field: Field) -> list[_Alternative]:
        right, declared = self.solution[field.name], self.task.exercise.tolerances.get(field.name)
        is_exact = not declared.amount if declared else field.rounding == "exact"
        if fault := _numerical_fault(field, right, is_exact):
            raise UnfaithfulError(f"'{field.name}' {fault}")
        if not (declared or is_exact or self._accepts_within_tolerance(field, right)):
            raise UnfaithfulError(f"'{field.name}' is not marked with a tolerance of 0.1%")
        ranked = []
        for value in self._known_values(field):
            if _numerical_fault(field, value, is_exact):
                continue
            if declared:
                margin = declared.margin(value)
            else:
                margin = abs(value) * TOLERANCE * self._is_an_interval(field, value)
            one = self._alternative(field, value, f"{_decimal(value)}:{_decimal(margin)}")
            ranked.append((not one.right, not one.right and margin > 0, one))
        # The first match wins: right answers, then slips that are one number, then the rest.
        return [one for *_, one in sorted(ranked, key=lambda entry: entry[:2])]

    def _accepts_within_tolerance(self, field: Field, right: Fraction) -> bool:
        inside = _edges(field, right, TOLERANCE * Fraction(999, 1000), outward=False)
        outside = _edges(field, right, TOLERANCE * Fraction(1001, 1000), outward=True)
        return all(self.judged(field, value).score == 1 for value in inside) and all(
            self.judged(field, value).score != 1 for value in outside if value != right
        )

    def _is_an_interval(self, field: Field, value: Fraction) -> bool:
        """Whether the grader says the same of the numbers near `value`."""
        if field.rounding != "significant":
            return False
        codes = self.judged(field, value).codes
        near = _edges(field, value, TOLERANCE * Fraction(999, 1000), outward=False)
        return all(self.judged(field, other).codes == codes for other in near)


def _selections(field: Field) -> list[str]:
    """Moodle's own tick boxes pay for each right tick, so each selection is one entry of a menu."""
    options = field.options
    if 2 ** len(options) > MAX_CHOICES:
        raise UnfaithfulError(f"its selections are more than the {MAX_CHOICES} that fit a menu")
    sizes = range(1, len(options) + 1)
    return [" ".join(some) for size in sizes for some in combinations(options, size)]


def _edges(field: Field, value: Fraction, share: Fraction, *, outward: bool) -> list[Any]:
    margin = abs(value) * share
    if kind_of(field).numbers == "whole":
        margin = Fraction(math.ceil(margin) if outward else math.floor(margin))
    return [value - margin, value + margin]


def _is_typed_as_text(field: Field, value: Any) -> bool:
    """Whether this is a count that may be ∞, or that a float cannot tell from its neighbours."""
    exact_count = kind_of(field).numbers == "whole" and field.rounding == "exact"
    return exact_count and (field.infinite or abs(value) >= 10**_EXACT_DIGITS)


def _numerical_fault(field: Field, value: Fraction, is_exact: bool) -> str | None:
    if field.infinite:
        return "may be ∞, which Moodle cannot read as a number"
    if field.rounding == "decimals":
        return "may be rounded to four decimals, which sets no tolerance for Moodle"
    if value and not _SMALLEST <= abs(value) <= _LARGEST:
        return "is too small or too large for Moodle's floating-point comparison"
    if is_exact and Fraction(to_digits(value, _EXACT_DIGITS)) != value:
        return "must be given exactly, and Moodle reads neither fractions nor long decimals"
    return None


def _decimal(value: Fraction | int) -> str:
    """Moodle sizes the input by its longest alternative, so keep these short."""
    return f"{float(value):.15g}"


def _literal(text: str) -> str:
    return re.sub(r"[^\w\s]|_", r"\\\g<0>", text)
