"""The steps of the proof that minimising the training error of halfspaces is NP-hard."""

from shatterproof.generators.proofs import ShuffledProof
from shatterproof.reference.proof_outlines import Outline

HARDNESS = Outline(
    needs={
        "assume-learner": (),
        "sample-size": (),
        "run-learner": ("assume-learner",),
        "count-negatives": (),
        "encode": (),
        "count-encoded": ("count-negatives", "encode"),
        "no-zero-weight": ("run-learner", "count-negatives"),
        "count-positives": ("run-learner", "count-encoded", "count-negatives"),
        "decode": (),
        "optimal-assignment": ("no-zero-weight", "count-positives", "decode"),
        "solve-formula": ("assume-learner", "sample-size", "optimal-assignment"),
        "contradiction": ("solve-formula",),
    },
    false_steps=(
        "always-four-negatives",
        "decode-any-weights",
        "decode-converse",
        "encode-as-bits",
        "encode-strictly",
        "all-negatives-right",
        "distinct-points",
        "satisfiable-is-separable",
        "reverse-reduction",
        "unit-weights",
        "all-positives-right",
    ),
)


class HardnessProof(ShuffledProof):
    outline = HARDNESS
