"""The union bound over M hypotheses, solved for δ, ε and N.

realisable  P(some h with true error above ε makes no training error) ≤ M·e^(−εN)
agnostic    P(some h's two errors differ by more than ε)              ≤ 2M·e^(−2ε²N)
"""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from shatterproof.reference.precision import precise, to_decimal

Case = Literal["realisable", "agnostic"]


@precise()
def failure_bound(case: Case, hypotheses: int, n: int, epsilon: Fraction) -> Decimal:
    if case == "realisable":
        return hypotheses * to_decimal(-epsilon * n).exp()
    return 2 * hypotheses * to_decimal(-2 * epsilon**2 * n).exp()


@precise()
def log_term(case: Case, hypotheses: int, delta: Fraction) -> Decimal:
    return to_decimal((1 if case == "realisable" else 2) * hypotheses / delta).ln()


@precise()
def accuracy(case: Case, hypotheses: int, n: int, delta: Fraction) -> Decimal:
    """The least ε for which the bound is at most δ."""
    share = log_term(case, hypotheses, delta) / n
    return share if case == "realisable" else (share / 2).sqrt()


@precise()
def size_threshold(case: Case, hypotheses: int, epsilon: Fraction, delta: Fraction) -> Decimal:
    """The real N at which the bound equals δ."""
    rate = epsilon if case == "realisable" else 2 * epsilon**2
    return log_term(case, hypotheses, delta) / to_decimal(rate)


def sample_size(case: Case, hypotheses: int, epsilon: Fraction, delta: Fraction) -> int:
    return math.ceil(size_threshold(case, hypotheses, epsilon, delta))
