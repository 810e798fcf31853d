"""Discrete laws: drawn in hundredths, and checked where an instructor gives one."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from shatterproof.authoring import RandomSource
from shatterproof.core.notation import to_digits


def hundredths(source: RandomSource, percent: int, count: int) -> list[Fraction]:
    """So many positive probabilities, which add up to `percent` hundredths."""
    cuts = [0, *sorted(source.sample(range(1, percent), count - 1)), percent]
    return [Fraction(high - low, 100) for low, high in pairwise(cuts)]


def require_law(probabilities: Sequence[Fraction]) -> None:
    if min(probabilities) < 0:
        raise ValueError("a probability is negative")
    if (total := sum(probabilities)) != 1:
        raise ValueError(
            f"the probabilities add up to {to_digits(total, 20):g}, not to 1. "
            'Write a third as "1/3"'
        )
