"""An author's mathematics, and what its names stand for on one draw."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from shatterproof.answers.expressions import Expression, parse_condition, parse_expression
from shatterproof.answers.plain import plain_number
from shatterproof.answers.reader import as_read
from shatterproof.core.notation import to_digits
from shatterproof.errors import ShatterproofError
from shatterproof.own.places import Place
from shatterproof.own.schema import rejoined

Value = Any
"""A `Fraction`, a tuple of values, a formula, a word, or a word by language."""
Names = Mapping[str, int]
"""The names that may be used. That of a formula has the number of its variables, others 0."""

_DIGITS_OF_A_FLOAT = 15
_RULE_OUT = "Change 'draw', or rule that draw out with 'where'."


class Rule(ABC):
    """How a value follows from others."""

    place: Place

    @abstractmethod
    def value(self, scope: "Scope") -> Value: ...

    @property
    def names(self) -> frozenset[str]:
        return frozenset()

    @property
    def may_be_infinite(self) -> bool:
        return False

    def is_rounded(self, scope: "Scope") -> bool:
        """Whether its last step rounds to a whole number."""
        return False

    def exactly(self, scope: "Scope") -> Value:
        """For use in a formula, where √2 must not become a decimal."""
        return self.value(scope)

    def operand(self, value: Value) -> Any:
        """One of its values, as an expression takes it."""
        return value


@dataclass
class Scope:
    rules: Mapping[str, Rule]
    drawn: Mapping[str, Value]
    own: Mapping[str, Value] = field(default_factory=dict)
    """A student's answers to earlier parts, which take the place of those parts' keys."""
    _known: dict[str, Value] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Value:
        for known in (self.own, self.drawn, self._known):
            if name in known:
                return known[name]
        self._known[name] = self.rules[name].value(self)
        return self._known[name]

    def exactly(self, name: str) -> Value:
        is_given = name in self.own or name in self.drawn
        return self._operand(name, self[name] if is_given else self.rules[name].exactly(self))

    def operand(self, name: str) -> Any:
        return self._operand(name, self[name])

    def _operand(self, name: str, value: Value) -> Any:
        return self.rules[name].operand(value) if name in self.rules else value

    def following(self, own: Mapping[str, Value]) -> "Scope":
        return Scope(self.rules, self.drawn, own)

    @property
    def occasion(self) -> str:
        """The start of a sentence about this draw."""
        shown = [f"{name} = {as_read(value, 8)}" for name, value in self.drawn.items()]
        return f"with {', '.join(shown)}: " if shown else ""


@dataclass(frozen=True)
class Computed(Rule):
    expression: Expression
    place: Place

    @property
    def names(self) -> frozenset[str]:
        return self.expression.names

    def is_rounded(self, scope: Scope) -> bool:
        tree = self.expression.tree
        return tree.op in ("ceil", "floor", "round") and len(tree.args) == 1

    def value(self, scope: Scope) -> Value:
        values = {name: scope.operand(name) for name in self.names}
        for name, value in values.items():
            if isinstance(value, str | dict):
                raise self.place.fault(
                    f"'{name}' is a word, not a number. Look numbers up with 'by' under 'let'."
                )
        with self.place.reading(scope.occasion, _RULE_OUT if scope.drawn else ""):
            return self.expression.evaluate(values)

    def exactly(self, scope: Scope) -> Value:
        value = self.value(scope)
        if not isinstance(value, Fraction) or is_short(value):
            return value
        return self.expression.substitute({name: scope.exactly(name) for name in self.names})


@dataclass(frozen=True)
class Named(Rule):
    """A name by itself, which may also stand for a word or a formula."""

    name: str
    place: Place

    @property
    def names(self) -> frozenset[str]:
        return frozenset([self.name])

    def is_rounded(self, scope: Scope) -> bool:
        return self.name in scope.rules and scope.rules[self.name].is_rounded(scope)

    def value(self, scope: Scope) -> Value:
        return scope[self.name]

    def exactly(self, scope: Scope) -> Value:
        return scope.exactly(self.name)


@dataclass(frozen=True)
class Vector(Rule):
    entries: tuple[Rule, ...]
    place: Place

    @property
    def names(self) -> frozenset[str]:
        return frozenset().union(*(entry.names for entry in self.entries))

    def value(self, scope: Scope) -> Value:
        return tuple(entry.value(scope) for entry in self.entries)


@dataclass(frozen=True)
class Literal(Rule):
    """A word, a word by language, or ∞."""

    literal: str | dict[str, str] | float
    place: Place

    @property
    def may_be_infinite(self) -> bool:
        return self.literal == math.inf

    def value(self, scope: Scope) -> Value:
        return self.literal


@dataclass(frozen=True)
class Table(Rule):
    """`{by: H, rays: 1, intervals: 2}`"""

    by: Rule
    rows: Mapping[str, Rule]
    place: Place

    @property
    def names(self) -> frozenset[str]:
        return self.by.names.union(*(row.names for row in self.rows.values()))

    def value(self, scope: Scope) -> Value:
        return self._row(scope).value(scope)

    @property
    def may_be_infinite(self) -> bool:
        return any(row.may_be_infinite for row in self.rows.values())

    def exactly(self, scope: Scope) -> Value:
        return self._row(scope).exactly(scope)

    def _row(self, scope: Scope) -> Rule:
        label = as_read(self.by.value(scope))
        if label not in self.rows:
            raise self.place.fault(f"{scope.occasion}there is no entry for '{label}'. Add one.")
        return self.rows[label]


def read_expression(typed: Any, names: Names, place: Place) -> Expression:
    if re.fullmatch(r"-?[0-9]+,[0-9]+", str(typed)):
        raise place.fault(f"write {typed} with a decimal point, or as a list in [brackets].")
    if isinstance(typed, dict | list) or typed is None:
        raise place.fault("expected a number or a formula. Quote it if it holds { } or ': '.")
    with place.reading():
        functions = {name: count for name, count in names.items() if count}
        text = _without_placeholders(typed)
        return parse_expression(text, _plain(names), key=True, functions=functions)


def read_condition(typed: str, names: Names, place: Place) -> Computed:
    if typed in names:
        typed = f"{typed} != 0"
    with place.reading():
        return Computed(parse_condition(_without_placeholders(typed), _plain(names)), place)


def _plain(names: Names) -> list[str]:
    return [name for name, count in names.items() if not count]


def _without_placeholders(typed: Any) -> str:
    """Keys need none, but whoever has just written the text is apt to type them."""
    return re.sub(r"<<(.*?)>>", r"(\1)", str(typed))


def read_rule(typed: Any, names: Names, place: Place) -> Rule:
    if isinstance(typed, list) and typed:
        entries = enumerate(rejoined(typed))
        return Vector(tuple(read_rule(one, names, place / at) for at, one in entries), place)
    if isinstance(typed, dict) and "by" in typed:
        rows = {label: row for label, row in typed.items() if label != "by"}
        rules = rules_or_words(list(rows.values()), names, place)
        by = read_rule(typed["by"], names, place / "by")
        return Table(by, dict(zip(map(_as_label, rows), rules, strict=True)), place)
    if isinstance(typed, str) and typed in names:
        return Named(typed, place)
    if str(typed).lower() in ("inf", ".inf", "infinity", "∞", r"\infty"):
        return Literal(math.inf, place)
    return Computed(read_expression(typed, names, place), place)


def _as_label(typed: str) -> str:
    """1/2 and 0.50 both label the row for 0.5."""
    try:
        return as_read(Fraction(typed))
    except (ValueError, ZeroDivisionError):
        return typed


def rules_or_words(items: list[Any], names: Names, place: Place) -> list[Rule]:
    """All are words if one of them is text that is no mathematics."""
    try:
        return [read_rule(item, names, place) for item in items]
    except ShatterproofError:
        is_word = [
            set(item) <= {"en", "de"} if isinstance(item, dict) else not isinstance(item, list)
            for item in items
        ]
        if None in items or not all(is_word) or not re.search(r"[^\W\d]", str(items)):
            raise
        return [Literal(item if isinstance(item, dict) else str(item), place) for item in items]


def require_no_circle(rules: Mapping[str, Rule]) -> None:
    for name, rule in rules.items():
        if name in needed_by(rule.names, rules):
            raise rule.place.fault(
                f"'{name}' is defined by itself. Give one of the two a new name."
            )


def needed_by(names: Collection[str], rules: Mapping[str, Rule]) -> set[str]:
    """These names, and all that their values depend on."""
    found, waiting = set(names), list(names)
    while waiting:
        rule = rules.get(waiting.pop())
        waiting += (new := rule.names - found if rule else frozenset())
        found |= new
    return found


def is_short(number: Fraction) -> bool:
    """Whether it is worth showing exactly, unlike the 30 digits that stand for a root."""
    return bool(number.denominator < 10**_DIGITS_OF_A_FLOAT)


def entries_of(value: Value) -> list[Value]:
    if isinstance(value, tuple):
        return [entry for item in value for entry in entries_of(item)]
    return [value]


def zeros_like(value: Value) -> Value:
    return tuple(map(zeros_like, value)) if isinstance(value, tuple) else Fraction(0)


def shape_of(value: Value) -> tuple[int, ...] | None:
    """`None` unless it is a number, a vector or a matrix."""
    if not isinstance(value, tuple):
        return () if isinstance(value, Fraction) or value == math.inf else None
    inner = {shape_of(item) for item in value}
    row = inner.pop() if len(inner) == 1 else None
    return None if row is None or len(row) > 1 else (len(value), *row)


def to_plain(value: Value) -> Any:
    """As JSON, and as a student could type it."""
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    if not isinstance(value, Fraction):
        return "inf" if value == math.inf else value
    if is_short(value):
        return plain_number(value)
    rounded = to_digits(value, _DIGITS_OF_A_FLOAT)
    return float(rounded) if abs(rounded.adjusted()) < 300 else f"{rounded:e}"


def from_plain(stored: Any) -> Value:
    if isinstance(stored, list):
        return tuple(map(from_plain, stored))
    if isinstance(stored, str) and not re.fullmatch(
        r"-?[0-9]+/[0-9]+|-?[0-9.]+e[+-][0-9]+", stored
    ):
        return stored
    return Fraction(repr(stored) if isinstance(stored, float) else stored)
