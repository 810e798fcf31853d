"""The steps of the proof of the VC inequality."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from shatterproof.generators.proofs import Constants, ShuffledProof
from shatterproof.reference.proof_outlines import Outline

VC_INEQUALITY = Outline(
    needs={
        "bad-hypothesis": (),
        "triangle": ("bad-hypothesis",),
        "ghost-hoeffding": ("bad-hypothesis",),
        "ghost-bound": ("triangle", "ghost-hoeffding"),
        "factor-half": (),
        "symmetrise": ("ghost-bound", "factor-half"),
        "pool": (),
        "dichotomies": ("pool",),
        "midpoint": ("pool",),
        "split-hoeffding": ("pool", "midpoint"),
        "union-bound": ("dichotomies", "split-hoeffding"),
        "average": ("union-bound",),
        "combine": ("symmetrise", "average"),
    },
    false_steps=(
        "factor-three-quarters",
        "training-hoeffding",
        "b-implies-a",
        "dichotomies-of-half",
        "same-true-error",
        "midpoint-unhalved",
        "independent-halves",
        "largest-for-union",
        "pooled-is-true-error",
        "fixed-split",
        "growth-doubles",
    ),
)


_SHARES = ((1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (2, 5), (3, 5), (3, 7), (4, 7))


def _times(factor: Fraction, symbol: str) -> str:
    front = "" if factor.numerator == 1 else factor.numerator
    return f"{front}{symbol}" + ("" if factor.denominator == 1 else f"/{factor.denominator}")


class VcProof(ShuffledProof):
    """With the constants (i, j, q), A has the threshold iε/j, and P(B) ≤ q/(q − 1)·P(A)."""

    outline = VC_INEQUALITY
    choices = tuple((i, j, q) for i, j in _SHARES for q in range(2, 6))
    twins = ("triangle", "ghost-hoeffding", "factor-half", "midpoint", "split-hoeffding")

    @staticmethod
    def numbers(constants: Constants) -> Mapping[str, object]:
        i, j, q = constants
        a, b = Fraction(i, j), 1 - Fraction(i, j)
        epsilon, size = r"\varepsilon", r"\varepsilon^2 N"
        return {
            "apart": _times(a, epsilon),
            "half_apart": _times(a / 2, epsilon),
            "close": _times(b, epsilon),
            "ghost": _times(2 * b**2, size),
            "split": _times(a**2 / 2, size),
            "least": 1 / (2 * b**2),
            "q": q,
            "factor": Fraction(q, q - 1),
        }

    def falsifying(self, step: str) -> Sequence[Constants]:
        """A weaker claim would still be true, so a bound becomes clearly too strong."""
        i, j, q = self.own_constants
        if step == "factor-half":
            return [(i, j, other) for other in range(2, 7) if other != q]
        if step == "split-hoeffding":
            return [(times * i, j, q) for times in (2, 3, 4) if times * i != j]
        if step == "ghost-hoeffding":
            return [(j - times * (j - i), j, q) for times in (2, 3)]
        others = [(k, m, q) for k, m in (*_SHARES, (1, 5)) if (k, m) != (i, j)]
        return [one for one in others if step == "midpoint" or one[0] * j < i * one[1]]
