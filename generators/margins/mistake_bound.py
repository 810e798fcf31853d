"""A sample that a hyperplane through the origin separates, and the most updates it can force."""

from collections.abc import Sequence
from itertools import combinations, product

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.reference.halfspaces import Rational
from shatterproof.reference.perceptron import (
    Weights,
    agreement,
    cyclic_run,
    forcing_sequence,
    signed_points,
)
from shatterproof.reference.separability import Separator, separate

MAX_FORCED = 10
MAX_FORCING_POINTS = 10
_GRID: list[Weights] = list(product(range(-9, 10), repeat=2))


class ForcingSample(Sample):
    updates: int = Field(ge=1, le=MAX_FORCED)

    @property
    def steps(self) -> tuple[Weights, ...]:
        return signed_points(self.points, self.labels)

    def separator(self) -> tuple[int, ...] | None:
        """What keeps every y·x apart from the origin has them all on its positive side."""
        found = separate([*self.steps, (0,) * self.dimension], [1] * len(self.points) + [-1])
        return found.w if isinstance(found, Separator) else None

    def check(self) -> None:
        if len(self.points) > MAX_FORCING_POINTS:
            raise ValueError(
                f"there are {len(self.points)} points. Give at most {MAX_FORCING_POINTS}"
            )
        if self.separator() is None:
            raise ValueError("no hyperplane through the origin separates the sample strictly")
        if forcing_sequence(self.steps, self.updates) is None:
            raise ValueError(f"no sequence of these points forces {self.updates} updates")


class ForcingSettings(Settings):
    size: int = Field(6, ge=5, le=7, description="Number of points.")
    updates: int = Field(6, ge=5, le=8, description="The most updates that can be forced.")


def draw(source: RandomSource, settings: ForcingSettings) -> ForcingSample:
    """No sequence forces more updates than asked for. The table's order, or two points, fewer."""
    size, updates = settings.size, settings.updates
    while True:
        steps = _steps(source, size)
        if _separates(step_sum(steps), steps) or forcing_sequence(steps, updates + 1):
            continue
        if not forcing_sequence(steps, updates) or len(list(cyclic_run(steps, (0, 0)))) >= updates:
            continue
        if not any(forcing_sequence(pair, updates) for pair in combinations(steps, 2)):
            labels = source.shuffled([1] * (size // 2) + [-1] * (size - size // 2))
            points = signed_points(steps, labels)
            return ForcingSample.model_validate(
                {"points": points, "labels": labels, "updates": updates}
            )


def step_sum(steps: Sequence[Weights]) -> Weights:
    return tuple(map(sum, zip(*steps, strict=True)))


def _separates(w: Weights, steps: Sequence[Weights]) -> bool:
    return all(agreement(w, step) > 0 for step in steps)


def _turn(a: Weights, b: Weights) -> Rational:
    return a[0] * b[1] - a[1] * b[0]


def _steps(source: RandomSource, size: int) -> list[Weights]:
    """Two nearly opposite steps, and others between them. None of them is a separator itself."""
    a, b = _wedge(source)
    between = [x for x in _GRID if _turn(a, x) > 0 < _turn(x, b)]
    steps = [a, b]
    # Most lean to one side, or else their sum would be a separator.
    for opposed in (a, b, *[source.choice([a, b])] * (size - 4)):
        while (x := source.choice(between)) in steps or agreement(x, opposed) > 0:
            pass
        steps.append(x)
    return source.shuffled(steps)


def _wedge(source: RandomSource) -> tuple[Weights, Weights]:
    """Between about 140° and 167°, with no separator along an axis or a diagonal."""
    while True:
        a, b = source.choice(_GRID), source.choice(_GRID)
        along, across = -agreement(a, b), _turn(a, b)
        if 0 < 6 * across <= 5 * along <= 22 * across and not any(
            _separates(w, (a, b)) for w in product((-1, 0, 1), repeat=2)
        ):
            return a, b
