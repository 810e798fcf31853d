import numpy as np
import pytest

import shatterproof as sp
from shatterproof.verification.checks import verify_tasks
from support.exercises import hidden_tasks, marked, own

EXERCISE = sp.exercise("shatter-points")
TRIANGLE = {"points": [[0, 0], [1, 0], [0, 1]], "labellings": [[1, -1, 1], [-1, 1, 1]]}


@pytest.mark.parametrize("dimension", [2, 3, 8])
def test_weights_from_numpy_are_accepted(dimension):
    for task in hidden_tasks(EXERCISE, dimension=dimension):
        points, labellings = (np.array(task.instance[key]) for key in ("points", "labellings"))
        weights = np.linalg.solve(np.insert(points, 0, 1, axis=1), labellings.T).T
        for answer in (weights, weights.round(4), 1e-9 * weights):
            assert task.grade({"weights": answer}).score == 1


@pytest.mark.parametrize(
    ("first_row", "expected"),
    [
        ([0, -1, 0], (1, ["correct"])),
        ([-0.00001, -1, 0], (1, ["correct", "bias-forgiven"])),
        ([1, -1, 0], (0.5, ["wrong-label", "negative-on-boundary"])),
        ([0, 0, 0], (0.5, ["wrong-label", "constant-weights"])),
        ([-0.001, -1, 1], (0.5, ["wrong-label", "threshold-for-bias", "near-miss"])),
    ],
)
def test_the_boundary_is_positive_and_rows_count_by_themselves(first_row, expected):
    task = own(EXERCISE, **TRIANGLE)
    assert marked(task, {"weights": [first_row, [-1, 1, 1]]}) == expected


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({**TRIANGLE, "points": [[0, 0], [1, 1], [2, 2]]}, "points 1, 2, 3"),
        ({**TRIANGLE, "labellings": [[1, -1]]}, "labelling 1 has 2 labels"),
    ],
)
def test_a_bad_instance_is_refused_with_the_cause(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    "instance",
    [
        {"points": [0, 10**9], "labellings": [[1, -1], [1, 1]]},
        {"points": [0, 1e-9], "labellings": [[1, -1]]},
    ],
)
def test_an_unusual_instance_can_be_assigned(instance):
    assert verify_tasks([own(EXERCISE, **instance)]).failures == ()


@pytest.mark.parametrize(
    "settings", [{"dimension": 2, "labellings": 3}, {"dimension": 8, "labellings": 16}]
)
def test_settings_at_their_extremes(settings):
    failures = sp.verify(EXERCISE, seeds=2, settings=settings).failures
    assert [failure for failure in failures if "applies to no variant" not in failure] == []


def test_more_labellings_than_there_are_splits_is_refused():
    with pytest.raises(sp.ShatterproofError, match="only 3 ways"):
        EXERCISE.generate(dimension=2, labellings=4)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_slip_that_explains_all_rows_is_named_without_those_that_fit_one_by_chance(seed):
    task = EXERCISE.generate(seed)
    points, labellings = (np.array(task.instance[key]) for key in ("points", "labellings"))
    ones = np.ones(len(points))
    for code, rows in [
        ("bias-last", np.c_[points, ones]),
        ("threshold-for-bias", np.c_[-ones, points]),
    ]:
        weights = np.linalg.solve(rows, labellings.T).T.round(6)
        assert task.grade({"weights": weights}).codes == ["wrong-label", code]
