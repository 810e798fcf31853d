import pytest

from support.readings import ORDER, OUTCOME, assert_reads, assert_refused, cases

READINGS = [
    (OUTCOME, "infeasible", ["Infeasible", " unzulässig ", "UNZULÄSSIG", ["infeasible"]]),
    (ORDER, ("C", "A", "B"), ["C, A, B", "cab", "C -> A -> B", "C → A → B", ["c", "a", "b"]]),
]
REFUSALS = [
    (OUTCOME, "not-an-option", ["maybe"]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)
