import random
from itertools import combinations, product

import pytest

import shatterproof as sp
from support.diagnoses import diagnosed
from support.exercises import hidden_tasks

EXERCISE = sp.exercise("build-a-class")
INSTANCE = {"dimension": 1, "rows": [[1, 0, 0], [0, 1, 0]], "size": 4}
TASK = EXERCISE.from_instance(INSTANCE)


def dimension(rows):
    width = len(rows[0])
    return max(
        size
        for size in range(width + 1)
        for columns in combinations(range(width), size)
        if len({tuple(row[i] for i in columns) for row in rows}) == 2**size
    )


def is_right(instance, table):
    rows = list({tuple(row) for row in [*instance["rows"], *table]})
    return len(rows) == instance["size"] and dimension(rows) == instance["dimension"]


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        ({}, 19),
        ({"sauer": "tight"}, 22),
        ({"points": 7}, 25),
        ({"points": 5, "dimension": 1, "sauer": "tight"}, 6),
        ({"points": 5, "dimension": 1}, 5),
        ({"points": 8, "dimension": 3, "sauer": "tight"}, 93),
    ],
)
def test_solutions_are_right(settings, size):
    assert EXERCISE.generate(**settings).instance["size"] == size
    for task in hidden_tasks(EXERCISE, seeds=4, **settings):
        assert is_right(task.instance, task.solution()["table"])


def test_exactly_the_right_tables_earn_marks():
    rows = list(product((0, 1), repeat=3))
    for size in range(1, 9):
        for table in combinations(rows, size):
            assert TASK.grade({"table": table}).score == is_right(INSTANCE, table)


def test_own_instances_are_accepted_exactly_if_they_can_be_solved():
    source, rows, outcomes = random.Random(0), list(product((0, 1), repeat=4)), set()
    for _ in range(25):
        given = source.sample(rows, 4)
        instance = {"dimension": 1, "rows": given, "size": 5}
        solvable = any(is_right(instance, more) for more in combinations(rows, 1))
        outcomes.add(solvable)
        if solvable:
            task = EXERCISE.from_instance(instance)
            assert is_right(instance, task.solution()["table"])
            assert task.worked_solution("en") != task.worked_solution("de")
        else:
            with pytest.raises(sp.ShatterproofError, match=r"already shatter|no such class"):
                EXERCISE.from_instance(instance)
    assert outcomes == {True, False}


def test_a_class_that_is_no_ball_is_explained_by_its_missing_patterns():
    instance = {"dimension": 1, "rows": [[0, 0, 0, 0], [1, 1, 1, 1]], "size": 5}
    assert "Missing pattern" in EXERCISE.from_instance(instance).worked_solution()


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("000\n001", (1, "correct")),
        ("110; 111; 100; 010", (1, "correct")),
        ("000", (0, "too-few")),
        ("000\n000", (0, "too-few repeats-counted")),
        ("000\n110", (0, "shatters-too-many")),
        ("001\n101", (0, "shatters-too-many only-neighbours-checked")),
        ("111\n110\n101\n011", (0, "too-many given-not-counted shatters-too-many given-ignored")),
        ([[0, 0, 0]] * 501, (0, "too-many-rows")),
    ],
)
def test_diagnoses(table, expected):
    assert diagnosed(TASK, table=table) == expected


def test_a_dimension_that_is_too_low_is_named():
    task = EXERCISE.from_instance({**INSTANCE, "dimension": 2})
    assert diagnosed(task, table="000\n001") == (0, "shatters-too-few")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"size": 5}, "at most 4"),
        ({"rows": [[1, 0, 0], [0, 1]]}, "one length"),
        ({"rows": [[1, 0, 0]] * 2}, "twice"),
    ],
)
def test_faulty_instances_are_refused(change, message):
    with pytest.raises(sp.ShatterproofError, match=message):
        EXERCISE.from_instance({**INSTANCE, **change})


def filled(instance, order):
    return list(dict.fromkeys([*map(tuple, instance["rows"]), *order]))[: instance["size"]]


@pytest.mark.parametrize("bit", [0, 1])
def test_rows_with_few_of_one_bit_rarely_do_in_any_order_and_are_named(bit):
    source, results = random.Random(0), []
    for seed in range(100):
        task = EXERCISE.generate(seed)
        order = sorted(product((0, 1), repeat=6), key=lambda row: (row.count(bit), source.random()))
        results.append(task.grade({"table": filled(task.instance, order)}))
    failed = [result for result in results if result.score == 0]
    assert len(failed) >= 90
    assert {" ".join(result.codes) for result in failed} == {"shatters-too-many plain-centre"}
    assert f"has a {bit} in at most 2 places" in failed[0].feedback("en")
    assert f"2 Stellen eine {bit}" in failed[0].feedback("de")


def test_one_stray_row_is_rarely_put_down_to_checking_neighbours_only():
    source, codes = random.Random(0), []
    for seed in range(40):
        task = EXERCISE.generate(seed)
        stray = source.choices((0, 1), k=6)
        codes += task.grade({"table": [*task.solution()["table"][:-1], stray]}).codes
    assert codes.count("shatters-too-many") > 10
    assert codes.count("only-neighbours-checked") <= 1


def test_a_class_that_is_too_large_is_not_put_down_to_checking_neighbours_only():
    assert diagnosed(TASK, table="001\n101\n000") == (0, "too-many shatters-too-many")


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_rows_of_the_worked_solution_can_be_typed_as_they_stand(language):
    task = EXERCISE.generate(1)
    typed = task.worked_solution(language).split("`")[-2]
    assert len(typed.split("; ")) == 19
    assert task.grade({"table": typed}).score == 1
