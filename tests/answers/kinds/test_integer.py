import math
from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest

from shatterproof.answers.fields import Field
from shatterproof.answers.reader import read_answer
from support.readings import COUNTS, DIMENSION, INTEGER, assert_reads, assert_refused, cases

READINGS = [
    (INTEGER, 29300, ["29300", "29 300", "29\u202f300", "29,300", "29.300", "2.93e4", "2.93*10^4"]),
    (INTEGER, 29300, ["2,93·10⁴", "29_300", "N = 29300", 29300.0, np.int64(29300), "29300.000"]),
    (INTEGER, 1234567, ["1,234,567", "1.234.567"]),
    (INTEGER, 27740, ["2.774e4", "2,774*10^4", "2.774 * 10**4"]),
    (INTEGER, 429, ["0429"]),
    (INTEGER, 42, [41.99999999999999]),
    (INTEGER, 5, [Decimal("5.000")]),
    (DIMENSION, math.inf, ["∞", "inf", "unendlich", r"\infty", math.inf, np.inf]),
    (COUNTS, (1, 234, 5), ["1,234,5", "1 234 5", "1; 234; 5"]),
]
REFUSALS = [
    (INTEGER, "not-an-integer", ["29.3", 29.3, "1/2"]),
    (INTEGER, "ambiguous-comma", ["29,300*10", "8*1.000"]),
    (DIMENSION, "not-finite", ["-inf", math.nan]),
]


@pytest.mark.parametrize(("field", "expected", "typed"), cases(READINGS))
def test_each_form_reads_as_its_clean_value(field, expected, typed):
    assert_reads(field, expected, typed)


@pytest.mark.parametrize(("field", "code", "typed"), cases(REFUSALS))
def test_unreadable_input_names_its_cause(field, code, typed):
    assert_refused(field, code, typed)


def test_a_rounded_integer_may_have_decimals_beyond_its_four_digits():
    field = Field("x", "integer", rounding="significant")
    assert read_answer([field], 27734.6).values == {"x": F("27734.6")}
    assert read_answer([field], 29.3).problems[0].code == "not-an-integer"
