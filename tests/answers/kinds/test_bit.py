import numpy as np
import pytest

from support.readings import BITS, assert_reads, assert_refused, cases

READINGS = [
    (
        BITS,
        (1, 0, 1),
        ["1 0 1", "101", 101, "1,0,1", "1;0;1", "True False True", "wahr, falsch, wahr"],
    ),
    (BITS, (1, 0, 1), ["x1=1, x2=0, x3=1", "x_3 = 1 x_1 = wahr x_2 = 0", "x₁=1; x₂=0; x₃=1"]),
    (
        BITS,
        (1, 0, 1),
        [{"x1": 1, "x2": 0, "x3": 1}, {3: True, 1: True, 2: False}, {0: 1, 1: 0, 2: 1}],
    ),
    (BITS, (1, 0, 1), [np.array([True, False, True]), [1.0, 0.0, 1.0], [1, -2, 3], "ja nein ja"]),
    (BITS, (0, 1, 1), ["011"]),
    (
        BITS,
        (1, 0, 1),
        ["v 1 -2 3 0", "s SATISFIABLE\nv 1 -2\nv 3 0\n", "SAT\n1 -2 3 0", [1, -2, 3, 0]],
    ),
    (BITS, (1, 0, 1), ["c by hand\no 2\ns OPTIMUM FOUND\nv 101", "x1 ¬x2 x3", "3 1 -2", "v 1 0 1"]),
    (BITS, (1, 1, 0), ["v 1 1 0", "v 1 2 -3"]),
]
REFUSALS = [
    (BITS, "not-a-bit", ["1 2 0", [1, -1, 1], [0.5, 0, 1]]),
    (BITS, "wrong-length", ["10", 11]),
    (BITS, "bad-numbering", ["x1=1, x1=0, x3=1", {"x1": 1, "x2": 0, "x4": 1}]),
    (BITS, "wrong-length", ["v 1 -2 0", "v 1 -2 3 4 0"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)
