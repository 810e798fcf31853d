import pytest

from support.readings import LABELS, assert_reads, assert_refused, cases

READINGS = [
    (LABELS, (1, -1, 1), ["+1 -1 +1", "+ - +", "+-+", "+, −, +", [1.0, -1.0, 1.0]]),
]
REFUSALS = [
    (LABELS, "not-a-label", [[1, 0, 1], [True, False, True]]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)
