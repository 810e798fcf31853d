"""Consistent learners for three classes, and small sets of examples that rule a class out.

A hypothesis is a tuple of numbers:

    rectangles    (a1, b1, a2, b2, …)  +1 if a_j ≤ x_j ≤ b_j for all j
    conjunctions  literals j and −j    +1 if x_j = 1 for each j, and x_j = 0 for each −j
    stumps        (j, t, s)            s if x_j ≥ t, and else −s
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

Family = Literal["rectangles", "conjunctions", "stumps"]
Number = Fraction | int
Hypothesis = tuple[Number, ...]
Example = tuple[Sequence[Number], int]


def predict(family: Family, hypothesis: Hypothesis, x: Sequence[Number]) -> int:
    if family == "stumps":
        feature, threshold, sign = hypothesis
        return int(sign if x[int(feature) - 1] >= threshold else -sign)
    if family == "rectangles":
        holds = all(
            hypothesis[2 * j] <= value <= hypothesis[2 * j + 1] for j, value in enumerate(x)
        )
    else:
        holds = all(x[abs(int(literal)) - 1] == (literal > 0) for literal in hypothesis)
    return 1 if holds else -1


def first_error(family: Family, hypothesis: Hypothesis, examples: Sequence[Example]) -> int | None:
    wrong = (i for i, (x, y) in enumerate(examples) if predict(family, hypothesis, x) != y)
    return next(wrong, None)


def tightest(family: Family, examples: Sequence[Example]) -> Hypothesis:
    """The least rectangle or conjunction that holds the positive examples. It may be empty."""
    columns = list(zip(*(x for x, y in examples if y > 0), strict=True))
    if family == "rectangles":
        bounds = tuple(bound for column in columns for bound in (min(column), max(column)))
        return bounds or (1, 0) * len(examples[0][0])
    if not columns:
        return 1, -1
    return tuple(j if one[0] else -j for j, one in enumerate(columns, 1) if len(set(one)) == 1)


def consistent(family: Family, examples: Sequence[Example]) -> Hypothesis | None:
    """A hypothesis without an error on these examples, of which there is at least one."""
    if family != "stumps":
        least = tightest(family, examples)
        return least if first_error(family, least, examples) is None else None
    for j in range(len(examples[0][0])):
        for sign in (1, -1):
            above, below = ([x[j] for x, y in examples if y == s] for s in (sign, -sign))
            if above and (not below or max(below) < min(above)):
                return j + 1, min(above), sign
    return None


def longest_run(family: Family, examples: Sequence[Example]) -> int:
    """How many examples, from the first on, one hypothesis gets right."""
    sizes = range(1, len(examples) + 1)
    return next((k - 1 for k in sizes if consistent(family, examples[:k]) is None), len(examples))


def minimal_conflict(family: Family, examples: Sequence[Example]) -> list[int]:
    """Positions of inconsistent examples, of which none can be spared."""
    kept = list(range(len(examples)))
    for position in range(len(examples)):
        rest = [i for i in kept if i != position]
        if consistent(family, [examples[i] for i in rest]) is None:
            kept = rest
    return kept


def conflict_limit(family: Family, dimension: int) -> int:
    """No minimal conflict is larger.

    A negative example is trapped by a positive one on each side, or by one for each variable.
    Three examples that alternate along a coordinate rule out all its stumps.
    """
    return {
        "rectangles": 2 * dimension + 1,
        "conjunctions": dimension + 1,
        "stumps": 3 * dimension,
    }[family]
