import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.linalg import null_space
from scipy.optimize import linprog

import shatterproof as sp
from shatterproof.core.task import Task
from shatterproof.reference.growth_candidates import realisation, violation
from shatterproof.reference.growth_functions import FAMILIES
from shatterproof.verification.checks import verify_tasks

SQUARE = [[0, 0], [2, 0], [2, 2], [0, 2]]
TRIANGLE = {"points": [[0, 0], [1, 0], [0, 1]], "labellings": [[1, -1, 1], [-1, 1, 1]]}


def own(name, **instance):
    return sp.exercise(name).from_instance(instance)


def hidden_tasks(name, **settings):
    exercise = sp.exercise(name)
    edges = exercise.function.edge_cases(exercise.read_settings(settings))
    drawn = [exercise.generate(seed, **settings) for seed in range(15)]
    return drawn + [Task(exercise, edge) for edge in edges]


def outcome(task, answer):
    result = task.grade(answer)
    return result.score, result.codes


def test_counts_on_a_square_with_its_centre():
    task = own("count-dichotomies", line=[3, 1, 3, 2], points=[*SQUARE, [1, 1], [2, 0]])
    assert task.solution() == {"rays": 4, "intervals": 7, "halfplanes": 18, "convex": 25}
    by_number_alone = {"rays": 5, "intervals": 7, "halfplanes": 22, "convex": 32}
    assert outcome(task, by_number_alone) == (
        1 / 6,
        ["repeats-counted", "general-position", "all-subsets"],
    )
    assert task.grade({"convex": 25}).score == 1 / 3


@pytest.mark.parametrize(
    ("family", "k", "values", "dimension"),
    [
        ("ray-and-intervals", 0, [4, 5, 6], 1),
        ("intervals", 1, [7, 11, 16], 2),
        ("half-planes", None, [8, 14, 22], 3),
        ("convex-sets", None, [8, 16, 32], math.inf),
    ],
)
def test_the_classical_growth_functions(family, k, values, dimension):
    task = own("growth-function", family=family, k=k, sizes=[3, 4, 5])
    answer = {"values": values, "break_point": dimension + 1, "vc_dimension": dimension}
    assert task.grade(answer).score == 1


def test_infinity_may_be_typed_and_is_wrong_for_a_finite_dimension():
    answer = {"break_point": "∞", "vc_dimension": "unendlich"}
    assert own("growth-function", family="finite-unions", sizes=[3]).grade(answer).score == 1 / 4
    assert own("growth-function", family="half-planes", sizes=[3]).grade(answer).score == 0


def test_the_dimension_follows_the_break_point_only_after_real_work():
    task = own("growth-function", family="half-planes", sizes=[3, 5])
    slipped = {"break_point": 5, "vc_dimension": 4}
    assert outcome(task, {"values": [8, 22], **slipped}) == (
        7 / 8,
        ["wrong-break-point", "follows-break-point"],
    )
    assert task.grade({"values": [8, 32], **slipped}).score == 3 / 8
    assert task.grade(slipped).score == 0


def test_every_family_has_its_texts_at_every_extreme():
    tasks = [
        own("growth-function", family=name, k=k, sizes=[1, 7, 1000])
        for name, family in FAMILIES.items()
        for k in ([None] if family.smallest_k is None else [family.smallest_k, 50])
    ]
    for start in range(0, len(tasks), 3):
        assert verify_tasks(tasks[start : start + 3]).failures == ()


def test_textbook_candidates_for_growth_functions():
    functions = [{"terms": terms} for terms in ([1, 1], [1, 1, 1], [1, 1, 0, 1], [2, 0, 2], [2, 1])]
    task = own("sauer-bound", n=10, vc_dimension=3, functions=[*functions, {"period": 2}])
    assert task.solution() == {"bound": 176, "possible": [1, 1, 0, 1, 0, 0]}
    assert outcome(task, {"bound": 176, "possible": "yes yes yes no no no"}) == (
        1 / 3,
        ["impossible-accepted", "possible-rejected"],
    )
    assert "accepted 3 of the 6" in task.grade({"possible": [1] * 6}).feedback()


def test_each_drawn_function_has_a_proof_one_way_or_the_other():
    for seed in range(40):
        for f in sp.exercise("sauer-bound").generate(seed, functions=10).model.functions:
            assert (violation(f) is None) if realisation(f) else (violation(f).n <= 10)


@pytest.mark.parametrize("dimension", [2, 3, 8])
def test_weights_from_numpy_are_accepted(dimension):
    for task in hidden_tasks("shatter-points", dimension=dimension):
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
    task = own("shatter-points", **TRIANGLE)
    assert outcome(task, {"weights": [first_row, [-1, 1, 1]]}) == expected


@pytest.mark.parametrize("dimension", [2, 3, 8])
def test_a_null_space_from_scipy_is_accepted(dimension):
    for task in hidden_tasks("unrealisable-labelling", dimension=dimension):
        for a in null_space(np.insert(np.array(task.instance["points"], float), 0, 1, axis=1).T).T:
            # numpy prints eight decimals, and students copy those.
            for given in (a, a.round(8)):
                assert task.grade({"a": given, "labels": np.where(a > 0, 1, -1)}).score == 1


def test_exactly_the_labellings_that_a_linear_program_cannot_realise_are_accepted():
    for task in hidden_tasks("unrealisable-labelling", dimension=2)[8:]:
        rows = np.insert(np.array(task.instance["points"], float), 0, 1, axis=1)
        for labels in product((-1, 1), repeat=4):
            signed = -np.array(labels)[:, None] * rows
            infeasible = linprog([0] * 3, signed, [-1] * 4, bounds=(None, None)).status == 2
            assert task.grade({"labels": labels}).score == infeasible / 2


@pytest.mark.parametrize(
    ("a", "code"),
    [
        ([-7, 7, -7, 7], None),
        (["1e-900", "-1e-900", "1e-900", "-1e-900"], None),
        ([0.3333, Fraction(-1, 3), 0.3333, -0.3333], None),
        ([1e-12, 0, 0, 0], "no-dependence"),
        ([1e-5, -1e-5, 2e-5, -2e-5], "no-dependence"),
        ([1000, -1000, 1001, -1001], "near-miss"),
        ([1, 1, 1, -1], "moved-term"),
        ([0, 1, -1, 1], "bias-forgotten"),
    ],
)
def test_a_dependence_may_have_any_scale_but_must_be_one(a, code):
    score, codes = outcome(own("unrealisable-labelling", points=SQUARE), {"a": a})
    assert (score == 0.5) if code is None else (score == 0 and code in codes)


def test_labels_follow_a_dependence_without_bias_but_no_arbitrary_vector():
    task = own("unrealisable-labelling", points=SQUARE)
    labels = [1, 1, -1, 1]
    assert task.grade({"a": [0, 1, -1, 1], "labels": labels}).score == 0.5
    assert task.grade({"a": [1, 1, -3, 1], "labels": labels}).score == 0
    assert task.grade({"a": [1, 0, 0, 0], "labels": labels}).score == 0


def sauer(*functions):
    return {"n": 5, "vc_dimension": 2, "functions": functions}


@pytest.mark.parametrize(
    ("name", "instance", "message"),
    [
        ("count-dichotomies", {"line": [1], "points": [[1, 2, 3]]}, "points, entry 1"),
        ("count-dichotomies", {"line": [1], "points": SQUARE * 4}, "at most 13"),
        ("growth-function", {"family": "interval", "k": 1, "sizes": [3]}, "mean 'intervals'"),
        ("growth-function", {"family": "arcs", "sizes": [3]}, "k of at least 1"),
        ("growth-function", {"family": "half-planes", "k": 2, "sizes": [3]}, "Leave k out"),
        ("sauer-bound", sauer({"terms": [1, 3], "capped": True}), "function 1 cannot be decided"),
        ("sauer-bound", sauer({"period": 1}, {"terms": [1, -1]}), "function 2 needs either"),
        ("sauer-bound", sauer({}), "function 1 needs either"),
        ("sauer-bound", sauer({"terms": [2, 1], "caped": True}), "caped"),
        ("shatter-points", {**TRIANGLE, "points": [[0, 0], [1, 1], [2, 2]]}, "points 1, 2, 3"),
        ("shatter-points", {**TRIANGLE, "labellings": [[1, -1]]}, "labelling 1 has 2 labels"),
        ("unrealisable-labelling", {"points": SQUARE[:3]}, "In dimension 2, give 4"),
    ],
)
def test_a_bad_instance_is_refused_with_the_cause(name, instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(name, **instance)


@pytest.mark.parametrize(
    ("name", "instance"),
    [
        ("count-dichotomies", {"line": ["1/3"], "points": [[0.5, 0]]}),
        ("sauer-bound", {**sauer({"terms": [1]}), "vc_dimension": 0}),
        ("sauer-bound", {**sauer({"period": 9}), "vc_dimension": 9}),
        ("shatter-points", {"points": [0, 10**9], "labellings": [[1, -1], [1, 1]]}),
        ("shatter-points", {"points": [0, 1e-9], "labellings": [[1, -1]]}),
        ("unrealisable-labelling", {"points": [0, 1, ["1/3"]]}),
        ("unrealisable-labelling", {"points": [[0, 0]] * 4}),
    ],
)
def test_an_unusual_instance_can_be_assigned(name, instance):
    assert verify_tasks([own(name, **instance)]).failures == ()


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("count-dichotomies", {"line_points": 4, "plane_points": 5}),
        ("count-dichotomies", {"line_points": 60, "plane_points": 11}),
        ("growth-function", {"largest_k": 2, "sizes": 1}),
        ("growth-function", {"largest_k": 12, "sizes": 8}),
        ("sauer-bound", {"largest_n": 12, "largest_dimension": 50, "functions": 2}),
        ("sauer-bound", {"largest_n": 10**6, "largest_dimension": 50, "functions": 10}),
        ("shatter-points", {"dimension": 2, "labellings": 3}),
        ("shatter-points", {"dimension": 8, "labellings": 16}),
        ("unrealisable-labelling", {"dimension": 2}),
        ("unrealisable-labelling", {"dimension": 8}),
    ],
)
def test_settings_at_their_extremes(name, settings):
    failures = sp.verify(name, seeds=2, settings=settings).failures
    assert [failure for failure in failures if "applies to no variant" not in failure] == []


def test_more_labellings_than_there_are_splits_is_refused():
    with pytest.raises(sp.ShatterproofError, match="only 3 ways"):
        sp.exercise("shatter-points").generate(dimension=2, labellings=4)
