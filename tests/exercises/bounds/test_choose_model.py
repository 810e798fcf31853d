import pytest

import shatterproof as sp
from support import vc_oracle as oracle

EXERCISE = sp.exercise("choose-model")
INSTANCE = {
    "n": 20_000,
    "vc_dimensions": [12, 4, 7, 16],
    "training_errors": [0.075, 0.2, 0.11, 0.07],
    "delta": 0.05,
    "growth": "sauer",
}


def bounds(given, **slip):
    return [
        error + float(oracle.omega(given["n"], d, given["delta"], given["growth"], **slip))
        for d, error in zip(given["vc_dimensions"], given["training_errors"], strict=True)
    ]


def graded(**answer):
    result = EXERCISE.from_instance(INSTANCE).grade(answer)
    return result.score, result.codes


@pytest.mark.parametrize("growth", ["sauer", "power", "euler"])
@pytest.mark.parametrize("models", [3, 5])
def test_answers_from_mpmath_earn_full_marks(growth, models):
    settings = {"growth": growth, "models": models}
    cases = EXERCISE.function.edge_cases(EXERCISE.read_settings(settings))
    tasks = [EXERCISE.from_instance(case.model_dump(mode="json")) for case in cases]
    for task in [*tasks, EXERCISE.generate(0, **settings)]:
        values = bounds(task.instance)
        assert task.grade({"bounds": values, "best": values.index(min(values)) + 1}).score == 1


def test_each_bound_counts_by_itself():
    assert graded(bounds=[*bounds(INSTANCE)[:3], 9], best=3) == (
        0.7875,
        ["wrong-bounds", "too-large"],
    )


def test_the_choice_follows_bounds_with_a_known_slip():
    slipped = bounds(INSTANCE, base=10)
    assert slipped.index(min(slipped)) == 0
    assert graded(bounds=slipped, best=1) == (
        0.15,
        ["wrong-bounds", "log-base-10", "choice-follows"],
    )


def test_the_choice_does_not_follow_invented_bounds():
    assert graded(bounds=[1, 2, 3, 4], best=1)[0] == 0


@pytest.mark.parametrize(
    ("best", "codes"),
    [
        (0, "counted-from-zero"),
        (1, "not-best"),
        (2, "counted-from-zero simplest-model"),
        (4, "lowest-training-error"),
        (7, "no-such-model"),
    ],
)
def test_wrong_choices(best, codes):
    assert graded(bounds=bounds(INSTANCE), best=best) == (0.85, codes.split())


def test_either_of_two_tied_models_is_best():
    tied = {**INSTANCE, "vc_dimensions": [3, 3], "training_errors": [0.1, 0.1]}
    task = EXERCISE.from_instance(tied)
    assert [task.grade({"bounds": bounds(tied), "best": best}).score for best in (1, 2)] == [1, 1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"training_errors": [0.1]}, "one of each per model"),
        ({"training_errors": [0.1, 20, 0.1, 0.1]}, "entry 2: must lie between 0 and 1"),
        ({"n": 7, "growth": "euler"}, "only if 2n is at least"),
    ],
)
def test_bad_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})


def test_each_rank_of_vc_dimension_is_about_as_often_the_best():
    ranks = []
    for seed in range(80):
        task = EXERCISE.generate(seed)
        dimensions = task.instance["vc_dimensions"]
        ranks.append(sorted(dimensions).index(dimensions[task.solution()["best"] - 1]))
    assert all(ranks.count(rank) >= 10 for rank in range(4))
