import pytest

import shatterproof as sp
from support.sat_oracles import correct, function_scores, sample, satisfied

EXERCISE = sp.exercise("clause-cases")
INSTANCE = {"variables": 2, "clause": [1, -2], "weights": [[2, 2], [1, 3], [-1, 0], [0, 0]]}
TASK = EXERCISE.from_instance(INSTANCE)
RIGHT = {
    "positive": [1, 0, 0, 1],
    "negatives": [4, 4, 2, 0],
    "assignments": [[1, 1], [1, 1], [0, 1], [1, 1]],
    "satisfied": [1, 1, 0, 1],
}


def from_the_definitions(clause, weights):
    rows = sample(weights.shape[1], [clause.tolist()])
    return (
        [correct(w, rows[:1]) for w in weights],
        [correct(w, rows[1:]) for w in weights],
        weights >= 0,
        [satisfied(w >= 0, [clause]) for w in weights],
    )


def test_answers_from_the_definitions_earn_full_marks():
    assert TASK.solution() == RIGHT
    assert function_scores(EXERCISE, from_the_definitions, seeds=100) == {1}


@pytest.mark.parametrize(
    ("change", "score", "codes"),
    [
        ({"negatives": None}, 0.75, ["part-missing"]),
        ({"positive": [0, 0, 0, 0]}, 0.75, ["wrong-case", "boundary-negative"]),
        ({"satisfied": [1, 0, 0, 1]}, 0.75, ["wrong-case", "classified-as-satisfied"]),
        ({"assignments": None}, 0.75, ["part-missing"]),
        ({"assignments": [[0, 1]] * 4}, 0.75, ["wrong-case"]),
        ({"assignments": [[0, 1], *[[1, 1]] * 3], "satisfied": [0, 1, 1, 1]}, 0.75, ["wrong-case"]),
        ({"assignments": [[0, 0]] * 4, "satisfied": [1, 1, 1, 1]}, 0.5, ["wrong-case"]),
    ],
)
def test_columns_are_marked_by_themselves_with_follow_through(change, score, codes):
    result = TASK.grade({**RIGHT, **change})
    assert (result.score, result.codes) == (score, codes)


def test_feedback_names_only_the_first_wrong_case():
    text = TASK.grade({**RIGHT, "positive": [1, 1, 1, 1]}).feedback()
    assert "case 2" in text
    assert "case 3" not in text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"clause": [1, -1]}, "variable 1 twice"),
        ({"weights": []}, "weights is empty"),
        ({"weights": [[1, 2], [1]]}, "entry 2 has length 1"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})


@pytest.mark.parametrize(("variables", "cases"), [(2, 4), (2, 16), (8, 16)])
def test_every_variant_has_distinct_cases_that_show_each_slip(variables, cases):
    for seed in range(20):
        model = EXERCISE.generate(seed, variables=variables, cases=cases).model
        assert len(set(model.weights)) == cases
        assert all(mistake.answer(model) for mistake in EXERCISE.mistakes)
