import json
import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from shatterproof.answers.reader import read_answer
from shatterproof.authoring import Field
from shatterproof.errors import AuthorWarning

CLAUSES = ((1, -2), (2, 3))
ASSIGNMENT = Field("x", "bit", (3,), clauses=CLAUSES)


def test_an_argument_of_one_kind_is_an_attribute_of_every_field():
    assert (ASSIGNMENT.kind, ASSIGNMENT.clauses, Field("x").clauses) == ("bit", CLAUSES, ())
    assert Field("x", clauses=()) == Field("x")
    assert len({ASSIGNMENT, Field("x", "bit", (3,)), replace(ASSIGNMENT)}) == 2


def test_copies_keep_the_arguments_of_the_kind():
    assert replace(ASSIGNMENT, optional=True) == Field("x", "bit", (3,), True, clauses=CLAUSES)
    assert replace(ASSIGNMENT, clauses=()) == Field("x", "bit", (3,))
    assert pickle.loads(pickle.dumps(ASSIGNMENT)) == ASSIGNMENT == Field(**ASSIGNMENT.arguments())
    assert json.loads(json.dumps(ASSIGNMENT.arguments()))["clauses"] == [[1, -2], [2, 3]]


def test_a_misspelt_name_is_refused_and_a_field_is_frozen():
    with pytest.raises(TypeError, match="optinal"):
        Field("x", optinal=True)
    with pytest.raises(AttributeError, match="optinal"):
        _ = ASSIGNMENT.optinal
    with pytest.raises(FrozenInstanceError):
        ASSIGNMENT.clauses = ()


def test_an_unknown_kind_reads_whole_numbers_with_a_warning():
    with pytest.warns(AuthorWarning, match="'x' has the unknown kind 'int'.*integer"):
        assert read_answer([Field("x", "int")], "29,300").values == {"x": 29300}


def test_clauses_may_be_the_ninth_argument():
    assert Field("x", "bit", (3,), False, "exact", False, (), (), CLAUSES) == ASSIGNMENT
