"""One clause, with weight vectors that show each case of the reduction's proof."""

from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Exact, Instance, RandomSource, Settings
from shatterproof.generators.hardness.formulas import VARIABLES, Pair, VariableCount, clause_fault

_LARGEST_WEIGHT = 6


class ClauseCases(Instance):
    variables: VariableCount
    clause: Pair
    weights: tuple[tuple[Exact, ...], ...]

    @model_validator(mode="after")
    def _cases_fit(self) -> Self:
        if fault := clause_fault(self.clause, self.variables):
            raise ValueError(f"the clause {list(self.clause)} {fault}")
        if not self.weights:
            raise ValueError("weights is empty. Give at least one vector w")
        for number, w in enumerate(self.weights, 1):
            if len(w) != self.variables:
                raise ValueError(
                    f"weights, entry {number} has length {len(w)}. Give one number for each of "
                    f"the {self.variables} variables"
                )
        return self


class CaseSettings(Settings):
    variables: int = Field(3, ge=2, le=8, description=VARIABLES)
    cases: int = Field(7, ge=4, le=16, description="Number of weight vectors.")


def draw(source: RandomSource, settings: CaseSettings) -> ClauseCases:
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
