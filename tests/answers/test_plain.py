import numpy as np
import pytest

from shatterproof.answers.reader import read_answer
from support.readings import NUMBER, PAIR, assert_refused, cases

REFUSALS = [
    (NUMBER, "unsupported-type", [object(), 1j, b"1", {1}, iter([1])]),
    (PAIR, "answer-too-large", [range(10**9), "1 " * 10**6, np.broadcast_to(0, 10**9)]),
]


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)


def test_a_list_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    assert read_answer([PAIR], {"x": loop}).problems[0].code == "answer-too-large"
