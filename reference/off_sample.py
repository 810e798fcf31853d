"""What a sample says about the points that are not in it, on the domain 1, …, n.

Labels are ±1, and 0 at a point that the sample does not hold.
"""

from collections.abc import Sequence
from fractions import Fraction


def nearest_neighbours(labels: Sequence[int], count: int, tie: int = 1) -> list[int]:
    """The majority of the `count` nearest sample points. `tie` = −1 prefers the right one."""
    seen = [point for point, label in enumerate(labels) if label]

    def vote(x: int) -> int:
        nearest = sorted(seen, key=lambda point: (abs(point - x), tie * point))[:count]
        return 1 if sum(labels[point] for point in nearest) > 0 else -1

    return [label or vote(x) for x, label in enumerate(labels)]


def worst_target(labels: Sequence[int], predicted: Sequence[int]) -> list[int]:
    return [label or -guess for label, guess in zip(labels, predicted, strict=True)]


def positive_share(labels: Sequence[int], positives: int) -> Fraction:
    """Of the targets with so many positive points that fit, the share that is +1 at a new point."""
    return Fraction(positives - labels.count(1), labels.count(0))


def mean_error(
    probabilities: Sequence[Fraction],
    labels: Sequence[int],
    predicted: Sequence[int],
    share: Fraction,
) -> Fraction:
    """The mean off-sample error over targets of which this share is +1 at each new point."""
    points = zip(probabilities, labels, predicted, strict=True)
    errors = (p * (share if guess < 0 else 1 - share) for p, label, guess in points if not label)
    return sum(errors, Fraction(0))
