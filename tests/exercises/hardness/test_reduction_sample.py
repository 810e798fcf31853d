import random

import numpy as np
import pytest

import shatterproof as sp
from support.sat_oracles import LECTURE, function_scores, planted, sample

EXERCISE = sp.exercise("reduction-sample")
TASK = EXERCISE.from_instance(LECTURE)
ROWS = sample(**LECTURE)


def answer(rows):
    return {"points": [point for point, _ in rows], "labels": [label for _, label in rows]}


def distinct(rows):
    return list({(tuple(point), label) for point, label in rows})


def test_solution_and_a_shuffled_sample_earn_full_marks_on_1000_seeds():
    for seed in range(1000):
        task = EXERCISE.generate(seed)
        assert task.grade(task.solution()).score == 1
        if seed < 100:
            rows = sample(**task.instance)
            random.Random(seed).shuffle(rows)
            assert task.grade(answer(rows)).score == 1


def test_repeated_clauses_count_and_unused_variables_keep_their_column():
    instance = {"variables": 4, "clauses": [[3, -1], [-1, 3]]}
    task, rows = EXERCISE.from_instance(instance), sample(**instance)
    assert task.grade(answer(rows)).score == 1
    assert task.grade(answer(rows[:9])).score == 0
    result = task.grade(answer(distinct(rows)))
    assert (result.score, result.codes) == (0, ["deduplicated"])


def as_in_the_lecture_notes(clause):
    """One copy each of e_i and e_j, two of −e_i and three of −e_j."""
    rows = sample(3, [clause])
    return [rows[k] for k in (0, 1, 5, 3, 3, 7, 7, 7)]


@pytest.mark.parametrize(
    ("rows", "score", "codes"),
    [
        (
            [row for clause in LECTURE["clauses"] for row in as_in_the_lecture_notes(clause)],
            0.5,
            ["eight-points"],
        ),
        (distinct(ROWS), 0.5, ["deduplicated"]),
        (
            [row for row in distinct(ROWS) for _ in range(1 + (row[1] < 0))],
            0.5,
            ["copies-per-variable"],
        ),
        ([row for row in ROWS if row[1] < 0], 0.5, ["positive-points"]),
        (ROWS[:-1], 0.5, ["negative-points"]),
        (ROWS + ROWS, 0, ["positive-points", "negative-points"]),
    ],
)
def test_diagnoses(rows, score, codes):
    result = TASK.grade(answer(rows))
    assert (result.score, result.codes) == (score, codes)


def test_feedback_points_at_the_clause_and_the_row():
    rows = [*ROWS[:9], ([1, -1, 0], 1), *ROWS[10:], ROWS[1]]
    text = TASK.grade(answer(rows)).feedback()
    assert "C_{2}" in text
    assert r"Row 10, $(1,\, -1,\, 0)$, does not belong" in text
    assert r"Row 37, $(1,\, 0,\, 0)$, is one copy too many" in text


def test_on_one_clause_a_set_is_also_the_single_copies():
    task = EXERCISE.from_instance({"variables": 2, "clauses": [[1, -2]]})
    result = task.grade(answer(distinct(sample(**task.instance))))
    assert result.codes == ["single-copies", "deduplicated"]


def test_labels_must_match_the_rows():
    assert TASK.grade({**answer(ROWS), "labels": [1, -1]}).codes == ["label-count"]


def test_no_optimum_is_needed_for_many_variables():
    instance = {"variables": 31, "clauses": planted(31)[0]}
    assert EXERCISE.from_instance(instance).grade(answer(sample(**instance))).score == 1


def test_a_sample_too_large_to_hand_in_is_refused():
    with pytest.raises(sp.ShatterproofError, match="more than an answer may hold"):
        EXERCISE.from_instance({"variables": 600, "clauses": planted(600)[0]})


@pytest.mark.parametrize(("variables", "clauses"), [(2, 1), (2, 200), (30, 15), (30, 200)])
def test_extreme_settings_give_sound_variants(variables, clauses):
    task = EXERCISE.generate(variables=variables, clauses=clauses)
    assert EXERCISE.from_instance(task.instance).grade(task.solution()).score == 1
    assert f"= {9 * clauses}$" in task.worked_solution("de")


def test_a_numpy_function_earns_full_marks():
    def reduction(variables, clauses):
        unit, points = np.eye(variables), []
        for clause in clauses:
            axes = unit[abs(clause) - 1]
            points += [np.sign(clause) @ axes, *axes, *axes, *-axes, *-axes]
        return np.array(points), np.tile([1] + [-1] * 8, len(clauses))

    assert function_scores(EXERCISE, reduction) == {1}
