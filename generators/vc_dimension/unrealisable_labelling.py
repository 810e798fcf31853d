"""d + 2 points, which halfspaces cannot shatter."""

from pydantic import Field

from shatterproof.authoring import RandomSource
from shatterproof.generators.halfspaces.samples import require_writable
from shatterproof.generators.vc_dimension.simplices import (
    DimensionSettings,
    FewPoints,
    lattice_basis,
    placed,
)
from shatterproof.reference.affine_dependence import affine_dependences


class TooManyPoints(FewPoints):
    surplus = 2

    def check(self) -> None:
        require_writable(affine_dependences(self.points)[0])


class DependenceSettings(DimensionSettings):
    idle_point: bool = Field(False, description="Whether a point takes no part in the dependence.")


def draw(source: RandomSource, settings: DependenceSettings) -> TooManyPoints:
    """Each impossible labelling is equally likely."""
    d = settings.dimension
    basis, scale = lattice_basis(source, d), source.integer(1, 3)
    size = d + 2 - settings.idle_point
    signs = source.integer(1, 2**size - 2).bit_count()
    while True:
        factors = [source.integer(-2, 3) for _ in basis]
        a = [*factors, scale - sum(factors), -scale]
        positives = sum(entry > 0 for entry in a)
        if a.count(0) == settings.idle_point and positives in (signs, size - signs):
            break
    extra = [sum(c * row[j] for c, row in zip(factors, basis, strict=True)) for j in range(d)]
    corners = [[scale * entry for entry in row] for row in basis]
    return TooManyPoints.model_validate({"points": placed(source, [[0] * d, *corners, extra])})
