from itertools import combinations_with_replacement, product

import numpy as np
import pytest

import shatterproof as sp
from shatterproof.reference.gadgets import SOUND_GADGET
from support.sat_oracles import function_scores, gadget_sample, optima

EXERCISE = sp.exercise("break-gadget")
INSTANCE = {"variables": 3, "clauses": [[-1, -2], [2, 3]], "gadget": [[1, 1, 1, 1]]}
TASK = EXERCISE.from_instance(INSTANCE)
GRID = np.array(list(product(range(-3, 4), repeat=3)))
CLAUSES = [[a, b] for a, b in product((1, -1, 2, -2, 3, -3), repeat=2) if abs(a) < abs(b)]


def refuting_weights(formula, gadget):
    points, labels = map(np.array, zip(*gadget_sample(3, formula, gadget), strict=True))
    counts = ((GRID @ points.T >= 0) == (labels > 0)).sum(axis=1)
    best = optima(3, formula)[1]
    return [
        w for w in GRID[counts == counts.max()].tolist() if tuple(x >= 0 for x in w) not in best
    ]


def test_solutions_are_counterexamples_and_the_given_clauses_are_none():
    for seed in range(100):
        task = EXERCISE.generate(seed)
        solution, gadget = task.solution(), task.instance["gadget"]
        assert solution["w"] in refuting_weights(solution["formula"], gadget)
        assert not refuting_weights(task.instance["clauses"], gadget)


@pytest.mark.parametrize("seed", range(3))
def test_exactly_the_counterexamples_earn_marks_in_any_order_and_scale(seed):
    task = EXERCISE.generate(seed)
    formula = [clause[::-1] for clause in reversed(task.solution()["formula"])]
    refuting = refuting_weights(formula, task.instance["gadget"])
    for w in GRID.tolist():
        result = task.grade({"formula": formula, "w": [f"{x}/7" for x in w]})
        assert result.score == (w in refuting)


@pytest.mark.parametrize(
    ("added", "w", "codes"),
    [
        ([], [0, 0, 0], ["correct"]),
        ([[2, 3]] * 3, [0, 0, 0], ["correct"]),
        ([[2, 3]] * 4, [0, 0, 0], ["too-many-clauses"]),
        ([[1, -1]], [0, 0, 0], ["not-a-clause"]),
        ([[0, 1]], [0, 0, 0], ["not-a-clause"]),
        ([[1, 4]], [0, 0, 0], ["not-a-clause"]),
        ([], [1, 1, 1], ["w-not-optimal"]),
        ([], [-1, 1, 1], ["alpha-optimal"]),
        ([[1, 2], [1, -2], [-1, 2]], [1, 1, 1], ["w-not-optimal", "only-signs-tried"]),
        ([[1, 2], [1, -2], [-1, 2]], [0, 0, 0], ["alpha-optimal", "failing-is-not-enough"]),
    ],
)
def test_diagnoses(added, w, codes):
    result = TASK.grade({"formula": INSTANCE["clauses"] + added, "w": w})
    assert result.codes == codes
    assert result.feedback("en") != result.feedback("de")


def test_a_clause_given_twice_must_be_listed_twice():
    task = EXERCISE.from_instance({**INSTANCE, "clauses": [[-1, -2], [-2, -1]]})
    assert task.grade({"formula": [[-1, -2]], "w": [0, 0, 0]}).codes == ["clauses-left-out"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"gadget": SOUND_GADGET}, "may be harmless"),
        ({"gadget": []}, "gadget is empty"),
        ({"gadget": [[1, 1, 1]]}, "gadget, entry 1"),
        ({"gadget": [[0, 0, 1, 1]]}, "not both 0"),
        ({"gadget": [[1, 1, 1, 1], [2, 0, -1, 1]]}, "gadget, entry 2"),
        ({"variables": 6}, "variables: .* 5"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})


@pytest.mark.parametrize(("variables", "clauses", "faults"), list(product((3, 5), (3, 6), (1, 3))))
def test_extreme_settings_give_sound_variants(variables, clauses, faults):
    task = EXERCISE.generate(variables=variables, clauses=clauses, faults=faults)
    assert EXERCISE.from_instance(task.instance).grade(task.solution()).score == 1


def test_a_search_that_adds_up_to_two_clauses_earns_full_marks():
    def break_gadget(variables, clauses, gadget):
        for count in (1, 2):
            for added in combinations_with_replacement(CLAUSES, count):
                formula = [*clauses.tolist(), *added]
                if weights := refuting_weights(formula, gadget.tolist()):
                    return formula, weights[-1]
        return None

    assert function_scores(EXERCISE, break_gadget, seeds=30) == {1}
