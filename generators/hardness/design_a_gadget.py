"""A weighted constraint on two or three variables, as the table of a random polynomial."""

from typing import Self

from pydantic import Field, model_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.reference.gadget_design import (
    MAX_DESIGN_VARIABLES,
    Constraint,
    assignments,
    core,
)

MAX_VALUE = 1000


class WeightedConstraint(Instance):
    variables: int = Field(ge=2, le=MAX_DESIGN_VARIABLES)
    values: tuple[int, ...]
    """For the assignments in the order of binary numbers, with x₁ as the highest digit."""

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if len(self.values) != 2**self.variables:
            raise ValueError(f"values needs {2**self.variables} entries, one for each assignment")
        if len(set(self.values)) == 1:
            raise ValueError("all values are equal, so there is nothing to encode")
        if max(map(abs, self.values)) > MAX_VALUE:
            raise ValueError(f"values must lie between -{MAX_VALUE} and {MAX_VALUE}")
        return self

    @property
    def f(self) -> Constraint:
        return dict(zip(assignments(self.variables), self.values, strict=True))


class DesignSettings(Settings):
    variables: int = Field(2, ge=2, le=MAX_DESIGN_VARIABLES, description="Number of variables.")
    degree: int = Field(
        2,
        ge=2,
        le=3,
        description="Of the constraint as a polynomial. With 3, clauses of two literals do not do.",
    )

    @model_validator(mode="after")
    def _degree_fits(self) -> Self:
        if self.degree > self.variables:
            raise ValueError("degree 3 needs 3 variables")
        return self


def draw(source: RandomSource, settings: DesignSettings) -> WeightedConstraint:
    """Every term up to the degree occurs, and some variable must be rewarded for being false.

    That is where a weight of 0 spoils the obvious choice of point.
    """
    table = assignments(settings.variables)
    largest = 7 if settings.variables == 2 else 3
    while True:
        polynomial = {
            term: source.sign() * source.integer(1, largest)
            for term in table
            if 1 <= sum(term) <= settings.degree
        }
        values = [
            sum(c for term, c in polynomial.items() if all(map(int.__le__, term, x))) for x in table
        ]
        drawn = WeightedConstraint(
            variables=settings.variables, values=tuple(value - min(values) for value in values)
        )
        # With fewer distinct values, it may be a single clause or a parity.
        if len(set(values)) >= 4 and any(label < 0 for _, label in core(drawn.f)):
            return drawn
