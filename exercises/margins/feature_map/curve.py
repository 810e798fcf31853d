"""The boundary of a halfspace in feature space, as short segments in the plane."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from shatterproof.generators.margins.feature_map import CurvedSample
from shatterproof.reference.feature_maps import form_of
from shatterproof.reference.halfspaces import Rational, Vector
from shatterproof.reference.rounding import largest
from shatterproof.rendering.figures import Place, Polygon

_CELLS = 37


def boundary(sample: CurvedSample, w: Vector, u: Rational) -> Iterator[Polygon]:
    """Marching squares, on a square that is larger than the figure."""
    (left, right), (bottom, top) = (
        (min(*v, 0), max(*v, 0)) for v in zip(*sample.points, strict=True)
    )
    step = max(right - left, top - bottom) * Fraction(4, 3) / _CELLS
    a, b = (left + right - _CELLS * step) / 2, (bottom + top - _CELLS * step) / 2
    heights = _heights(form_of(sample.features, w[2:]), w, u, (a, b), step)
    inside = [[height >= 0 for height in column] for column in heights]
    crossed = [
        (i, j)
        for i, (near, far) in enumerate(pairwise(inside))
        if len({*near, *far}) == 2
        for j in range(_CELLS)
        if not near[j] == far[j] == near[j + 1] == far[j + 1]
    ]
    x, y, unit = float(a), float(b), float(step)
    for i, j in crossed:
        corners = [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
        ends: list[Place] = []
        for (k, m), (n, o) in zip(corners, corners[1:] + corners[:1], strict=True):
            here, there = heights[k][m], heights[n][o]
            if (here >= 0) != (there >= 0):
                t = here / (here - there)
                ends.append((x + unit * (k + t * (n - k)), y + unit * (m + t * (o - m))))
        # Four ends are a crossing, as of the two lines of an XOR.
        for pair in [ends] if len(ends) == 2 else [ends[::2], ends[1::2]]:
            yield Polygon(tuple(pair), "answer", shaded=False, in_view=False)


def _heights(
    form: Vector, w: Vector, u: Rational, corner: Vector, step: Rational
) -> list[list[float]]:
    """A multiple of ⟨w, φ(x)⟩ − u on the grid, scaled exactly so that floats can hold it."""
    (p, q, r), (a, b) = form, corner
    exact = [
        *(entry * step * step for entry in form),
        (2 * p * a + q * b + w[0]) * step,
        (2 * r * b + q * a + w[1]) * step,
        p * a * a + q * a * b + r * b * b + w[0] * a + w[1] * b - u,
    ]
    size = largest(exact) or 1
    ii, ij, jj, by_i, by_j, constant = (float(entry / size) for entry in exact)
    grid = range(_CELLS + 1)
    return [
        [(ii * i + ij * j + by_i) * i + (jj * j + by_j) * j + constant for j in grid] for i in grid
    ]
