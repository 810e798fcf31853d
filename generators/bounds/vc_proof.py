"""The steps of the proof of the VC inequality."""

from shatterproof.generators.proofs import ShuffledProof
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


class VcProof(ShuffledProof):
    outline = VC_INEQUALITY
