"""Clauses together with given weight vectors."""

from typing import Self

from pydantic import model_validator

from shatterproof.authoring import Exact, Instance
from shatterproof.instances.formulas import Formula, Pair, VariableCount, clause_fault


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


class ZeroWeights(Formula):
    w: tuple[Exact, ...]

    @model_validator(mode="after")
    def _a_zero_matters(self) -> Self:
        if len(self.w) != self.variables:
            raise ValueError(
                f"w has length {len(self.w)}. Give one number for each of the {self.variables} "
                "variables"
            )
        if all(self.w[abs(literal) - 1] for clause in self.clauses for literal in clause):
            raise ValueError(
                "there is nothing to repair. Set w to 0 for a variable that occurs in a clause"
            )
        return self
