from fractions import Fraction

import pytest

from shatterproof.core.notation import num, sig


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Fraction(34, 25), "1.36"),
        (Fraction(-2, 3), r"-\frac{2}{3}"),
        (1 / 3, "0.33333333"),
        (0.123456701234567, "0.1234567"),
        (2.9999999999999996, "2.9999999999999996"),
        (Fraction(34, 25) + Fraction(1, 10**40), "1.36"),
        (10**1000, r"1 \cdot 10^{1000}"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_long_number_is_shortened_without_looking_round(value, text):
    assert num(value) == text


def test_significant_digits_keep_their_zeros():
    assert sig(0.84801) == "0.8480"
