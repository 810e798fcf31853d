"""The steps of the proof that minimising the training error of halfspaces is NP-hard."""

from collections.abc import Mapping, Sequence

from shatterproof.generators.proofs import Constants, ShuffledProof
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
    """The constants are the copies of φ(C) and of each ±e_i. The second must be the larger."""

    outline = HARDNESS
    choices = tuple((p, c) for p in range(1, 5) for c in range(p + 1, 13))
    twins = ("sample-size", "count-negatives", "count-encoded", "no-zero-weight", "count-positives")

    @staticmethod
    def numbers(constants: Constants) -> Mapping[str, object]:
        p, c = constants
        return {"p": p, "c": c, "size": p + 4 * c, "pk": "k" if p == 1 else f"{p}k"}

    def falsifying(self, step: str) -> Sequence[Constants]:
        p, c = self.own_constants
        return [(p, other) for other in range(max(p + 1, c - 2), c + 3) if other != c]
