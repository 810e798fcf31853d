"""Draws the values that a student is given."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any

from shatterproof.core.randomness import RandomSource
from shatterproof.errors import suggestion
from shatterproof.own.places import Place
from shatterproof.own.schema import rejoined
from shatterproof.own.values import (
    Names,
    Rule,
    Scope,
    Value,
    entries_of,
    from_plain,
    read_rule,
    rules_or_words,
    to_plain,
)

MOST_ENTRIES = 10_000
_KEYS = ("from", "to", "step", "of", "except", "size", "distinct", "sorted")

Draw = Callable[[RandomSource, Scope], Value]


@dataclass(frozen=True)
class Range:
    """`{from: 1, to: 9, step: 2}`. Its ends may depend on values that are drawn before it."""

    low: Rule
    high: Rule
    step: Rule | None
    place: Place

    @classmethod
    def read(cls, typed: Mapping[str, Any], names: Names, place: Place) -> "Range":
        if "from" not in typed or "to" not in typed:
            raise place.fault("write a range as {from: 1, to: 9}, or list the values: [1, 5, 9].")
        low, high, step = (
            read_rule(typed[key], names, place / key) if key in typed else None
            for key in ("from", "to", "step")
        )
        assert low and high
        return cls(low, high, step, place)

    def ends(self, scope: Scope) -> tuple[Fraction, Fraction, Fraction | None]:
        low, high = _number(self.low, scope), _number(self.high, scope)
        step = _number(self.step, scope) if self.step else None
        if low > high:
            raise self.place.fault(f"{scope.occasion}'from' is above 'to'. Swap or change them.")
        if step is not None and step <= 0:
            raise self.place.fault("'step' must be positive.")
        return low, high, step


def known_keys(typed: Mapping[str, Any], known: Sequence[str], place: Place) -> dict[str, Any]:
    for key in typed:
        if key not in known:
            raise (place / key).fault(f"'{key}' is unknown. {suggestion(key, known)}")
    return {key: value for key, value in typed.items() if value is not None}


def _number(rule: Rule, scope: Scope) -> Fraction:
    if not isinstance(value := rule.value(scope), Fraction):
        raise rule.place.fault("expected one finite number.")
    return value


def is_derived(typed: Any) -> bool:
    return "by" in typed if isinstance(typed, dict) else not isinstance(typed, list)


def read_draw(typed: Any, names: Names, place: Place) -> Draw:
    if is_derived(typed):
        rule = read_rule(typed, names, place)
        return lambda source, scope: rule.value(scope)
    keys = {"of": typed} if isinstance(typed, list) else known_keys(typed, _KEYS, place)
    return _Sample(keys, names, place).draw


class _Sample:
    """One value, or a vector or matrix of them, from a list or a range."""

    def __init__(self, keys: dict[str, Any], names: Names, place: Place) -> None:
        self.place = place
        self.is_distinct, self.is_sorted = (self._flag(keys, key) for key in ("distinct", "sorted"))
        self.size, self.left_out = (
            read_rule(keys[key], names, place / key) if key in keys else None
            for key in ("size", "except")
        )
        self.listed: list[Rule] = []
        if "of" not in keys:
            self.range = Range.read(keys, names, place)
            self.has_decimals = any(isinstance(keys[end], float) for end in ("from", "to"))
        elif keys.keys() & {"from", "to", "step"}:
            raise place.fault("give 'of' with a list, or 'from' and 'to', not both.")
        elif not isinstance(keys["of"], list) or not keys["of"]:
            raise place.fault("list the values to draw from, as in [1, 5, 9].")
        else:
            self.listed = rules_or_words(rejoined(keys["of"]), names, place)
            if keys["of"][::2] == [0] * (len(keys["of"]) // 2) and len(keys["of"]) > 2:
                raise place.fault("this looks like decimal commas. Write [0.1, 0.5], with points.")

    def _flag(self, keys: dict[str, Any], key: str) -> bool:
        word = str(keys.get(key, "false")).lower()
        if word not in ("true", "yes", "false", "no"):
            raise (self.place / key).fault(f"'{key}' is true or false.")
        return word in ("true", "yes")

    def draw(self, source: RandomSource, scope: Scope) -> Value:
        count, value_at, taken = self._candidates(scope)
        shape = self._shape(scope)
        needed = math.prod(shape) if self.is_distinct else 1
        if count - len(taken) < needed:
            raise self.place.fault(f"{scope.occasion}there are too few values to draw from.")

        def entry() -> Value:
            position = source.integer(0, count - len(taken) - 1)
            for other in sorted(taken):
                position += other <= position
            if self.is_distinct:
                taken.add(position)
            return value_at(position)

        def filled(sizes: Sequence[int]) -> Value:
            return tuple(filled(sizes[1:]) for _ in range(sizes[0])) if sizes else entry()

        drawn = filled(shape)
        return tuple(sorted(drawn)) if shape and self.is_sorted else drawn

    def _candidates(self, scope: Scope) -> tuple[int, Callable[[int], Value], set[int]]:
        """How many there are, each by its position, and the positions that are left out."""
        left_out = entries_of(self.left_out.value(scope)) if self.left_out else []
        if self.listed:
            values = [rule.value(scope) for rule in self.listed]
            if any(isinstance(value, dict) for value in values):
                raise self.place.fault("draw plain words, and translate them with 'by' in 'let'.")
            return (
                len(values),
                values.__getitem__,
                {i for i, v in enumerate(values) if v in left_out},
            )
        low, high, given = self.range.ends(scope)
        if given is None and (self.has_decimals or low.denominator != 1 or high.denominator != 1):
            raise self.place.fault("'step' is needed unless both ends are whole, as in step: 0.1.")
        step = given or Fraction(1)
        count = int((high - low) / step) + 1
        positions = ((value - low) / step for value in left_out if isinstance(value, Fraction))
        taken = {int(one) for one in positions if one.denominator == 1 and 0 <= one < count}
        return count, lambda position: low + position * step, taken

    def _shape(self, scope: Scope) -> list[int]:
        sizes = entries_of(self.size.value(scope)) if self.size else []
        if len(sizes) > 2 or not all(
            isinstance(n, Fraction) and n >= 1 and not n % 1 for n in sizes
        ):
            raise (self.place / "size").fault("'size' is a length, or [rows, columns].")
        if math.prod(sizes) > (MOST_ENTRIES // 10 if self.is_distinct else MOST_ENTRIES):
            raise (self.place / "size").fault(
                f"the limit is {MOST_ENTRIES:,} entries, or {MOST_ENTRIES // 10:,} distinct ones."
            )
        return list(map(int, sizes))


def drawn_once(draws: Mapping[str, Draw], source: RandomSource) -> dict[str, Any]:
    """As JSON. Later values follow from earlier ones as those are stored."""
    stored: dict[str, Any] = {}
    values: dict[str, Value] = {}
    for name, draw in draws.items():
        stored[name] = to_plain(draw(source, Scope({}, values)))
        values[name] = from_plain(stored[name])
    return stored


def surveyed(draws: Mapping[str, Draw], limit: int) -> list[dict[str, Any]]:
    """All draws if there are at most `limit`, and else a sample with many at the ranges' ends."""
    if len(every := list(islice(_every_draw(draws), limit + 1))) <= limit:
        return every
    sources = [_Ends("survey"), RandomSource("survey")]
    return [drawn_once(draws, sources[number % 2]) for number in range(limit // 3)]


class _Ends(RandomSource):
    def integer(self, low: int, high: int) -> int:
        return high if super().integer(0, 1) else low


class _Counter(RandomSource):
    """Answers with the given offsets and then with zeros, and notes how high each could go."""

    def __init__(self, offsets: list[int]) -> None:
        self.offsets = offsets
        self.highest: list[int] = []

    def integer(self, low: int, high: int) -> int:
        self.highest.append(high - low)
        self.offsets += [0] * (len(self.highest) - len(self.offsets))
        return low + self.offsets[len(self.highest) - 1]


def _every_draw(draws: Mapping[str, Draw]) -> Iterator[dict[str, Any]]:
    offsets: list[int] = []
    while True:
        yield drawn_once(draws, counter := _Counter(offsets))
        while offsets and offsets[-1] == counter.highest[len(offsets) - 1]:
            offsets.pop()
        if not offsets:
            return
        offsets[-1] += 1
