import random
from itertools import combinations_with_replacement, product

import numpy as np
import pytest

import shatterproof as sp
from support.diagnoses import diagnosed, faults
from support.exercises import hidden_tasks, own

EXERCISE = sp.exercise("consistent-learner")
FAMILIES = ["rectangles", "conjunctions", "stumps"]


def all_hypotheses(family, points, labels):
    """Each of them, and a table of which examples it gets right."""
    x = np.array(points)
    if family == "rectangles":
        spans = list(combinations_with_replacement(range(17), 2))
        listed = [(*one, *other) for one, other in product(spans, repeat=2)]
        bounds = np.array(listed)[:, None]
        positive = ((bounds[..., ::2] <= x) & (x <= bounds[..., 1::2])).all(2)
    elif family == "conjunctions":
        signs = np.array(list(product((-1, 0, 1), repeat=7)))
        listed = [[int(s) * j for j, s in enumerate(row, 1) if s] for row in signs]
        positive = (signs[:, None] * (2 * x - 1) >= 0).all(2)
    else:
        listed = list(product((1, 2), np.arange(-1, 62, 0.5).tolist(), (1, -1)))
        positive = np.array([(x[:, j - 1] >= t) == (s > 0) for j, t, s in listed])
    return listed, positive == (np.array(labels) > 0)


@pytest.mark.parametrize("family", FAMILIES)
def test_exactly_the_best_hypotheses_and_the_first_conflicts_count(family):
    chance = random.Random(0)
    limit = {"rectangles": 5, "conjunctions": 8, "stumps": 6}[family]
    for task in hidden_tasks(EXERCISE, 6, family=family):
        listed, right = all_hypotheses(**task.instance)
        runs = right.cumprod(1).sum(1)
        k, count = runs.max(), right.shape[1]
        assert k < count
        ranked = np.argsort(-runs, kind="stable")
        for index in {*ranked[:3], *ranked[(runs == k).sum() - 1 :][:15]}:
            assert task.grade({"hypothesis": listed[index]}).score == (runs[index] == k) / 2
        tries = [chance.sample(range(1, count + 1), min(count, 3 + n % 7)) for n in range(20)]
        tries += [[*chance.sample(range(1, k + 1), min(k, limit - 1)), k + 1] for _ in range(10)]
        for numbers in [*tries, task.solution()["conflict"]]:
            rules_out = not right[:, np.array(numbers) - 1].all(1).any()
            counts = rules_out and len(numbers) <= limit and max(numbers) <= k + 1
            assert task.grade({"conflict": numbers}).score == counts / 2
        assert counts


@pytest.mark.parametrize(
    "settings",
    [
        {"family": "conjunctions", "examples": 24},
        {"family": "stumps", "examples": 14},
        {"family": "stumps", "dimension": 4},
        {"dimension": 4, "examples": 15},
    ],
)
def test_other_settings_verify(settings):
    assert faults(EXERCISE, **settings) == ()


POINTS = [[1, 4], [6, 5], [3, 6], [0, 9], [7, 7], [2, 5], [4, 1]]
LABELS = [1, -1, 1, -1, 1, -1, -1]
BITS = {"points": [[1, 0, 1], [0, 0, 1], [1, 0, 0], [0, 1, 1]], "labels": [1, -1, 1, 1]}
TASKS = {
    "box": own(EXERCISE, family="rectangles", points=POINTS, labels=LABELS),
    "stump": own(EXERCISE, family="stumps", points=POINTS, labels=LABELS),
    "bits": own(EXERCISE, family="conjunctions", **BITS),
}


@pytest.mark.parametrize(
    ("task", "hypothesis", "conflict", "expected"),
    [
        ("box", [0.5, 5.9, -9, 8], [5, 2, 1, 2], (1, "correct")),
        ("box", [1, 7, 4, 7], [1, 2, 3, 4, 5], (0.5, "misclassified positives-only")),
        ("box", [1, 6, 4, 6], [1, 2, 5], (0.5, "misclassified on-the-boundary")),
        ("box", [1, 4, 3, 6], [1, 2, 5], (1, "correct")),
        ("box", [1, 2, 3, 7], None, (0, "misclassified corners-for-bounds part-missing")),
        ("box", [1, 3, 4, 6], [0, 1, 4], (0.5, "no-such-example counted-from-0")),
        ("box", [1, 3, 4, 6], [1, 3, 6], (0.5, "conflict-too-late")),
        ("box", [1, 3, 4, 6], [2, 5], (0.5, "no-conflict positives-left-out")),
        ("box", [1, 3, 4, 6], [4, 5], (0.5, "no-conflict")),
        ("box", [1, 3, 4, 6], [1, 2], (0.5, "no-conflict")),
        ("bits", [1], [2, 4], (0.5, "no-conflict positives-left-out")),
        ("box", [1, 3, 4, 6], [1, 5], (0.5, "one-label")),
        ("box", [1, 3, 4, 6], [1, 2, 3, 4, 5, 6], (0.5, "too-many-examples")),
        ("stump", [1, 6, -1], [1, 2, 3, 4], (1, "correct")),
        ("stump", [1, 3, -1], [1, 2, 3, 4], (0.5, "misclassified on-the-boundary")),
        ("stump", [1, 4, 1], [1, 2, 3, 4], (0.5, "misclassified sign-reversed")),
        ("stump", [0, 4, -1], [1, 2, 3, 4], (0.5, "no-hypothesis feature-from-0")),
        ("bits", [1], [2, 3, 4], (1, "correct")),
        ("bits", [-1, 2], [1, 2, 4], (0.5, "misclassified literals-negated")),
        ("bits", [1, -1, 0], [1, 2, 4], (0.5, "no-hypothesis entry-per-variable")),
    ],
)
def test_diagnoses(task, hypothesis, conflict, expected):
    assert diagnosed(TASKS[task], hypothesis=hypothesis, conflict=conflict) == expected


def test_a_sample_that_can_be_fitted_asks_only_for_the_hypothesis():
    task = own(EXERCISE, family="rectangles", points=POINTS[:4], labels=LABELS[:4])
    assert "conflict" not in task.statement() + task.worked_solution("de")
    assert task.grade([1, 3, 4, 6]).score == 1
    assert task.grade([1, 3, 4, 5]).score == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"labels": [1, -1]}, "4 points but 2 labels"),
        ({"labels": [1, 1, 1, 1]}, "both labels"),
        ({"points": [[0], [1], [2], [1]]}, "entry 3: conjunctions take only"),
        ({"points": [[0], [1], [1, 1], [1]]}, "entry 3: all need the same length"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, family="conjunctions", **{**BITS, **change})
