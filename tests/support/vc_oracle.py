"""The VC inequality in mpmath, with exact binomials and bisection, and with students' slips."""

import math
from fractions import Fraction

import mpmath

mp = mpmath.mp.clone()
mp.dps = 60


def real(value):
    exact = Fraction(str(value))
    return mp.mpf(exact.numerator) / exact.denominator


def growth_bound(growth, n, d):
    if growth == "sauer":
        return mp.fsum(mp.binomial(n, i) if d > 200 else math.comb(n, i) for i in range(d + 1))
    return mp.mpf(n) ** d + 1 if growth == "power" else (mp.e * n / d) ** d


def delta(n, vc_dimension, epsilon, growth, *, four=4, two=2, base=mp.e):
    m = growth_bound(growth, two * n, vc_dimension)
    return four * m * mp.power(base, -(real(epsilon) ** 2) * n / 8)


def omega(n, vc_dimension, delta, growth, *, four=4, two=2, base=mp.e):
    m = growth_bound(growth, two * n, vc_dimension)
    return mp.sqrt(8 * mp.log(four * m / real(delta), base) / n)


def size(vc_dimension, epsilon, growth, **rest):
    allowed = real(rest.pop("delta"))
    low, high = vc_dimension, 10**9
    while high - low > 1:
        middle = (low + high) // 2
        enough = delta(middle, vc_dimension, epsilon, growth, **rest) <= allowed
        low, high = (low, middle) if enough else (middle, high)
    return high
