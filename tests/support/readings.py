"""Fields of every kind, and checks for tables of what is typed and how it reads."""

import json

import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.plain import plain_data
from shatterproof.answers.reader import read_answer

NUMBER = Field("x")
INTEGER = Field("x", "integer")
DIMENSION = Field("x", "integer", infinite=True)
PAIR = Field("x", shape=(2,))
TRIPLE = Field("x", shape=(3,))
ANY_LENGTH = Field("x", shape=(None,))
COUNTS = Field("x", "integer", (3,))
BITS = Field("x", "bit", (3,))
LABELS = Field("x", "label", (3,))
MATRIX = Field("x", shape=(None, 2))
OUTCOME = Field(
    "x", "choice", options=("optimal", "infeasible"), synonyms=(("unzulässig", "infeasible"),)
)
ORDER = Field("x", "choice", (None,), options=tuple("ABCD"))


def cases(table):
    return [
        pytest.param(field, expected, typed, id=f"{row}-{column}")
        for row, (field, expected, forms) in enumerate(table)
        for column, typed in enumerate(forms)
    ]


def assert_reads(field, expected, typed):
    reading = read_answer([field], {"x": typed})
    assert (reading.values, reading.problems) == ({"x": expected}, ()), reading
    sent = json.loads(json.dumps(plain_data({"x": typed}), allow_nan=False))
    assert read_answer([field], sent) == reading


def assert_refused(field, code, typed):
    reading = read_answer([field], {"x": typed})
    assert (reading.values, [problem.code for problem in reading.problems]) == ({}, [code]), reading
    assert reading.problems[0].message("de") != reading.problems[0].message("en")
