"""Examples in order, which a class fits up to one with a wrong label."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.reference.consistency import (
    Example,
    Family,
    Hypothesis,
    consistent,
    longest_run,
    predict,
)

_LARGEST = {"rectangles": 15, "conjunctions": 1, "stumps": 20}


class Stream(Instance):
    family: Family
    points: tuple[tuple[Exact, ...], ...] = Field(min_length=2, max_length=200)
    labels: tuple[Literal[-1, 1], ...]

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if len(self.labels) != len(self.points):
            raise ValueError(f"there are {len(self.points)} points but {len(self.labels)} labels")
        for number, point in enumerate(self.points, 1):
            if not 1 <= len(point) == self.dimension <= 30:
                raise ValueError(f"points, entry {number}: all need the same length, from 1 to 30")
            if self.family == "conjunctions" and not set(point) <= {0, 1}:
                raise ValueError(f"points, entry {number}: conjunctions take only 0 and 1")
        return self

    @property
    def dimension(self) -> int:
        return len(self.points[0])

    @cached_property
    def examples(self) -> list[Example]:
        # Whole numbers compare many times faster than fractions.
        points = ([x.numerator if x.denominator == 1 else x for x in one] for one in self.points)
        return list(zip(points, self.labels, strict=True))

    @cached_property
    def run(self) -> int:
        return longest_run(self.family, self.examples)

    @property
    def has_conflict(self) -> bool:
        return self.run < len(self.points)

    def check(self) -> None:
        if len(set(self.labels[: self.run])) < 2:
            raise ValueError("both labels must occur before the examples contradict each other")


class StreamSettings(Settings):
    family: Family = Field(
        default="rectangles", description="The class: rectangles, conjunctions or stumps."
    )
    examples: int = Field(16, ge=14, le=24, description="Number of examples.")
    dimension: int = Field(2, ge=2, le=4, description="Coordinates, for rectangles and stumps.")
    variables: int = Field(7, ge=7, le=10, description="Variables, for conjunctions.")

    @property
    def width(self) -> int:
        return self.variables if self.family == "conjunctions" else self.dimension


def draw(source: RandomSource, settings: StreamSettings) -> Stream:
    """The wrong label is a +1, so that fitting all positive examples never works."""
    family, count = settings.family, settings.examples
    while True:
        target = _target(source, family, settings.width)
        run = source.integer(count - 8, count - 2)
        labels = source.shuffled([1, -1] * (count // 2) + [1] * (count % 2))
        labels[run] = -1
        points: list[list[int]] = []
        while len(points) < count:
            point = [source.integer(0, _LARGEST[family]) for _ in range(settings.width)]
            if point not in points and predict(family, target, point) == labels[len(points)]:
                points.append(point)
        labels[run] = 1
        examples = list(zip(points, labels, strict=True))
        if abs(sum(labels[:run])) <= 2 and consistent(family, examples[: run + 1]) is None:
            # Thresholds from one short range would be easy to guess.
            shift = source.integer(0, 40) if family == "stumps" else 0
            points = [[x + shift for x in point] for point in points]
            return Stream.model_validate({"family": family, "points": points, "labels": labels})


def _target(source: RandomSource, family: Family, width: int) -> Hypothesis:
    if family == "stumps":
        return source.integer(1, width), source.integer(5, 16), source.sign()
    if family == "conjunctions":
        return tuple(source.sign() * j for j in source.sample(range(1, width + 1), 3))
    lows = [source.integer(1, 7) for _ in range(width)]
    return tuple(bound for low in lows for bound in (low, low + source.integer(5, 7)))
