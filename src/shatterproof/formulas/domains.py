"""Where two formulas must agree, and the points at which that is tried."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from random import Random

Location = tuple[Fraction, ...]
"""A value for each variable, in the domain's order."""

MODEST_SIZE = 5000
"""Up to this many points, a finite domain is checked at all of them."""
_SEEDED_POINTS = 40


@dataclass(frozen=True)
class Span:
    """From `low` to `high`, both included. Without a `step`, all reals between."""

    low: Fraction | int
    high: Fraction | int
    step: Fraction | int | None = None

    def __post_init__(self) -> None:
        if self.low > self.high or (self.step is not None and self.step <= 0):
            raise ValueError("a span runs upwards, by a positive step")


Domain = Mapping[str, Span | Sequence[Fraction | int]]


def _exactly(value: Fraction | float) -> Fraction:
    return Fraction(str(value))


class _Axis:
    """The values of one variable. A list of values is walked by its indices."""

    def __init__(self, values: Span | Sequence[Fraction | int]) -> None:
        self.listed = [] if isinstance(values, Span) else sorted(set(map(_exactly, values)))
        span = values if isinstance(values, Span) else Span(0, len(self.listed) - 1, 1)
        self.low, self.high = _exactly(span.low), _exactly(span.high)
        self.step = _exactly(span.step or 0)
        self.count = int((self.high - self.low) // self.step) + 1 if self.step else math.inf
        self.high = self.nearest(self.high)

    def nearest(self, place: Fraction) -> Fraction:
        place = min(max(place, self.low), self.high)
        return place - (place - self.low) % self.step if self.step else place

    def value(self, place: Fraction) -> Fraction:
        return self.listed[int(place)] if self.listed else place

    def every_place(self) -> list[Fraction]:
        return [self.low + index * self.step for index in range(int(self.count))]

    def landmarks(self) -> list[Fraction]:
        """The ends, and the small numbers at which formulas tend to be special."""
        unit = self.step or 1
        start = self.low if self.step else math.ceil(self.low)
        near = [start + index * unit for index in range(6)]
        special = [Fraction(twice, 2) for twice in (0, 2, -2, 1, -1, 4)]
        inside = [Fraction(x) for x in (*near, *special) if self.low <= x <= self.high]
        return list(dict.fromkeys(map(self.nearest, (self.low, *inside, self.high))))

    def drawn(self, source: Random) -> Fraction:
        """Half are spread evenly. The others crowd towards an end or 0, on every scale."""
        width = self.high - self.low
        share = Fraction(source.randrange(1, 9973), 9973)
        if source.random() < 0.5:
            place = self.low + share * width
        else:
            finest = self.step or min(abs(self.low) or 1, abs(self.high) or 1, width) / 16
            scales = int(width / finest).bit_length() if width else 0
            anchors = [(self.low, 1), (self.low, 1), (self.high, -1)]
            anchors += [(Fraction(0), 1), (Fraction(0), -1)] if self.low < 0 < self.high else []
            anchor, direction = source.choice(anchors)
            place = anchor + direction * share * width / 2 ** source.randint(0, scales)
        if not self.step and place:
            # Four digits make a counterexample that can be checked by hand.
            size = min(abs(place), width)
            place = round(
                place, 3 - math.floor(math.log10(size.numerator) - math.log10(size.denominator))
            )
        return self.nearest(place)


class Points:
    """The same domain always gives the same points, in the same order."""

    def __init__(self, domain: Domain) -> None:
        self.names = tuple(domain)
        self.axes = [_Axis(values) for values in domain.values()]
        self.is_modest = math.prod(min(axis.count, 10**9) for axis in self.axes) <= MODEST_SIZE

    def values(self, location: Location) -> dict[str, Fraction]:
        named = zip(self.names, self.axes, location, strict=True)
        return {name: axis.value(place) for name, axis, place in named}

    def landmarks(self) -> list[Location]:
        marks = [axis.landmarks() for axis in self.axes]
        along = [tuple(one[min(i, len(one) - 1)] for one in marks) for i in range(14)]
        corners = islice(product(*((axis.low, axis.high) for axis in self.axes)), 32)
        mixed = product(*marks) if math.prod(map(len, marks)) <= 200 else ()
        return list(dict.fromkeys([*along, *corners, *mixed]))

    def seeded(self) -> Iterator[Location]:
        """Many more than are wanted, since a condition may rule out most."""
        source = Random(0)
        for _ in range(50 * self.wanted):
            yield tuple(axis.drawn(source) for axis in self.axes)

    @property
    def wanted(self) -> int:
        return _SEEDED_POINTS * min(len(self.axes) or 1, 3)

    def every(self) -> Iterator[Location]:
        return product(*(axis.every_place() for axis in self.axes))

    def between(self, one: Location, other: Location, largest_denominator: int = 0) -> Location:
        """The middle, or the simple fractions that lie nearest to it."""
        middle = [(a + b) / 2 for a, b in zip(one, other, strict=True)]
        if largest_denominator:
            middle = [place.limit_denominator(largest_denominator) for place in middle]
        return tuple(axis.nearest(place) for axis, place in zip(self.axes, middle, strict=True))
