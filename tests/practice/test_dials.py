import pytest

import shatterproof as sp
from shatterproof.practice.dials import dials, faults

FEWEST = sp.exercise("fewest-errors")


@pytest.mark.parametrize("exercise", sp.catalogue(), ids=lambda one: one.name)
def test_every_setting_has_a_german_label(exercise):
    for dial in dials(exercise).values():
        assert dial.label(exercise, "de") != dial.label(exercise, "en"), "add it to dials.de.md"


@pytest.mark.parametrize(
    ("chosen", "language", "said"),
    [
        ({"size": 10}, "en", {"size": "can be 12 to 40.", "flips": "can be 1 or 2."}),
        ({"size": 10}, "de", {"size": "hier 12 bis 40", "flips": "hier 1 oder 2"}),
        ({"size": 41, "flips": "?"}, "en", {"size": "from 8 to 40", "flips": "from 1 to 10"}),
        ({"size": 12.5}, "de", {"size": "ganze Zahl"}),
        ({}, "en", {"": "no question together"}),
    ],
)
def test_a_fault_stands_beside_each_field_that_can_mend_it(chosen, language, said):
    found = faults(FEWEST, dials(FEWEST), chosen, language)
    assert found.keys() == said.keys()
    assert all(words in found[name] for name, words in said.items())
