from itertools import product

import numpy as np
import pytest

import shatterproof as sp
from support.sat_oracles import correct, function_scores, sample

EXERCISE = sp.exercise("repair-zero-weights")
INSTANCE = {"variables": 4, "clauses": [[1, -2], [2, 3], [2, 3], [-1, -3]], "w": [0, "1/3", 0, 0]}
TASK = EXERCISE.from_instance(INSTANCE)
ROWS = sample(4, INSTANCE["clauses"])
BEFORE = 9


def test_every_change_of_a_zero_that_occurs_is_a_repair_with_its_own_count():
    assert correct([0, 1, 0, 0], ROWS) == BEFORE
    for first, third, unused in product(range(-2, 3), repeat=3):
        thirds = [first, 1, third, unused]
        repaired = [f"{value}/3" for value in thirds]
        result = TASK.grade(
            {"before": BEFORE, "repaired": repaired, "after": correct(thirds, ROWS)}
        )
        assert result.score == (1 if first or third else 0.4)
        assert ("not-better" in result.codes) == (not first and not third)


@pytest.mark.parametrize(
    ("change", "score", "codes"),
    [
        ({"before": None}, 0.6, ["part-missing"]),
        ({"before": None, "after": None}, 0, ["part-missing"]),
        ({"repaired": None}, 0.4, ["part-missing", "after-needs-repair"]),
        ({"repaired": [1, 1, 1, 1]}, 0.4, ["nonzero-changed", "after-needs-repair"]),
        ({"before": 19}, 0.6, ["wrong-count", "formula-misapplied"]),
        ({"after": 0}, 0.4, ["wrong-count"]),
    ],
)
def test_the_counts_carry_the_marks(change, score, codes):
    result = TASK.grade({**TASK.solution(), **change})
    assert (result.score, result.codes) == (score, codes)


@pytest.mark.parametrize(
    ("w", "message"), [([1, 1, 1, 0], "nothing to repair"), ([0, 1], "w has length 2")]
)
def test_faulty_instances_are_refused(w, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, "w": w})


@pytest.mark.parametrize(("variables", "clauses", "zeros"), [(2, 1, 1), (30, 200, 29), (30, 15, 1)])
def test_extreme_settings_give_sound_variants(variables, clauses, zeros):
    task = EXERCISE.generate(variables=variables, clauses=clauses, zeros=zeros)
    assert task.instance["w"].count(0) == zeros
    assert EXERCISE.from_instance(task.instance).grade(task.solution()).score == 1


def test_too_many_zeros_are_refused():
    with pytest.raises(sp.ShatterproofError, match="zeros to at most 5"):
        EXERCISE.generate(zeros=6)


def test_a_numpy_function_earns_full_marks():
    def repair(clauses, w):
        rows = sample(len(w), clauses.tolist())
        repaired = np.where(w == 0, -1e-3, w)
        return correct(w, rows), repaired, correct(repaired, rows)

    assert function_scores(EXERCISE, repair, seeds=100) == {1}
