from decimal import Decimal, localcontext
from fractions import Fraction

import pytest

from shatterproof.graders.tolerance import Slip, Target


def target(right, **slips):
    return Target(Fraction(right), lambda: [Slip(code, Fraction(x)) for code, x in slips.items()])


def code(aim, value):
    findings = aim.judge("x", Fraction(value)).findings
    return findings[0].code if findings else "right"


@pytest.mark.parametrize(
    ("right", "value", "expected"),
    [
        ("0.1234", "0.1", "rounded-too-coarsely"),
        ("0.1234", "0.12", "rounded-too-coarsely"),
        ("0.1234", "0.123", "rounded-too-coarsely"),
        ("0.1234", -1, "not-positive"),
        (0, -1, "too-small"),
        (0, 0, "right"),
        (-5, -7, "too-small"),
    ],
)
def test_diagnoses(right, value, expected):
    assert code(target(right), value) == expected


@pytest.mark.parametrize(("value", "nearest"), [("2.0004", "low"), ("2.0006", "high")])
def test_of_two_slips_within_the_tolerance_the_nearer_is_named(value, nearest):
    assert code(target(1, low=2, high="2.001"), value) == nearest


def test_the_callers_decimal_context_changes_no_verdict():
    aim = Target(Decimal(1), lambda: [Slip("seventh", Decimal(1) / 7)])
    with localcontext(prec=1):
        codes = [code(aim, value) for value in ("1.001", "1.0011", "0.14286")]
        assert not target(1000, slip="1001.9").is_fair()
        assert target(1000, slip="1002.1").is_fair()
    assert codes == ["right", "near-miss", "seventh"]


@pytest.mark.parametrize(
    ("right", "slips", "fair"),
    [
        (1000, {"a": "1001.9"}, False),
        (1000, {"a": "1002.1"}, True),
        (1, {"a": 1000, "b": "1001.9"}, False),
        (1, {"a": 1000, "b": "1002.1"}, True),
        (1234, {"a": "1000.4"}, False),
        (1234, {"a": "1000.6"}, True),
    ],
)
def test_a_fair_draw_keeps_slips_from_the_answer_each_other_and_roundings(right, slips, fair):
    assert target(right, **slips).is_fair() == fair
