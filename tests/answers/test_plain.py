from fractions import Fraction as F

import numpy as np
import pytest

from shatterproof.answers.plain import entry_text, plain_data
from shatterproof.answers.reader import read_answer
from support.readings import NUMBER, ORDER, PAIR, assert_reads, assert_refused, cases

REFUSALS = [
    (NUMBER, "unsupported-type", [object(), 1j, b"1", {1}, iter([1])]),
    (ORDER, "unsupported-type", [{"A", "B"}]),
    (PAIR, "answer-too-large", [range(10**9), "1 " * 10**6, np.broadcast_to(0, 10**9)]),
]


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)


def test_a_list_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    assert read_answer([PAIR], {"x": loop}).problems[0].code == "answer-too-large"


class Tensor:
    """As torch's, which give no array while they record gradients, and whose `size` is a method."""

    dtype = "torch.float32"

    def __init__(self, records=True):
        self.records = records

    def detach(self):
        return Tensor(records=False)

    def cpu(self):
        return self

    def size(self):
        return (2,)

    def numpy(self):
        assert not self.records
        return np.array([0.1, 2], dtype=np.float32)

    def tolist(self):
        return [0.10000000149011612, 2.0]


def test_a_tensor_keeps_the_digits_that_it_prints():
    assert_reads(PAIR, (F(1, 10), 2), Tensor())


def test_a_kind_s_own_class_is_shown_as_it_would_be_typed():
    class Span:
        def typed_again(self):
            return "[0, 1)"

    assert entry_text(Span()) == plain_data(Span()) == "[0, 1)"
