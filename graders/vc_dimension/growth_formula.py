"""Any formula with the right values is right. A known slip is recognised by its values too."""

from fractions import Fraction
from functools import reduce

from shatterproof.answers.expressions import Expression
from shatterproof.answers.problems import UnreadableError
from shatterproof.authoring import Verdict
from shatterproof.formulas.comparing import compare
from shatterproof.formulas.domains import Span
from shatterproof.generators.vc_dimension.growth_formula import HypothesisClass
from shatterproof.graders.formulas import judge_formula

_EVERYWHERE = {
    "all-labellings": ["2^N"],
    "bound-for-value": ["N^d + 1", "N^d", "(N + 1)^d", "(e N/d)^d", "sum(C(N, i), i, 0, d)"],
}
_SLIPS = {
    "intervals": {
        "constant-forgotten": ["sum(C(N + 1, 2i), i, 1, k)"],
        "gaps-miscounted": ["sum(C(N, 2i), i, 0, k)", "sum(C(N - 1, 2i), i, 0, k)"],
        "exactly-k": ["C(N + 1, 2k)", "C(N + 1, 2k) + 1"],
        "one-end-each": ["sum(C(N + 1, i), i, 0, k)", "sum(C(N, i), i, 0, k)"],
        "odd-number-of-ends": ["sum(C(N + 1, i), i, 0, 2k)"],
        "hypotheses-counted": ["(C(N + 1, 2) + 1)^k", "C(N + 1, 2)^k + 1", "k C(N + 1, 2) + 1"],
        "sum-ends-early": ["sum(C(N + 1, 2i), i, 0, k - 1)"],
    },
    "arcs": {
        "constant-forgotten": ["2 sum(C(N, 2i), i, 1, k)", "2 sum(C(N, 2i), i, 1, k) + 1"],
        "gaps-miscounted": ["2 sum(C(N + 1, 2i), i, 0, k)", "2 sum(C(N - 1, 2i), i, 0, k)"],
        "circle-cut-open": ["sum(C(N + 1, 2i), i, 0, k)"],
        "one-sign-only": ["sum(C(N, 2i), i, 0, k)", "sum(C(N, 2i), i, 0, k) + 1"],
        "exactly-k": ["2 C(N, 2k)", "2 C(N, 2k) + 2", "2 C(N, 2k) + 1"],
        "one-end-each": ["2 sum(C(N, i), i, 0, k)"],
        "odd-number-of-ends": ["2 sum(C(N, i), i, 0, 2k)"],
        "hypotheses-counted": ["(N(N - 1) + 2)^k"],
        "sum-ends-early": ["2 sum(C(N, 2i), i, 0, k - 1)"],
    },
    "polynomials": {
        "constant-forgotten": ["2 sum(C(N - 1, i), i, 1, k)", "2 sum(C(N - 1, i), i, 1, k) + 1"],
        "gaps-miscounted": ["2 sum(C(N, i), i, 0, k)", "2 sum(C(N + 1, i), i, 0, k)"],
        "one-sign-only": ["sum(C(N - 1, i), i, 0, k)", "sum(C(N, i), i, 0, k)"],
        "exactly-k": ["2 C(N - 1, k)", "2 C(N - 1, k) + 2"],
        "sum-ends-early": ["2 sum(C(N - 1, i), i, 0, k - 1)"],
        "too-many-roots": ["2 sum(C(N - 1, i), i, 0, k + 1)"],
    },
    "short-intervals": {
        "constant-forgotten": ["k N - k(k - 1)/2"],
        "length-ignored": ["C(N + 1, 2) + 1"],
        "ends-ignored": ["k N + 1", "k N"],
        "exactly-k": ["N - (k - 2)", "N - (k - 1)"],
        "starts-miscounted": ["k N - k(k + 1)/2 + 1"],
        "length-miscounted": ["(k + 1) N - k(k + 1)/2 + 1", "(k - 1) N - (k - 1)(k - 2)/2 + 1"],
    },
    "nearly-constant": {
        "constant-forgotten": ["min(2^N, 2 sum(C(N, i), i, 1, k))"],
        "counted-twice": ["2 sum(C(N, i), i, 0, k)"],
        "one-sign-only": ["sum(C(N, i), i, 0, k)"],
        "exactly-k": ["2 C(N, k)", "2 C(N, k) + 2", "min(2^N, 2 C(N, k))"],
        "sum-ends-early": ["min(2^N, 2 sum(C(N, i), i, 0, k - 1))"],
    },
    "ray-per-line": {
        "points-on-every-line": ["(N + 1)^k"],
        "lines-added": ["N + k", "N + 1", "k(N + 1)", "k N + 1"],
        "points-divided": ["(N/k + 1)^k", "(floor(N/k) + 1)^k", "(ceil(N/k) + 1)^k"],
        "empty-ray-forgotten": ["prod(floor((N + i)/k), i, 0, k - 1)", "(N/k)^k"],
    },
}
_HALF_RIGHT = ("constant-forgotten", "counted-twice", "points-divided")
"""With these, the counting itself was done."""


def slips(given: HypothesisClass) -> dict[str, list[str]]:
    """What each slip leads to, as formulas in N, k and the VC dimension d."""
    return {**_SLIPS[given.family], **_EVERYWHERE}


def grade(given: HypothesisClass, growth: Expression) -> Verdict:
    domain = {"N": Span(given.sizes[0], given.sizes[-1], 1)}
    verdict = judge_formula(growth, given.growth, domain)
    if verdict.score != 0:
        return verdict
    # Two slips may lead to the same function. Then both are named.
    codes = [
        code
        for code, formulas in slips(given).items()
        if any(compare(growth, given.formula(one), domain).outcome == "equal" for one in formulas)
    ]
    if not codes:
        return _with_impossible_value(verdict, growth, given.sizes[:6])
    score = Fraction(1, 2) if codes[0] in _HALF_RIGHT else Fraction(0)
    return reduce(Verdict.noting, codes, Verdict(score, verdict.findings))


def _with_impossible_value(verdict: Verdict, growth: Expression, sizes: range) -> Verdict:
    """What is wrong with the formula whatever the class."""
    for n in sizes:
        try:
            value = growth.evaluate({"N": n})
        except UnreadableError:
            break
        if value > 2**n:
            return verdict.noting("more-than-all", size=n)
        if value < 1 or value.denominator > 1:
            return verdict.noting("not-a-count", size=n)
    return verdict
