from itertools import combinations

import pytest

import shatterproof as sp
from support.diagnoses import diagnosed, faults
from support.exercises import hidden_tasks, own

EXERCISE = sp.exercise("table-dimension")


def traces(table, operation, other, with_growth):
    """For each set of points, its number of intersections with the sets of the class."""
    first, second = (
        [frozenset(j for j, bit in enumerate(row, 1) if bit) for row in rows]
        for rows in (table, other)
    )
    sets = [getattr(a, operation)(b) for a in first for b in second] or first
    points = range(1, len(table[0]) + 1)
    subsets = (subset for size in points for subset in combinations(points, size))
    return {subset: len({one.intersection(subset) for one in sets}) for subset in subsets}


@pytest.mark.parametrize("operation", ["none", "union", "intersection"])
def test_exactly_the_largest_shattered_sets_and_the_true_growth_count(operation):
    for task in hidden_tasks(EXERCISE, 4, operation=operation):
        counts = traces(**task.instance)
        shattered = [subset for subset, count in counts.items() if count == 2 ** len(subset)]
        size = max(map(len, shattered))
        growth = [
            max(count for subset, count in counts.items() if len(subset) == n)
            for n in range(1, max(map(len, counts)) + 1)
        ]
        for subset in (subset for subset in counts if len(subset) <= size + 1):
            answer = {"vc_dimension": len(subset), "shattered": subset[::-1], "growth": growth}
            right = subset in shattered and len(subset) == size
            assert task.grade(answer).score == (1 if right else 0.25)


@pytest.mark.parametrize(
    "settings",
    [
        {"operation": "union"},
        {"operation": "intersection", "growth": False},
        {"points": 5, "rows": 7, "dimension": 2, "growth": False},
        {"rows": 40, "dimension": 4},
    ],
)
def test_other_settings_verify(settings):
    assert faults(EXERCISE, 3, **settings) == ()


def test_settings_that_do_not_go_together_are_refused():
    with pytest.raises(sp.ShatterproofError, match="9 points and 40 rows"):
        EXERCISE.generate(0, points=5, rows=7, dimension=4)


TABLE = [[0, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 1], [1, 1, 1, 1], [0, 0, 0, 0]]
RIGHT = {"vc_dimension": 2, "shattered": [4, 2], "growth": [2, 4, 5, 5]}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, (1, "correct")),
        ({"shattered": "{2, 4}"}, (1, "correct")),
        ({"shattered": [1, 3]}, (0.25, "not-shattered counted-from-0")),
        ({"shattered": [2]}, (0.25, "not-largest")),
        ({"shattered": [2, 5]}, (0.25, "no-such-point")),
        ({"shattered": None}, (0.25, "dimension-alone")),
        ({"vc_dimension": 3}, (0.62, "break-point-for-dimension")),
        ({"vc_dimension": 4}, (0.62, "dimension-differs")),
        ({"growth": [2, 4, 5, 6]}, (0.75, "growth-too-large repeats-counted")),
        ({"growth": [2, 4, 7, 11]}, (0.75, "growth-too-large sauer-for-value")),
        ({"growth": [2, 4, 4, 5]}, (0.75, "growth-too-small")),
        ({"growth": [2, 3, 3, 5]}, (0.75, "growth-too-small first-points-only")),
    ],
)
def test_diagnoses(change, expected):
    assert diagnosed(own(EXERCISE, table=TABLE), **{**RIGHT, **change}) == expected


def test_counterexamples_are_true_and_keep_the_shattered_set_back():
    task = own(EXERCISE, table=TABLE)
    assert r"points 1, 2 the pattern $(1,\, 0)$" in task.grade({"shattered": [1, 2]}).feedback()
    assert "points 1, 2, 4" in task.grade({"growth": [2, 4, 4, 5]}).feedback()
    assert "on the points" not in task.grade({"growth": [2, 3, 5, 5]}).feedback()


@pytest.mark.parametrize(
    ("growth", "code"),
    [([2, 3, 3], "tables-pooled"), ([1, 1, 1], "other-operation"), ([2, 2, 2], "row-by-row")],
)
def test_wrong_ways_to_combine_two_tables(growth, code):
    tables = {"table": [[0, 0, 0], [1, 0, 0]], "other": [[0, 0, 0], [0, 1, 1]]}
    assert code in diagnosed(own(EXERCISE, operation="union", **tables), growth=growth)[1]


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        ({"table": [[0, 1], [1]]}, "every row needs 2"),
        ({"table": [[0, 1], [0, 1]]}, "no point is shattered"),
        ({"table": [[0] * 13]}, "from 1 to 12 columns"),
        ({"table": TABLE, "other": TABLE}, "goes with the operation"),
        ({"table": TABLE * 50}, "at most 256 rows"),
    ],
)
def test_faulty_instances_are_refused(instance, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance(instance)


def test_the_logarithm_of_the_number_of_rows_is_named_as_a_mere_bound():
    task = EXERCISE.generate(1)
    assert (len(task.instance["table"]), task.solution()["vc_dimension"]) == (20, 3)
    for size, codes in [(4, "not-shattered rows-for-dimension"), (5, "not-shattered")]:
        claim = {"vc_dimension": size, "shattered": list(range(1, size + 1))}
        assert diagnosed(task, **{**task.solution(), **claim}) == (0.25, codes)
