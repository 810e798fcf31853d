"""d + 2 points, which halfspaces cannot shatter."""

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


def draw(source: RandomSource, settings: DimensionSettings) -> TooManyPoints:
    d = settings.dimension
    basis, scale = lattice_basis(source, d), source.integer(1, 3)
    # In one variant of four, a point takes no part in the dependence.
    zeros = int(source.integer(1, 4) == 1)
    while True:
        factors = [source.integer(-2, 3) for _ in basis]
        if [*factors, scale - sum(factors)].count(0) == zeros:
            break
    extra = [sum(c * row[j] for c, row in zip(factors, basis, strict=True)) for j in range(d)]
    corners = [[scale * entry for entry in row] for row in basis]
    return TooManyPoints.model_validate({"points": placed(source, [[0] * d, *corners, extra])})
