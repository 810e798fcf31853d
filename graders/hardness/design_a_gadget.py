"""A student's gadget is tried on every face of the arrangement, so on every real w."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.design_a_gadget import WeightedConstraint
from shatterproof.graders.causes import noting
from shatterproof.reference.gadget_design import (
    Constraint,
    Line,
    Multiset,
    Whole,
    corner_counts,
    correct,
    excesses,
    faces,
    from_rows,
    line_through,
)
from shatterproof.reference.reduction import alpha, signs

MAX_ROWS = 1000
MAX_COPIES = 10**9
CORNERS_RIGHT = Fraction(1, 3)


def grade(given: WeightedConstraint, *, gadget: Sequence[Whole]) -> Verdict:
    if fault := malformed(gadget):
        return fault
    points, f = from_rows(gadget), given.f
    counts = corner_counts(points, f)
    line = line_through(counts, f)
    if line is None or line.slope <= 0:
        return noting(_corner_fault(counts, f), _corner_causes(points, counts, f))
    if over := list(excesses(points, f, line)):
        return noting(_excess(points, f, line, over[0]), _excess_causes(points, f, line, over))
    return Verdict.right()


def malformed(rows: Sequence[Whole]) -> Verdict | None:
    if len(rows) > MAX_ROWS:
        return Verdict.wrong("too-many-rows", count=len(rows), limit=MAX_ROWS)
    for number, (*point, label, copies) in enumerate(rows, 1):
        if max(map(abs, point)) > 1:
            return Verdict.wrong("not-a-point", row=number)
        if abs(label) != 1:
            return Verdict.wrong("label-out-of-range", row=number)
        if not 0 <= copies <= MAX_COPIES:
            return Verdict.wrong("copies-out-of-range", row=number, limit=MAX_COPIES)
    return None


def _corner_fault(counts: dict[Whole, int], f: Constraint) -> Verdict:
    """Two or three corners that no c and λ > 0 fit."""

    def shown(*chosen: Whole) -> list[tuple[Whole, int, int]]:
        return [(signs(x), f[x], counts[x]) for x in chosen]

    for a, b in permutations(f, 2):
        if f[a] < f[b] and counts[a] >= counts[b]:
            return Verdict.wrong("better-not-rewarded", corners=shown(a, b))
        if f[a] == f[b] and counts[a] != counts[b]:
            return Verdict.wrong("equal-values-differ", corners=shown(a, b))
    low, *between, high = sorted(f, key=f.__getitem__)
    triples = ((low, x, high) for x in between)
    bent = next(one for one in triples if not line_through(counts, {x: f[x] for x in one}))
    return Verdict.wrong("not-proportional", corners=shown(*bent))


def _fits(counts: dict[Whole, int], f: Constraint) -> bool:
    line = line_through(counts, f)
    return line is not None and line.slope > 0


def mirrored(points: Multiset) -> Multiset:
    """Under our rule, it counts what `points` counts if the boundary is negative."""
    return {(tuple(-c for c in point), -label): copies for (point, label), copies in points.items()}


def _corner_causes(points: Multiset, counts: dict[Whole, int], f: Constraint) -> Iterator[str]:
    readings = {
        "errors-rewarded": {x: -count for x, count in counts.items()},
        "truth-values-swapped": {x: counts[tuple(1 - bit for bit in x)] for x in f},
        "variables-reversed": {x: counts[x[::-1]] for x in f},
        "boundary-taken-as-negative": corner_counts(mirrored(points), f),
    }
    yield from (code for code, reading in readings.items() if _fits(reading, f))
    if all(min(point) >= 0 for point, _ in points):
        meant = {(signs(point), label): copies for (point, label), copies in points.items()}
        if any(_fits(corner_counts(one, f), f) for one in (meant, mirrored(meant))):
            yield "bits-for-points"
    best = dict(counts)
    for w in faces(len(next(iter(f)))):
        best[alpha(w)] = max(best[alpha(w)], correct(points, w))
    if _fits(best, f):
        yield "only-orthant-maxima"


def _excess(points: Multiset, f: Constraint, line: Line, w: Whole) -> Verdict:
    return Verdict.partial(
        CORNERS_RIGHT,
        "bound-broken",
        line=line,
        w=w,
        count=correct(points, w),
        assignment=alpha(w),
        value=f[alpha(w)],
        allowed=line.at(f[alpha(w)]),
    )


def _excess_causes(points: Multiset, f: Constraint, line: Line, over: list[Whole]) -> Iterator[str]:
    if any(all(w) for w in over):
        yield "unequal-sizes"
    # The zero is to blame only if a small positive weight in its place does worse.
    if all(correct(points, w) <= correct(points, tuple(4 * c or 1 for c in w)) for w in over):
        return
    units = [(point, label) for point, label in points if sum(map(abs, point)) == 1]
    paired = [label for point, label in units if (tuple(-c for c in point), label) in units]
    yield "guard-rewards-zero" if 1 in paired else "zero-weight"
    if all(correct(points, w) <= line.at(max(f.values())) for w in over):
        yield "below-the-optimum"
