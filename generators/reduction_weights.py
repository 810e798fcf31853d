"""Weight vectors that show each case of the reduction's proof."""

from fractions import Fraction

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.errors import ShatterproofError
from shatterproof.generators.formulas import CLAUSES, VARIABLES, draw_clauses
from shatterproof.instances.reduction_weights import ClauseCases, ZeroWeights

_LARGEST_WEIGHT = 6


class CaseSettings(Settings):
    variables: int = Field(3, ge=2, le=8, description=VARIABLES)
    cases: int = Field(7, ge=4, le=16, description="Number of weight vectors.")


class RepairSettings(Settings):
    variables: int = Field(6, ge=2, le=30, description=VARIABLES)
    clauses: int = Field(10, ge=1, le=200, description=CLAUSES)
    zeros: int = Field(2, ge=1, le=29, description="Number of zero weights, below `variables`.")


def clause_cases(source: RandomSource, settings: CaseSettings) -> ClauseCases:
    first, second = sorted(source.sample(range(1, settings.variables + 1), 2))
    clause = source.sign() * first, source.sign() * second
    weights: list[tuple[Fraction, ...]] = []
    while len(weights) < settings.cases:
        w = [source.integer(-_LARGEST_WEIGHT, _LARGEST_WEIGHT) for _ in range(settings.variables)]
        terms = source.shuffled(_literal_terms(source, case=len(weights)))
        for literal, term in zip(clause, terms, strict=True):
            w[abs(literal) - 1] = term if literal > 0 else -term
        if tuple(w) not in weights:
            weights.append(tuple(map(Fraction, w)))
    return ClauseCases(
        variables=settings.variables, clause=clause, weights=tuple(source.shuffled(weights))
    )


def _literal_terms(source: RandomSource, case: int) -> tuple[int, int]:
    """The two terms of ⟨w, φ(C)⟩. The first four cases are those that every variant needs."""
    small, large = sorted(source.sample(range(1, _LARGEST_WEIGHT + 1), 2))
    on_boundary, outweighed, unsatisfied = (small, -small), (small, -large), (-small, -large)
    one_zero = (0, source.sign() * large)
    needed = [on_boundary, outweighed, unsatisfied, one_zero]
    others = [(large, -small), (small, large), (0, 0), one_zero, (0, -small), unsatisfied]
    return needed[case] if case < len(needed) else source.choice(others)


def zero_weights(source: RandomSource, settings: RepairSettings) -> ZeroWeights:
    if settings.zeros >= settings.variables:
        raise ShatterproofError(
            f"{settings.zeros} zeros leave none of {settings.variables} weights to keep. Set zeros "
            f"to at most {settings.variables - 1}, or raise variables."
        )
    clauses = draw_clauses(source, settings.variables, settings.clauses)
    kept = [
        source.sign() * source.integer(1, 4) for _ in range(settings.variables - settings.zeros)
    ]
    w = tuple(map(Fraction, source.shuffled(kept + [0] * settings.zeros)))
    return ZeroWeights(variables=settings.variables, clauses=clauses, w=w)
