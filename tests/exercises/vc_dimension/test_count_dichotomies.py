import pytest

import shatterproof as sp
from shatterproof.verification.checks import verify_tasks
from support.exercises import marked, own

EXERCISE = sp.exercise("count-dichotomies")
SQUARE = [[0, 0], [2, 0], [2, 2], [0, 2]]


def test_counts_on_a_square_with_its_centre():
    task = own(EXERCISE, line=[3, 1, 3, 2], points=[*SQUARE, [1, 1], [2, 0]])
    assert task.solution() == {"rays": 4, "intervals": 7, "halfplanes": 18, "convex": 25}
    by_number_alone = {"rays": 5, "intervals": 7, "halfplanes": 22, "convex": 32}
    assert marked(task, by_number_alone) == (
        1 / 6,
        ["repeats-counted", "general-position", "all-subsets"],
    )
    assert task.grade({"convex": 25}).score == 1 / 3


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({"line": [1], "points": [[1, 2, 3]]}, "points, entry 1"),
        ({"line": [1], "points": SQUARE * 4}, "at most 13"),
    ],
)
def test_a_bad_instance_is_refused_with_the_cause(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize("instance", [{"line": ["1/3"], "points": [[0.5, 0]]}])
def test_an_unusual_instance_can_be_assigned(instance):
    assert verify_tasks([own(EXERCISE, **instance)]).failures == ()


@pytest.mark.parametrize(
    "settings", [{"line_points": 4, "plane_points": 5}, {"line_points": 60, "plane_points": 11}]
)
def test_settings_at_their_extremes(settings):
    failures = sp.verify(EXERCISE, seeds=2, settings=settings).failures
    assert [failure for failure in failures if "applies to no variant" not in failure] == []
