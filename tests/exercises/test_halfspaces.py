import json
import random
from fractions import Fraction

import pytest

import shatterproof as sp
from shatterproof.core.task import Task
from support import halfspace_oracles as oracles

STUDENT = {
    "classify-points": oracles.evaluate,
    "separation-lp": oracles.separation_lp,
    "lp-outcome": oracles.solve_lp,
    "separating-hyperplane": oracles.separate,
    "rescale-separator": oracles.rescale,
    "separable-or-not": oracles.decide,
    "homogeneous-lift": oracles.lift,
    "fewest-errors": oracles.fewest_errors,
}
SAMPLE = {"points": [[3, 0], [5, 4], [1, 0], [-1, 4]], "labels": [1, 1, -1, -1]}


def own(name, **instance):
    return sp.exercise(name).from_instance(instance)


def outcome(task, **answer):
    result = task.grade(answer)
    assert result.feedback("en") != result.feedback("de")
    return round(result.score, 2), " ".join(result.codes)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        *((name, {}) for name in STUDENT if name != "fewest-errors"),
        ("fewest-errors", {"size": 8, "flips": 1}),
        ("fewest-errors", {"dimension": 3, "size": 10, "flips": 1}),
        ("separable-or-not", {"dimension": 8, "size": 40}),
        ("lp-outcome", {"variables": 5, "constraints": 12, "largest_entry": 20}),
        ("rescale-separator", {"dimension": 6, "largest_weight": 99}),
    ],
)
def test_a_students_float_function_earns_full_marks(name, settings):
    exercise = sp.exercise(name)
    edge_cases = exercise.function.edge_cases(exercise.read_settings(settings))
    tasks = [exercise.generate(seed, **settings) for seed in range(25)]
    for task in tasks + [Task(exercise, case) for case in edge_cases]:
        answer = STUDENT[name](*oracles.arrays(task, *exercise.function.parameters))
        assert task.grade(answer).status == "correct", task.instance


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("classify-points", {"size": 5, "on_boundary": 3, "largest_weight": 2}),
        ("classify-points", {"dimension": 6, "size": 60, "on_boundary": 5, "largest_weight": 99}),
        ("separation-lp", {"dimension": 1, "size": 2}),
        ("lp-outcome", {"constraints": 20, "largest_entry": 2}),
        ("lp-outcome", {"variables": 5, "constraints": 20, "largest_entry": 20}),
        ("separating-hyperplane", {"dimension": 1, "size": 1000, "difficulty": "easy"}),
        ("separating-hyperplane", {"dimension": 10, "size": 1000, "difficulty": "hard"}),
        ("separating-hyperplane", {"dimension": 10, "size": 2}),
        ("rescale-separator", {"dimension": 6, "size": 3, "largest_weight": 2}),
        ("rescale-separator", {"size": 60, "largest_weight": 2}),
        ("separable-or-not", {"dimension": 1, "size": 4}),
        ("separable-or-not", {"dimension": 8, "size": 18}),
        ("homogeneous-lift", {"dimension": 6, "size": 60, "largest_weight": 2}),
        ("fewest-errors", {"dimension": 1, "size": 8, "flips": 2}),
        ("fewest-errors", {"dimension": 3, "size": 40, "flips": 10}),
    ],
)
def test_settings_at_their_extremes(name, settings):
    exercise = sp.exercise(name)
    task = exercise.from_instance(exercise.generate("edge", **settings).instance)
    assert task.grade(json.loads(json.dumps(task.solution()))).score == 1


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("classify-points", {"size": 5, "on_boundary": 4}, "2 below size"),
        ("lp-outcome", {"variables": 4}, "constraints to at least 5"),
        ("separable-or-not", {"dimension": 5}, "size to at least 12"),
        ("fewest-errors", {"size": 8}, "flips to at most 2"),
    ],
)
def test_settings_that_do_not_go_together(name, settings, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        sp.exercise(name).generate(**settings)


@pytest.mark.parametrize(
    ("name", "instance", "message"),
    [
        ("classify-points", {**SAMPLE, "w": [1], "u": 0}, "one weight per coordinate"),
        ("homogeneous-lift", {**SAMPLE, "w": [0, 0], "u": 0}, "w is 0"),
        ("rescale-separator", {**SAMPLE, "w": [1, 0], "u": 1}, "misclassify point 3"),
        ("rescale-separator", {"points": [1], "labels": [1], "w": [1], "u": 0}, "both classes"),
        ("separation-lp", {"points": [1, 2, 3], "labels": [1, -1, 1]}, "not separable"),
        ("lp-outcome", {"A": [[1, 2]], "b": [1], "c": [1]}, "row 1 of A has 2"),
        ("lp-outcome", {"A": [[1]], "b": [1, 2], "c": [1]}, "one per row"),
        ("fewest-errors", {"points": [[1, 2, 3, 4]], "labels": [1]}, "at most 3"),
        ("fewest-errors", {"points": [[1, 2, 3]] * 81, "labels": [1] * 81}, "at most 80"),
    ],
)
def test_faulty_own_instances(name, instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(name, **instance)


@pytest.mark.parametrize(
    ("predictions", "error", "expected"),
    [
        ("+ + - -", "0.25", (1, "correct")),
        ("- + - -", "0.5", (0.25, "boundary-negative follow-through")),
        ("+ + - +", "0.5", (0.25, "wrong-predictions follow-through")),
        ("+ + - +", "0.25", (0.25, "wrong-predictions")),
        ("+ + + -", 0, (0, "labels-copied wrong-error")),
        ("- - + -", "0.5", (0, "wrong-predictions wrong-error")),
        ("+ + - -", 1, (0.75, "error-count")),
        ("+ + - -", "75%", (0.75, "accuracy")),
        ("+ + - -", 0.251, (0.75, "wrong-error")),
        (None, "1/4", (0.25, "part-missing")),
    ],
)
def test_classify_points(predictions, error, expected):
    # In floats, 0.1 + 0.7 falls short of 0.8.
    points = [[1, 1], [2, 3], [0, 1], [-9, 0]]
    task = own("classify-points", points=points, labels=[1, 1, 1, -1], w=[0.1, 0.7], u=0.8)
    assert outcome(task, predictions=predictions, error=error) == expected


ROWS = [[3, 0, -1], [5, 4, -1], [-1, 0, 1], [1, -4, 1]]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (
            {"A": [[2, -8, 2], ROWS[0], [-0.5, 0, 0.5], ROWS[1]], "b": [2, 1, 0.5, 7]},
            (1, "correct"),
        ),
        ({"b": [0, 0, 1, 1]}, (1, "correct")),
        ({"c": [-3, 0, 1]}, (1, "correct")),
        ({"c": [1, 0, 0]}, (0.75, "unbounded")),
        ({"c": [0] * 4}, (0.75, "length-of-c")),
        ({"b": [1, 1, 0, 1]}, (0.75, "bound-too-low")),
        ({"b": [1, 1, 1]}, (0.75, "length-of-b")),
        ({"A": [*ROWS[:3], [1, 4, 1]]}, (0.5, "wrong-row")),
        ({"A": ROWS[:3], "b": [1] * 3}, (0.5, "row-missing")),
        ({"A": [[0, 0, 0]] * 4}, (0, "wrong-row rest-needs-matrix")),
        ({"A": [[1] * 5] * 4}, (0, "wrong-width rest-needs-matrix")),
    ],
)
def test_separation_lp(change, expected):
    answer = {"A": ROWS, "b": [1] * 4, "c": [0] * 3, **change}
    assert outcome(own("separation-lp", **SAMPLE), **answer) == expected


BOUNDED = {"A": [[-3, 0], [0, 1], [0, -1]], "b": [1, -2, -2], "c": [1, 0]}
OPEN = {"A": [[1, -3], [-1, 3]], "b": [1, -5], "c": [1, 0]}
EMPTY = {"A": [[3, 0], [-1, 0], [0, 1], [0, -1]], "b": [4, -1, 0, 0], "c": [1, 1]}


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
def test_lp_outcome(lp, answer, code):
    score, codes = outcome(own("lp-outcome", **lp), **answer)
    assert (score, codes.split()[0]) == (code == "correct", code)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"u_prime": 8, "gamma": 0.5, "v": [6, 8, 16]}, (1, "correct")),
        ({"v": [1, 1, 2], "w_hat": [0.7071, 0.7071], "u_hat": 2.1213}, (1, "correct")),
        ({"gamma": 6, "v": [0.5, 0.6667, 1]}, (0.8, "gamma-is-gap follow-through")),
        ({"gamma": 1e9, "v": [0, 0, 0]}, (0.6, "gamma-too-large v-infeasible")),
        ({"u_prime": 9, "gamma": 1e-9}, (0.6, "threshold-not-moved gamma-needs-threshold")),
        ({"u_prime": "20/3", "gamma": 2.3334}, (1, "correct rounding-forgiven")),
        ({"u_prime": 6.1, "gamma": 9 - 6.1 + 4e-16}, (1, "correct")),
        (
            {"u_prime": 9, "gamma": 1, "v": [3, 4, 9]},
            (0.4, "threshold-not-moved gamma-needs-threshold v-infeasible nothing-rescaled"),
        ),
        ({"gamma": 0}, (0.8, "gamma-not-positive")),
        ({"gamma": 0.1, "v": [0.3, 0.4, 0.6]}, (0.8, "multiplied-by-gamma")),
        ({"w_hat": ["3/7", "4/7"], "u_hat": "9/7"}, (0.8, "not-unit-length follow-through")),
        ({"w_hat": [0.601, 0.799]}, (0.8, "too-few-decimals")),
        (
            {"v": [0, 1, 0], "w_hat": [0, 1], "u_hat": 0},
            (0.4, "v-infeasible wrong-direction wrong-u-hat"),
        ),
    ],
)
def test_rescale_separator(change, expected):
    task = own(
        "rescale-separator", points=[[3, 0], [5, 4], [1, 0]], labels=[1, 1, -1], w=[3, 4], u=9
    )
    answer = {"u_prime": 6, "gamma": 3, "v": [1, 1.3333, 2], "w_hat": [0.6, 0.8], "u_hat": 1.8}
    assert outcome(task, **{**answer, **change}) == expected


def test_four_decimals_of_v_are_enough_however_far_apart_the_points_are():
    task = own("rescale-separator", points=[1000, 7000], labels=[-1, 1], w=[1], u=7000)
    answer = {"u_prime": 4000, "gamma": 3000, "v": [0.0003, 1.3333], "w_hat": [1], "u_hat": 7000}
    assert outcome(task, **answer) == (1, "correct rounding-forgiven")
    assert outcome(task, **{**answer, "v": [0.0002, 1.3333]}) == (0.8, "v-infeasible")


@pytest.mark.parametrize(
    ("weights", "code"),
    [
        ([2, 1, 3, 0], "correct"),
        ([2e-200, 1e-200, 3e-200, 0], "correct"),
        ([0.3333, 0.1667, 0.5, 0], "correct rounding-forgiven"),
        ([0.53452248, 0.26726124, 0.80178373, 1e-10], "correct"),
        ([0.33, 0.17, 0.5, 0], "means-differ"),
        ([2001, 999, 3000, 0], "means-differ"),
        ([1e-9, 1e-9, 2e-9, 0], "means-differ"),
        ([2, 1, 1, 0], "unequal-totals"),
        ([2, 1, -3, 0], "negative-weight signed-weights"),
    ],
)
def test_farkas_vectors(weights, code):
    task = own("separable-or-not", points=[[0, 0], [3, 3], [1, 1], [0, 5]], labels=[1, 1, -1, -1])
    assert outcome(task, separable="nein", weights=weights) == ("correct" in code, code)


def test_feedback_on_a_farkas_vector_shows_the_means_as_the_student_would_get_them():
    task = own("separable-or-not", points=[[0, 0], [3, 1], [1, 1], [0, 5]], labels=[1, 1, -1, -1])
    for weights, positive, negative in [
        ([0.13, 0.37, 0.21, 0.29], r"(2.22,\, 0.74)", r"(0.42,\, 3.32)"),
        (["2/3", "1/3", 1, 0], r"(1,\, \frac{1}{3})", r"(1,\, 1)"),
        ([2 / 3, 1 / 3, 1, 0], r"(1,\, 0.33333333)", r"(1,\, 1)"),
    ]:
        feedback = task.grade({"separable": "no", "weights": weights}).feedback()
        assert f"${positive}$ and the negative ones ${negative}$" in feedback


def test_a_witness_that_is_unreadable_is_not_also_called_blank():
    program, sample = own("lp-outcome", **OPEN), own("separable-or-not", **SAMPLE)
    assert outcome(program, outcome="optimal", v="[?, 1]") == (0, "not-a-number")
    assert outcome(sample, separable="yes", w=[1], u=2) == (0, "wrong-length")
    feedback = program.grade({"outcome": "unbounded", "v": "[?, 1]"}).feedback()
    assert "`r` is blank" in feedback
    assert "`v` is blank" not in feedback


def test_a_rounded_witness_is_told_so_and_a_float_is_not():
    task = own("lp-outcome", **BOUNDED)
    assert outcome(task, outcome="optimal", v=[-0.3333, 2]) == (1, "correct rounding-forgiven")
    assert outcome(task, outcome="optimal", v=[-1 / 3, 2]) == (1, "correct")


def test_no_farkas_vector_is_accepted_for_a_sample_that_is_barely_separable():
    task = own("separable-or-not", points=[[0, 0], [2, 2], [1, 1 + 1e-12]], labels=[1, 1, -1])
    assert task.grade({"separable": "no", "weights": [1, 1, 2]}).score == 0
    assert task.solution()["separable"] == "yes"


def test_a_long_farkas_vector_of_long_fractions_is_judged():
    task = sp.exercise("separable-or-not").generate(size=200, dimension=8)
    rng = random.Random(0)
    weights = [Fraction(rng.getrandbits(3900), rng.getrandbits(3900)) for _ in range(200)]
    assert outcome(task, separable="no", weights=weights) == (0, "unequal-totals")


@pytest.mark.parametrize(
    ("lifted", "w_lifted", "expected"),
    [
        ([[3, 4, 1], [1, 2, 1]], [4, -6, -10], (1, "correct")),
        ([[-1, 1, 2], [-1, 3, 4]], [5, 2, -3], (1, "correct")),
        ([[1, 2, 3], [3, 4, 3]], [2, -3, -1.6667], (1, "correct rounding-forgiven")),
        ([[1, 2, -1], [3, 4, -1]], [2, -3, -5], (0.33, "sign-of-u")),
        ([[1, 2, 1], [3, 4, 1]], [-2, 3, 5], (0.33, "flipped-sign")),
        ([[1, 2, 1], [3, 4, 1]], [2, -3, -5.01], (0.33, "not-equivalent")),
        ([[1, 2, 1], [3, 4, 1]], [0, 0, 0], (0.33, "not-equivalent")),
        ([[1, 2, -1], [3, 5, -1]], [2, -3, 5], (0.67, "points-changed")),
        (None, [-5, 2, -3], (0.67, "part-missing")),
    ],
)
def test_homogeneous_lift(lifted, w_lifted, expected):
    task = own("homogeneous-lift", points=[[1, 2], [3, 4]], labels=[-1, -1], w=[2, -3], u=5)
    assert outcome(task, lifted=lifted, w_lifted=w_lifted) == expected


@pytest.mark.parametrize(
    ("w", "u", "codes"),
    [
        (1, 3, "correct"),
        (2e-300, 9e-300, "correct"),
        (1, 2, "too-many-errors negative-on-boundary"),
        (1, 5.0000001, "too-many-errors near-miss"),
        (-1, -2.5, "too-many-errors flipped-sign"),
        (1, -2.5, "too-many-errors sign-of-u"),
        (0, 0, "too-many-errors zero-w"),
        (1, 3.5, "too-many-errors"),
    ],
)
def test_fewest_errors_has_no_tolerance(w, u, codes):
    task = own("fewest-errors", points=[1, 2, 3, 4, 5, 6], labels=[-1, -1, 1, -1, 1, 1])
    assert outcome(task, w=[w], u=u) == (codes == "correct", codes)


def test_an_answer_better_than_the_optimum_goes_to_review(monkeypatch):
    task = own("fewest-errors", **SAMPLE)
    monkeypatch.setattr("shatterproof.graders.fewest_errors.fewest_errors", lambda *_: (0,))
    result = task.grade({"w": [1, 0], "u": 2})
    assert result.status == "needs-review"
    assert "0 errors" in result.feedback()
