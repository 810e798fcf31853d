import random
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from scipy.optimize import linprog

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("shatter-your-points")
SIZES = {"rectangles": 4, "squares": 3, "discs": 3, "rings": 2, "three-halfplanes": 7}
HALVES = np.arange(-12, 23) / 2


def apart(inside, outside, features):
    """Whether a linear function of the features is positive inside and negative outside."""
    rows = [np.negative(features(*p)) for p in inside] + [features(*p) for p in outside]
    free = [(None, None)] * 3 + [(0, None)] * (len(rows[0]) - 3)
    return linprog(np.zeros(len(free)), rows, -np.ones(len(rows)), bounds=free).status == 0


@cache
def realised(family, inside, outside):
    """By trying members on a grid, or by linear programs. For whole points from 0 to 5."""
    if family == "discs":
        return apart(inside, outside, lambda x, y: (1, x, y, -x * x - y * y))
    if family == "three-halfplanes":
        cut = [
            set(group)
            for size in range(1, len(outside) + 1)
            for group in combinations(outside, size)
            if apart(inside, group, lambda x, y: (1, x, y))
        ]
        return any(a | b | c == set(outside) for a, b, c in product(cut, repeat=3))
    x, y = np.array([*inside, *outside]).T[:, :, None]
    if family == "rings":
        s, t = np.array(list(product(range(51), repeat=2))).T
        held = (s <= x * x + y * y) & (x * x + y * y <= t)
    else:
        if family == "squares":
            a, c, side = (grid.ravel() for grid in np.meshgrid(HALVES, HALVES, range(7)))
            b, d = a + side, c + side
        else:
            a, b, c, d = np.array(list(product(range(6), repeat=4))).T
        held = (a <= x) & (x <= b) & (c <= y) & (y <= d)
    return bool((held[: len(inside)].all(0) & ~held[len(inside) :].any(0)).any())


def task_for(family, prescribed=(), proof=False):
    window = [-1, 9, -1, 9]
    instance = {"family": family, "prescribed": prescribed, "window": window, "proof": proof}
    return EXERCISE.from_instance(instance)


@pytest.mark.parametrize("family", ["rectangles", "squares", "discs", "rings"])
def test_exactly_the_shattered_sets_count_and_the_labelling_shown_is_impossible(family):
    task, chance, seen = task_for(family), random.Random(1), set()
    for turn in range(80 if family == "rectangles" else 50):
        points = chance.sample(list(product(range(5), repeat=2)), SIZES[family] + (turn % 5 == 4))
        result = task.grade({"vc_dimension": len(points), "points": points})
        seen.add(result.score)
        if result.score:
            for size in range(1, len(points)):
                for inside in combinations(points, size):
                    assert realised(family, inside, tuple(set(points) - set(inside)))
        else:
            shown = task.plane(result.reading.values).points
            sides = [tuple((int(p.x), int(p.y)) for p in shown if p.label == y) for y in (1, -1)]
            assert not realised(family, *sides)
    assert seen == {0, 1}


def test_three_halfplanes_shatter_seven_corners_but_not_eight():
    octagon = [(1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (1, 4), (0, 3), (0, 1)]
    task = task_for("three-halfplanes")
    assert diagnosed(task, vc_dimension=7, points=octagon[:7]) == (1, "correct")
    assert realised("three-halfplanes", tuple(octagon[0:7:2]), tuple(octagon[1:7:2]))
    for points in (octagon, [*octagon[:6], (2, 0)], [*octagon[:6], (2, 2)]):
        facts = task.grade({"vc_dimension": 7, "points": points}).verdict.findings[0].facts
        sides = [tuple(tuple(map(int, p)) for p in facts[side]) for side in ("inside", "outside")]
        assert not realised("three-halfplanes", *sides)


DIAMOND = {"vc_dimension": 4, "points": [[2, 0], [2, 4]]}
BOXES = [[2, 4, 0, 4], [0, 2, 0, 4], [0, 4, 2, 4], [0, 4, 0, 2]]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"points": "(4, 2), (2, 4), (0, 2), (2, 0)", "members": BOXES[::-1]}, (1, "correct")),
        ({"members": [[1, 99, -9, 99], *BOXES[1:], [0, 0, 0, 0]]}, (1, "correct")),
        ({"members": None}, (0.5, "members-missing")),
        ({"members": BOXES[:3]}, (0.5, "member-lacking")),
        (
            {"members": [[0, 4, 0, 4], *BOXES[1:]]},
            (0.5, "member-lacking member-unfit boundary-belongs"),
        ),
        ({"members": [[7, 8, 7, 8], *BOXES[1:]]}, (0.5, "member-lacking member-unfit")),
        ({"vc_dimension": None}, (0.5, "part-missing")),
        ({"vc_dimension": 2}, (0.5, "dimension-differs")),
        ({"points": None}, (0, "dimension-alone")),
        ({"points": [[2, 0], [2, 10]]}, (0, "outside-window")),
        ({"points": [[2, 0], [4, 4]]}, (0, "not-shattered on-the-box")),
        ({"points": [[2, 0], [4.01, 4]]}, (0, "not-shattered in-the-box")),
        ({"points": [[2, 0], [2, 0]]}, (0, "too-few-points point-repeated")),
        ({"points": [[2, 0]], "vc_dimension": 3}, (0, "not-largest")),
    ],
)
def test_rectangles(change, expected):
    task = task_for("rectangles", [[0, 2], [4, 2]], proof=True)
    assert diagnosed(task, **{**DIAMOND, "members": BOXES, **change}) == expected


@pytest.mark.parametrize(
    ("family", "point", "members", "expected"),
    [
        ("discs", [2, 3], [[2, 0, 4], [1, 2, 5], [3, 2, 5]], (1, "correct")),
        ("discs", [2, 3], [[2, 0, 4], [0.6667, 2, 4.4444], [3, 2, 5]], (1, "correct")),
        ("discs", [2, 3], [[2, 0, 2], [1, 2, 2.3], [3, 2, 2.3]], (0, "radius-not-squared")),
        ("discs", [2, 3], None, (0, "members-missing")),
        ("discs", [1, 0], None, (0, "not-shattered in-the-hull")),
        ("squares", [2, 3], [[0, -4, 4], [0, 0, 3], [1, 0, 3]], (1, "correct")),
        ("squares", [2, 3], [[2, -1, 4], [1, 1, 4], [3, 1, 4]], (0, "centre-for-corner")),
        ("rings", [2, 3], [[13, 13], [14, 16]], (1, "correct")),
        ("rings", [2, 3], [[3, 3.7], [3.8, 4]], (0, "radius-not-squared")),
        ("rings", [0, 4], None, (0, "not-shattered between-circles")),
    ],
)
def test_other_classes(family, point, members, expected):
    task = task_for(family, [[4, 0], [0, 0]][: SIZES[family] - 1], proof=True)
    assert diagnosed(task, vc_dimension=SIZES[family], points=[point], members=members) == expected


@pytest.mark.parametrize("family", SIZES)
def test_every_class_verifies_and_its_edge_cases_have_whole_solutions(family):
    report = sp.verify(EXERCISE, seeds=20, settings={"family": family})
    assert report.passed, report.failures
    assert not any(report.shortcuts.values())
    for task in hidden_tasks(EXERCISE, 3, family=family):
        assert all(type(x) is int for point in task.solution()["points"] for x in point)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"prescribed": [[0, 0], [1, 1], [2, 2]]}, r"cannot get the labels \[1, -1, 1\]"),
        ({"prescribed": [[0, 1], [1, 0], [2, 1], [1, 2]]}, "at most 3 points"),
        ({"prescribed": [[0, 0], [0, 0]]}, "entry 2: the point is listed twice"),
        ({"prescribed": [[0, 11]]}, "outside the window"),
        ({"prescribed": [[0, 0]], "window": [0, 4, 0, 4]}, "Widen the window"),
        ({"window": [0, 0, 5, 5]}, "each of its sides"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({"family": "rectangles", **change})
