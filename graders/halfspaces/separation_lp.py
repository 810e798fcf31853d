"""Judges a linear program by what it says, whatever the order and the scale of its rows."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from shatterproof.authoring import Verdict
from shatterproof.generators.halfspaces.samples import Sample
from shatterproof.reference.halfspaces import Vector, primitive
from shatterproof.reference.linear_programs import Matrix, improving_ray
from shatterproof.reference.rounding import largest
from shatterproof.reference.separability import separation_rows

SLIPPED_ROWS: dict[str, Callable[[Vector, int], Vector]] = {
    "flipped-inequality": lambda x, y: (*(-y * entry for entry in x), y),
    "sign-of-last-column": lambda x, y: (*(y * entry for entry in x), y),
    "labels-left-out": lambda x, y: (*x, -1),
    "last-column-without-label": lambda x, y: (*(y * entry for entry in x), -1),
    "threshold-column-missing": lambda x, y: tuple(y * entry for entry in x),
}
OTHER_LAYOUTS: dict[str, tuple[Callable[[Vector, int], Vector], ...]] = {
    "threshold-first": (lambda x, y: (-y, *(y * entry for entry in x)),),
    "bias-first": (lambda x, y: (y, *(y * entry for entry in x)),),
    "table-copied": (lambda x, y: x, lambda x, y: (*x, y), lambda x, y: (*x, 1)),
}
"""These are named too, but are too far off for `b` and `c` to count."""
_LAST_DIGITS = Fraction(1, 10**14)


def slipped_matrix(sample: Sample, code: str) -> list[Vector]:
    return list(map(SLIPPED_ROWS[code], sample.grid or sample.points, sample.labels))


def grade(sample: Sample, *, A: Matrix, b: Vector | None, c: Vector | None) -> Verdict:
    rows = separation_rows(sample.grid or sample.points, sample.labels)
    matrix, recognisable = _grade_matrix(sample, rows, A)
    if matrix.score != 1 and any(entry.denominator > 10**9 for row in A for entry in row):
        matrix, recognisable = _grade_matrix(sample, rows, _without_float_noise(sample, rows, A))
    if not recognisable:
        for code in _layouts(sample, rows, A):
            matrix = matrix.noting(code)
        # The usual b and c are the same for every sample, so by themselves they show nothing.
        return matrix.noting("rest-needs-matrix")
    return Verdict.weighted(
        (2, matrix),
        (1, _grade_bounds(sample, A, b, exact=matrix.score == 1)),
        (1, _grade_objective(rows, A, c)),
    )


def _directions(rows: Sequence[Vector]) -> set[tuple[int, ...]]:
    return set(map(primitive, rows))


def _without_float_noise(sample: Sample, rows: Matrix, given: Matrix) -> Matrix:
    """A row that was scaled in floats becomes the row, right or slipped, that it stands for."""
    known = [*rows, *(row for code in SLIPPED_ROWS for row in slipped_matrix(sample, code))]
    by_outline = defaultdict(list)
    for row in filter(any, known):
        by_outline[_outline(row)].append(row)

    def meant(row: Vector) -> Vector:
        for other in by_outline[_outline(row)] if any(row) else ():
            pairs = zip(row, other, strict=True)
            factor = largest(row) / largest(other)
            if all(abs(factor * b - a) <= _LAST_DIGITS * largest([a]) for a, b in pairs):
                return other
        return row

    return list(map(meant, given))


def _outline(row: Vector) -> tuple[int, ...]:
    """The same for nearly parallel rows. The odd scale keeps simple ratios off the steps."""
    size = largest(row)
    return tuple(round(float(Fraction(entry) / size) * 1000 * math.pi) for entry in row)


def _layouts(sample: Sample, rows: Matrix, given: Matrix) -> Iterator[str]:
    found = _directions(given)
    for code, layouts in OTHER_LAYOUTS.items():
        if any(
            found == _directions(list(map(one, sample.grid or sample.points, sample.labels)))
            for one in layouts
        ):
            yield code
    if len(given) == len(rows[0]) and _directions(list(zip(*given, strict=True))) == _directions(
        rows
    ):
        yield "transposed"


def _grade_matrix(sample: Sample, rows: Matrix, given: Matrix) -> tuple[Verdict, bool]:
    """The verdict, and whether the matrix is right, has a known slip or has one faulty row."""
    width = len(given[0]) if given else 0
    wrong_width = Verdict.wrong("wrong-width", width=width)
    if width not in (sample.dimension, sample.dimension + 1):
        return wrong_width, False
    found, wanted = _directions(given), _directions(rows)
    if found == wanted:
        return Verdict.right(), True
    for code in SLIPPED_ROWS:
        if found == _directions(slipped_matrix(sample, code)):
            return Verdict.wrong(code), True
    if width == sample.dimension:
        return wrong_width, False
    nearly = len(found - wanted) <= 1 and len(wanted - found) <= 1 < len(found & wanted)
    if found - wanted:
        i = next(i for i, row in enumerate(given) if primitive(row) not in wanted)
        verdict = Verdict.wrong("wrong-row", i=i + 1, row=given[i], count=len(found - wanted))
        return verdict, nearly
    i = next(i for i, row in enumerate(rows) if primitive(row) not in found)
    return Verdict.wrong("row-missing", i=i + 1), nearly


def _grade_bounds(sample: Sample, rows: Matrix, b: Vector | None, *, exact: bool) -> Verdict:
    if b is None:
        return Verdict.blank("b")
    if len(b) != len(rows):
        return Verdict.wrong("length-of-b", length=len(b), rows=len(rows))
    # In a right matrix, a positive point's row ends below 0. It may lie on the boundary.
    on_boundary = [exact and bound == 0 and row[-1] < 0 for row, bound in zip(rows, b, strict=True)]
    faulty = [i for i, bound in enumerate(b) if bound <= 0 and not on_boundary[i]]
    if not faulty:
        return Verdict.right()
    if not any(b):
        return Verdict.wrong("margin-missing")
    verdict = Verdict.wrong("bound-too-low", i=faulty[0] + 1, value=b[faulty[0]])
    return verdict.noting("labels-as-bounds") if tuple(b) == sample.labels else verdict


def _grade_objective(rows: Matrix, given: Matrix, c: Vector | None) -> Verdict:
    if c is None:
        return Verdict.blank("c")
    if len(c) == len(given[0]) and not any(c):
        return Verdict.right()
    if len(c) != len(rows[0]):
        return Verdict.wrong("length-of-c", length=len(c))
    return Verdict.right() if improving_ray(rows, c) is None else Verdict.wrong("unbounded")
