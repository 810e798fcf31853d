"""The Vapnik-Chervonenkis inequality, solved for δ, for ε and for N."""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from shatterproof.reference.growth_bounds import Growth, growth_bound
from shatterproof.reference.precision import precise, to_decimal


@precise()
def failure_probability(n: int, d: int, epsilon: Fraction, growth: Growth) -> Decimal:
    """δ = 4 m(2N) exp(-ε²N/8). It may exceed 1."""
    return 4 * growth_bound(growth, 2 * n, d) * to_decimal(-(epsilon**2) * n / 8).exp()


@precise()
def log_term(n: int, d: int, delta: Fraction, growth: Growth) -> Decimal:
    """ln(4 m(2N)/δ)."""
    return (4 * growth_bound(growth, 2 * n, d) / to_decimal(delta)).ln()


@precise()
def generalization_bound(n: int, d: int, delta: Fraction, growth: Growth) -> Decimal:
    """Ω = √(8/N · ln(4 m(2N)/δ))."""
    return (8 * log_term(n, d, delta, growth) / n).sqrt()


@lru_cache(maxsize=1024)
def sample_size(d: int, epsilon: Fraction, delta: Fraction, growth: Growth) -> int:
    """The smallest N ≥ d with 4 m(2N) exp(-ε²N/8) ≤ δ."""
    return sample_size_steps(d, epsilon, delta, growth)[-1]


@precise()
def sample_size_steps(
    d: int, epsilon: Fraction, delta: Fraction, growth: Growth, start: int = 0
) -> list[int]:
    """The iteration N ← ⌈8/ε² · ln(4 m(2N)/δ)⌉, from d or a larger start up to the sample size."""
    scale = to_decimal(8 / epsilon**2)
    return climb(lambda n: scale * log_term(n, d, delta, growth), start=max(d, start))


def climb(required: Callable[[int], Decimal], start: int) -> list[int]:
    """Steps up to the smallest n ≥ start with n ≥ required(n).

    No step passes that n, because `required` is increasing.
    """
    steps = [start]
    while (following := math.ceil(required(steps[-1]))) > steps[-1]:
        steps.append(following)
    return steps


@precise()
def risk_bound(error: Fraction, n: int, d: int, delta: Fraction, growth: Growth) -> Decimal:
    """Err_in + Ω, which bounds Err_out with probability at least 1 − δ."""
    return to_decimal(error) + generalization_bound(n, d, delta, growth)
