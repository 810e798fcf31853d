import json

import pytest

import shatterproof as sp
from support import halfspace_oracles as oracles
from support.exercises import hidden_tasks, outcome, own

EXERCISE = sp.exercise("lp-outcome")
BOUNDED = {"A": [[-3, 0], [0, 1], [0, -1]], "b": [1, -2, -2], "c": [1, 0]}
OPEN = {"A": [[1, -3], [-1, 3]], "b": [1, -5], "c": [1, 0]}
EMPTY = {"A": [[3, 0], [-1, 0], [0, 1], [0, -1]], "b": [4, -1, 0, 0], "c": [1, 1]}


@pytest.mark.parametrize("settings", [{}, {"variables": 5, "constraints": 12, "largest_entry": 20}])
def test_a_students_float_function_earns_full_marks(settings):
    for task in hidden_tasks(EXERCISE, seeds=25, **settings):
        answer = oracles.solve_lp(*oracles.arrays(task, *EXERCISE.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize(
    "settings",
    [
        {"constraints": 20, "largest_entry": 2},
        {"variables": 5, "constraints": 20, "largest_entry": 20},
    ],
)
def test_settings_at_their_extremes(settings):
    task = EXERCISE.from_instance(EXERCISE.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(("settings", "message"), [({"variables": 5}, "constraints to at least 6")])
def test_settings_that_do_not_go_together(settings, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.generate(**settings)


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({"A": [[1, 2]], "b": [1], "c": [1]}, "row 1 of A has 2"),
        ({"A": [[1]], "b": [1, 2], "c": [1]}, "one per row"),
    ],
)
def test_faulty_own_instances(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    ("lp", "answer", "code"),
    [
        (BOUNDED, {"outcome": "optimal", "v": ["-1/3", 1.5]}, "correct"),
        (BOUNDED, {"outcome": "optimal", "v": [-0.3333, 2]}, "correct"),
        (BOUNDED, {"outcome": "optimal", "v": [-0.33, 2]}, "constraint-violated"),
        (BOUNDED, {"outcome": "optimal", "v": [-0.334, 2]}, "not-optimal"),
        (BOUNDED, {"outcome": "unbounded", "v": [-1, 0], "r": [1e-30, 0]}, "ray-leaves"),
        (OPEN, {"outcome": "unbeschränkt", "v": [1, 0], "r": [1, 1 / 3]}, "correct"),
        (OPEN, {"outcome": "unbounded", "v": [3e9, 1e9], "r": [3, 1]}, "constraint-violated"),
        (OPEN, {"outcome": "unbounded", "v": [1, 0], "r": [0, 0]}, "ray-without-gain"),
        (OPEN, {"outcome": "unbounded", "r": [3, 1]}, "witness-missing"),
        (OPEN, {"outcome": "optimal", "v": [1, 0]}, "not-optimal"),
        (OPEN, {"outcome": "infeasible", "y": [1, 1e-9]}, "rows-do-not-cancel"),
        (EMPTY, {"outcome": "infeasible", "y": [1e-300, 3e-300, 0, 0]}, "correct"),
        (EMPTY, {"outcome": "infeasible", "y": [0.3333, 1, -1e-17, 0]}, "correct"),
        (EMPTY, {"outcome": "infeasible", "y": [0, 0, 1, 1]}, "no-contradiction"),
        (EMPTY, {"outcome": "infeasible", "y": [1, 3, -1, -1]}, "negative-weight"),
        (EMPTY, {"outcome": "infeasible", "y": [1, 2.99, 0, 0]}, "rows-do-not-cancel"),
    ],
)
def test_diagnoses(lp, answer, code):
    score, codes = outcome(own(EXERCISE, **lp), **answer)
    assert (score, codes.split()[0]) == (code == "correct", code)


def test_a_witness_that_is_unreadable_is_not_also_called_blank():
    program = own(EXERCISE, **OPEN)
    assert outcome(program, outcome="optimal", v="[?, 1]") == (0, "not-a-number")
    feedback = program.grade({"outcome": "unbounded", "v": "[?, 1]"}).feedback()
    assert "`r` is blank" in feedback
    assert "`v` is blank" not in feedback


def test_a_rounded_witness_is_told_so_and_a_float_is_not():
    task = own(EXERCISE, **BOUNDED)
    assert outcome(task, outcome="optimal", v=[-0.3333, 2]) == (1, "correct rounding-forgiven")
    assert outcome(task, outcome="optimal", v=[-1 / 3, 2]) == (1, "correct")


@pytest.mark.parametrize("outcome", ["optimal", "infeasible", "unbounded"])
def test_the_outcome_can_be_fixed(outcome):
    drawn = {EXERCISE.generate(seed, outcome=outcome).solution()["outcome"] for seed in range(20)}
    assert drawn == {outcome}


def test_a_program_that_is_called_feasible_needs_no_farkas_vector():
    task = EXERCISE.generate(0, outcome="feasible")
    assert "A^T" not in task.statement()
    assert [field.name for field in task.fields] == ["outcome", "v", "r"]
    assert sp.verify(EXERCISE, seeds=10, settings={"outcome": "feasible"}).failures == ()
    with pytest.raises(sp.ShatterproofError, match="is infeasible"):
        own(EXERCISE, **EMPTY, feasible=True)


def test_the_figure_shades_the_feasible_region_alone_and_has_it_in_view():
    plane = own(EXERCISE, A=[[1, 0], [0, 1]], b=[50, 60], c=[-1, -1]).plane()
    assert plane.intersection
    assert plane.radius > 60
