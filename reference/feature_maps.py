"""Feature maps of the plane that turn conics into hyperplanes: φ(x) = (x₁, x₂, quadratic terms)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from shatterproof.reference.halfspaces import Rational, Vector

Features = Literal["circle", "xor", "ellipse", "conic"]
Form = tuple[int, int, int]
"""The coefficients of x₁², x₁x₂ and x₂²."""

TERMS: dict[Features, tuple[Form, ...]] = {
    "circle": ((1, 0, 1),),
    "xor": ((0, 1, 0),),
    "ellipse": ((1, 0, 0), (0, 0, 1)),
    "conic": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
}


def form_value(form: Vector, x: Vector) -> Rational:
    return form[0] * x[0] * x[0] + form[1] * x[0] * x[1] + form[2] * x[1] * x[1]


def feature_vector(features: Features, x: Vector) -> tuple[Rational, ...]:
    """φ(x)."""
    return (x[0], x[1], *(form_value(term, x) for term in TERMS[features]))


def form_of(features: Features, weights: Vector) -> tuple[Rational, ...]:
    """The quadratic part of ⟨w, φ(x)⟩, from the weights that follow the two linear ones."""
    columns = zip(*TERMS[features], strict=True)
    return tuple(sum(a * b for a, b in zip(weights, one, strict=True)) for one in columns)


class Conic(NamedTuple):
    """The points with Q(x − centre) ≥ level, where `weights` give the quadratic form Q."""

    features: Features
    weights: tuple[int, ...]
    centre: tuple[int, int]
    level: Rational = 0

    def values(self, points: Sequence[Vector]) -> list[Rational]:
        form, (a, b) = form_of(self.features, self.weights), self.centre
        return [form_value(form, (x[0] - a, x[1] - b)) for x in points]

    def halfspace(self) -> tuple[tuple[Rational, ...], Rational]:
        """Multiplied out, it is ⟨w, φ(x)⟩ ≥ u."""
        form, (a, b) = form_of(self.features, self.weights), self.centre
        linear = -2 * form[0] * a - form[1] * b, -2 * form[2] * b - form[1] * a
        return (*linear, *self.weights), self.level - form_value(form, self.centre)
