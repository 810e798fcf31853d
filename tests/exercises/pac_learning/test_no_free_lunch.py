from fractions import Fraction
from itertools import product
from statistics import fmean

import pytest

import shatterproof as sp
from support.diagnoses import diagnosed, faults
from support.exercises import hidden_tasks, own

EXERCISE = sp.exercise("no-free-lunch")


def by_listing(probabilities, labels, positives, neighbours):
    """Every fitting target is tried, and the learner walks outwards from each point."""
    chances = [float(Fraction(p)) for p in probabilities]

    def predict(x):
        walk = [x + way * step for step in range(1, len(labels)) for way in (-1, 1)]
        votes = [labels[i] for i in walk if 0 <= i < len(labels) and labels[i]][:neighbours]
        return max(votes, key=votes.count)

    guesses = {x: predict(x) for x, label in enumerate(labels) if not label}
    errors = {
        f: sum(chances[x] for x, guess in guesses.items() if guess != f[x])
        for f in product(*([label] if label else [1, -1] for label in labels))
    }
    return {
        "target": max(errors, key=errors.get),
        "mean_all": fmean(errors.values()),
        "mean_known": fmean(error for f, error in errors.items() if f.count(1) == positives),
    }


@pytest.mark.parametrize("neighbours", [1, 3])
def test_listing_all_targets_agrees(neighbours):
    for task in hidden_tasks(EXERCISE, 30, neighbours=neighbours):
        answer = by_listing(**task.instance)
        assert task.grade(answer).score == 1
        assert task.grade({**answer, "mean_known": f"{answer['mean_known']:.4g}"}).score == 1
        for x, label in enumerate(answer["target"]):
            changed = [*answer["target"][:x], -label, *answer["target"][x + 1 :]]
            assert task.grade({**answer, "target": changed}).score == 0.6


def test_other_settings_verify():
    assert faults(EXERCISE, neighbours=3, points=20) == ()


# The learner says +1 at the points 2 and 6, and −1 at the point 4; both 2 and 4 are ties.
SMALL = {"probabilities": [0.1, 0.2, 0.05, 0.35, 0.17, 0.13], "labels": [1, 0, -1, 0, 1, 0]}
RIGHT = {"target": [1, -1, -1, 1, 1, -1], "mean_all": 0.34, "mean_known": "101/300"}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"target": [1, 1, -1, -1, 1, 1]}, (0.6, "learner-is-right hypothesis-for-target")),
        ({"target": [-1, -1, 1, 1, -1, -1]}, (0.6, "sample-contradicted sample-flipped-too")),
        (
            {"target": [1, 1, -1, -1, 1, -1], "mean_known": 0.3867},
            (0.6, "learner-is-right tie-to-the-right follows-own-target"),
        ),
        ({"mean_known": 0.3867}, (0.6, "tie-in-mean")),
        (
            {"target": [1, 1, -1, 1, 1, 1], "mean_known": 0.68 / 3},
            (0.2, "learner-is-right prediction-ignored"),
        ),
        ({"mean_all": "1/2"}, (0.8, "conditional")),
        ({"mean_all": 0.25}, (0.8, "equally-likely")),
        ({"mean_all": 0.68}, (0.8, "worst-for-mean")),
        ({"mean_known": 0.33 / 3 + 0.7 / 3}, (0.6, "shares-swapped")),
        ({"mean_known": 0.35}, (0.6, "sample-not-subtracted")),
        ({"target": None}, (0.6, "part-missing")),
    ],
)
def test_diagnoses(change, expected):
    assert diagnosed(own(EXERCISE, **SMALL, positives=3), **{**RIGHT, **change}) == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"positives": 6}, "from 2 to 5"),
        ({"labels": [1, 0]}, "a label for each"),
        ({"labels": [1] * 6}, "needs a 0"),
        ({"probabilities": [0.2] * 6}, "add up to 1.2"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **{**SMALL, "positives": 3, **change})
