"""Hypothesis classes with sample sizes past their break point, and would-be growth functions."""

import math

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.instances.growth import GrowthQuestion, SauerQuestion
from shatterproof.reference.growth_candidates import Candidate, sign_change_terms, violation
from shatterproof.reference.growth_functions import FAMILIES

LATEST_VIOLATION = 10
"""A function that is no growth function shows it by this N, so that a table by hand finds it."""


class GrowthSettings(Settings):
    largest_k: int = Field(
        5, ge=2, le=12, description="The largest parameter of a class, such as its intervals."
    )
    sizes: int = Field(3, ge=1, le=8, description="For how many N the value m(N) is asked.")


class SauerSettings(Settings):
    largest_n: int = Field(40, ge=12, le=10**6, description="The largest N of the sum.")
    largest_dimension: int = Field(
        5, ge=2, le=50, description="The largest VC dimension of the sum."
    )
    functions: int = Field(5, ge=2, le=10, description="How many functions are to be judged.")


def growth_question(source: RandomSource, settings: GrowthSettings) -> GrowthQuestion:
    classes: list[tuple[str, int | None]] = []
    for name, family in FAMILIES.items():
        if family.smallest_k is None:
            classes += [(name, None)] * 2
        else:
            classes += [(name, k) for k in range(family.smallest_k, settings.largest_k + 1)]
    name, k = source.choice(classes)
    dimension = FAMILIES[name].vc_dimension(k or 0)
    # Up to the VC dimension the value is simply 2^N.
    first = source.integer(3, 9) if dimension == math.inf else int(dimension) + 1
    sizes = source.sample(range(first, first + 14), settings.sizes)
    return GrowthQuestion(family=name, k=k, sizes=tuple(sorted(sizes)))


def sauer_question(source: RandomSource, settings: SauerSettings) -> SauerQuestion:
    n = source.integer(8, settings.largest_n)
    dimension = source.integer(2, min(settings.largest_dimension, n - 3))
    # At least one function of each kind.
    kinds = source.integer(1, 2**settings.functions - 2)
    functions: dict[tuple[int, ...], Candidate] = {}
    while len(functions) < settings.functions:
        f = _possible(source) if kinds >> len(functions) & 1 else _impossible(source)
        functions.setdefault(tuple(map(f, range(1, LATEST_VIOLATION + 1))), f)
    return SauerQuestion(n=n, vc_dimension=dimension, functions=tuple(functions.values()))


def _possible(source: RandomSource) -> Candidate:
    shape = source.integer(0, 9)
    if shape == 0:
        return Candidate(period=1)
    if shape <= 3:
        return Candidate(sign_change_terms(source.integer(1, 4)))
    if shape <= 5:
        return Candidate((1,) * source.integer(2, 5))
    return Candidate((source.integer(2, 9), *(1,) * source.integer(0, 3)), capped=True)


def _impossible(source: RandomSource) -> Candidate:
    """A growth function with one term changed, so that both kinds look alike."""
    while True:
        f = _possible(source)
        if f.period:
            return Candidate(period=source.integer(2, 3))
        terms = [*f.terms, 0, 0, 0]
        terms[source.integer(0, min(5, len(terms) - 1))] = source.integer(0, 2)
        while terms and not terms[-1]:
            terms.pop()
        changed = Candidate(tuple(terms), f.capped)
        found = violation(changed) if changed(1) == 2 else None
        if found and found.n <= LATEST_VIOLATION:
            return changed
