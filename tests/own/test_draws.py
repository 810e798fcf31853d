from fractions import Fraction

import pytest

from support.own_questions import drawn


def values(folder, draw, more=""):
    tasks = drawn(folder, f"draw: {draw}\nask: Why?\nnumber: 1\n{more}", 150).tasks
    return [task.instance for task in tasks]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("[10, 100]", [10, 100]),
        ("{from: -1, to: 2}", [-1, 0, 1, 2]),
        ("{from: 0.1, to: 0.35, step: 0.1}", [0.1, 0.2, 0.3]),
        ("{from: -2, to: 2, except: [0, 1, 7]}", [-2, -1, 2]),
        ("[1/3, 1e-3, C(5, 2)]", ["1/3", 0.001, 10]),
        ("[rays, e]", ["rays", "e"]),
        ("[[1, 2], [3, 4]]", [[1, 2], [3, 4]]),
        ("{from: 1, to: 3, size: 2, distinct: true, sorted: yes}", [[1, 2], [1, 3], [2, 3]]),
        ("{of: [7], size: [2, 1]}", [[[7], [7]]]),
    ],
)
def test_just_these_values_are_drawn(tmp_path, typed, expected):
    assert {repr(one["x"]) for one in values(tmp_path, f"{{x: {typed}}}")} == set(
        map(repr, expected)
    )


def test_later_values_follow_from_earlier_ones_and_meet_the_conditions(tmp_path):
    draw = "{n: {from: 1, to: 4}, k: {from: 1, to: n}}"
    found = values(tmp_path, draw, "let: {gap: n - k}\nwhere: [gap != 1, k > 1]")
    assert {(one["n"], one["k"]) for one in found} == {(2, 2), (3, 3), (4, 4), (4, 2)}
    assert {name for one in found for name in one} == {"n", "k"}


def test_a_condition_on_the_key(tmp_path):
    lines = "draw: {n: {from: 1, to: 9}}\nask: Why?\nnumber: n/4\nwhere: answer < 1"
    keys = {Fraction(task.solution()["value"]) for task in drawn(tmp_path, lines, 50).tasks}
    assert keys == {0.25, 0.5, 0.75}
