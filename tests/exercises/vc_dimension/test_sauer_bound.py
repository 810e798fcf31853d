import pytest

import shatterproof as sp
from shatterproof.reference.growth_candidates import realisation, violation
from shatterproof.verification.checks import verify_tasks
from support.diagnoses import diagnosed
from support.exercises import marked, own

EXERCISE = sp.exercise("sauer-bound")


def sauer(*functions):
    return {"n": 5, "vc_dimension": 2, "functions": functions}


def test_textbook_candidates_for_growth_functions():
    functions = [{"terms": terms} for terms in ([1, 1], [1, 1, 1], [1, 1, 0, 1], [2, 0, 2], [2, 1])]
    task = own(EXERCISE, n=10, vc_dimension=3, functions=[*functions, {"period": 2}])
    assert task.solution() == {"bound": 176, "possible": [1, 1, 0, 1, 0, 0]}
    assert marked(task, {"bound": 176, "possible": "yes yes yes no no no"}) == (
        1 / 3,
        ["impossible-accepted", "possible-rejected"],
    )
    assert "accepted 3 of the 6" in task.grade({"possible": [1] * 6}).feedback()


def test_each_drawn_function_has_a_proof_one_way_or_the_other():
    for seed in range(40):
        for f in EXERCISE.generate(seed, functions=10).model.functions:
            assert (violation(f) is None) if realisation(f) else (violation(f).n <= 10)


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        (sauer({"terms": [1, 3], "capped": True}), "function 1 cannot be decided"),
        (sauer({"period": 1}, {"terms": [1, -1]}), "function 2 needs either"),
        (sauer({}), "function 1 needs either"),
        (sauer({"terms": [2, 1], "caped": True}), "caped"),
    ],
)
def test_a_bad_instance_is_refused_with_the_cause(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        own(EXERCISE, **instance)


@pytest.mark.parametrize(
    "instance",
    [{**sauer({"terms": [1]}), "vc_dimension": 0}, {**sauer({"period": 9}), "vc_dimension": 9}],
)
def test_an_unusual_instance_can_be_assigned(instance):
    assert verify_tasks([own(EXERCISE, **instance)]).failures == ()


@pytest.mark.parametrize(
    "settings",
    [
        {"largest_n": 12, "largest_dimension": 50, "functions": 2},
        {"largest_n": 10**6, "largest_dimension": 50, "functions": 10},
    ],
)
def test_settings_at_their_extremes(settings):
    failures = sp.verify(EXERCISE, seeds=2, settings=settings).failures
    assert [failure for failure in failures if "applies to no variant" not in failure] == []


def test_the_class_named_for_a_table_has_that_growth_function():
    tables = {f for seed in range(8) for f in EXERCISE.generate(seed).model.functions}
    possible = [(f, realisation(f)) for f in tables if realisation(f)]
    assert len(possible) > 10
    for f, real in possible:
        sets = [h for h in range(256) if h.bit_count() < real.degree]
        for n, count in enumerate(real.added, 1):
            ending = (h for h in range(256) if (h.bit_count(), h.bit_length()) == (real.degree, n))
            sets += list(ending)[:count]
        most = [0] * 9
        for points in range(256):
            size = points.bit_count()
            most[size] = max(most[size], len({h & points for h in sets}))
        assert tuple(most[1:]) == f.values


def test_formulas_can_still_be_drawn():
    report = sp.verify(EXERCISE, seeds=10, settings={"form": "formulas"})
    assert report.failures == ()
    assert report.shortcuts["yes to what looks regular"] == 1


def test_comparing_with_all_labellings_alone_is_named_and_one_wrong_yes_is_not():
    task = EXERCISE.generate(1)
    right = task.solution()
    tables = [f["values"] for f in task.instance["functions"]]
    within = [all(value <= 2**n for n, value in enumerate(table, 1)) for table in tables]
    found = diagnosed(task, bound=right["bound"], possible=within)
    assert found == (0.33, "impossible-accepted sauer-not-checked break-point-for-dimension")
    right["possible"][right["possible"].index(0)] = 1
    assert diagnosed(task, **right) == (0.33, "impossible-accepted")
