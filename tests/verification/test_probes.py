import math
from fractions import Fraction

import pytest

from shatterproof.answers.kind import KINDS, kind_of
from shatterproof.answers.reader import read_answer
from shatterproof.authoring import Field, RandomSource
from shatterproof.verification import probes


@pytest.mark.parametrize("shape", [(), (3,), (None,), (None, 2)], ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_reads_its_probes_and_refuses_its_junk(kind, shape):
    fields = [field := Field("x", kind, shape, options=("N", "A"), infinite=True)]
    guesses = probes.guesses(fields, {}, RandomSource("probes"))
    for answer in [*guesses.values(), *dict(probes.extremes(fields, {})).values()]:
        value = read_answer(fields, answer).values["x"]
        spoiled = read_answer(fields, {"x": probes.spoiled(field, value)})
        assert spoiled.problems or spoiled.values["x"] != value
    for answer in probes.junk(fields).values():
        assert read_answer(fields, answer).problems


@pytest.mark.parametrize(
    ("field", "right", "wrong"),
    [
        (Field("x"), Fraction(1, 2), Fraction(3, 2)),
        (Field("x", rounding="significant"), Fraction(1, 2), Fraction("0.505")),
        (Field("x", "integer", rounding="significant"), 150, 152),
        (Field("x", "integer", infinite=True), math.inf, 10**6),
        (Field("x", "label"), 1, -1),
        (Field("x", "bit"), 0, 1),
        (Field("x", "choice", options=("a", "b", "c")), "b", "a"),
    ],
)
def test_a_spoiled_entry_is_just_wrong(field, right, wrong):
    assert kind_of(field).spoiled(right) == wrong
