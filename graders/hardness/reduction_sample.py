"""The reduction's sample is judged as a multiset: its positive half and its negative half."""

from collections import Counter
from collections.abc import Callable, Iterable

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.formulas import Formula
from shatterproof.graders.causes import noting
from shatterproof.reference.reduction import Point, labelled_sample, literal_point


def grade(formula: Formula, *, points: tuple[Point, ...], labels: tuple[int, ...]) -> Verdict:
    if len(points) != len(labels):
        return Verdict.wrong("label-count", rows=len(points), found=len(labels))
    given = list(zip(points, labels, strict=True))
    positives, negatives = _by_label(labelled_sample(formula.variables, formula.clauses))
    own_positives, own_negatives = _by_label(given)
    if (own_negatives, own_positives) == (positives, negatives):
        return Verdict.wrong("labels-swapped")
    verdict = Verdict.weighted(
        (1, _grade_positives(formula, given, own_positives, positives)),
        (1, _grade_negatives(formula, given, own_negatives, negatives)),
    )
    # A set has lost the repeated clauses' positive points as well.
    if verdict.score != 1 and sorted(given) == sorted(
        [(point, 1) for point in positives] + [(point, -1) for point in negatives]
    ):
        # Where no two clauses share a variable, that is the same as taking single copies.
        also = tuple(finding for finding in verdict.findings if finding.code == "single-copies")
        return Verdict(verdict.score, also).noting("deduplicated", rows=len(given))
    return verdict


def _by_label(sample: Iterable[tuple[Point, int]]) -> tuple[Counter[Point], Counter[Point]]:
    halves: dict[int, Counter[Point]] = {1: Counter(), -1: Counter()}
    for point, label in sample:
        halves[label][point] += 1
    return halves[1], halves[-1]


def _grade_positives(
    formula: Formula, given: list[tuple[Point, int]], own: Counter[Point], wanted: Counter[Point]
) -> Verdict:
    if own == wanted:
        return Verdict.right()
    if own == Counter(tuple(map(abs, point)) for point in wanted.elements()):
        return Verdict.wrong("negation-ignored")
    lacking = wanted - own
    uncovered = [
        (number, clause)
        for number, clause in enumerate(formula.clauses, 1)
        if literal_point(formula.variables, clause) in lacking
    ]
    verdict = Verdict.wrong(
        "positive-points", uncovered=uncovered, surplus=_first_surplus(given, 1, wanted)
    )
    changes: dict[str, Callable[[int], int]] = {
        "negation-swapped": lambda entry: -entry,
        "negation-as-zero": lambda entry: max(entry, 0),
    }
    slips = {
        code: Counter(tuple(map(change, point)) for point in wanted.elements())
        for code, change in changes.items()
    }
    return noting(verdict, [code for code in slips if slips[code] == own])


def _grade_negatives(
    formula: Formula, given: list[tuple[Point, int]], own: Counter[Point], wanted: Counter[Point]
) -> Verdict:
    if own == wanted:
        return Verdict.right()
    if own.keys() == wanted.keys():
        if own + own == wanted:
            return Verdict.wrong("single-copies")
        if own.total() == 7 * len(formula.clauses):
            return Verdict.wrong("eight-points")
        if set(own.values()) == {2}:
            return Verdict.wrong("copies-per-variable")
    verdict = Verdict.wrong(
        "negative-points",
        lacking=sorted({point.index(sum(point)) + 1 for point in wanted - own}),
        surplus=_first_surplus(given, -1, wanted),
    )
    size = formula.variables
    units = [*range(-size, 0), *range(1, size + 1)]
    literals = [literal for clause in formula.clauses for literal in clause]
    slips = [
        ("one-sign-only", literals, 2),
        ("one-sign-only", list(map(abs, literals)), 2),
        ("all-variables", units, 2 * len(formula.clauses)),
    ]
    causes = (
        code
        for code, some, copies in slips
        if own.total() == copies * len(some)
        and own == Counter(literal_point(size, [i]) for i in copies * some)
    )
    return noting(verdict, causes)


def _first_surplus(
    given: list[tuple[Point, int]], label: int, wanted: Counter[Point]
) -> dict[str, object] | None:
    """The first row with this label that does not belong, or that is one copy too many."""
    left = wanted.copy()
    for row, (point, own_label) in enumerate(given, 1):
        if own_label == label:
            if not left[point]:
                return {"row": row, "point": point, "repeated": point in wanted}
            left[point] -= 1
    return None
