"""Where two slips give the same answer, both are named: either may be the student's."""

from collections.abc import Iterable
from fractions import Fraction

from shatterproof.authoring import Verdict


def naming(codes: Iterable[str], /, **facts: object) -> Verdict:
    """No marks, and a finding for each code."""
    return noting(Verdict(Fraction(0)), codes, **facts)


def noting(verdict: Verdict, codes: Iterable[str], /, **facts: object) -> Verdict:
    for code in dict.fromkeys(codes):
        verdict = verdict.noting(code, **facts)
    return verdict
