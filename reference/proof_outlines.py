"""The logical structure of two proofs: which step uses which, and which claims are false."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Outline:
    needs: Mapping[str, tuple[str, ...]]
    """The true steps in one valid order, each with those whose notation or result it uses."""
    false_steps: tuple[str, ...]

    def prerequisites(self, step: str) -> set[str]:
        """All the steps that `step` rests on, directly or through others."""
        direct = self.needs[step]
        return set(direct).union(*map(self.prerequisites, direct))

    def premature(self, steps: Sequence[str]) -> list[str]:
        """Those of these true steps that come before one that they rest on."""
        return [s for i, s in enumerate(steps) if self.prerequisites(s) & set(steps[i + 1 :])]

    def can_be_completed(self, steps: Sequence[str]) -> bool:
        """Whether inserting the other true steps can give a proof."""
        true = set(steps) & self.needs.keys()
        return len(true) == len(steps) and not self.premature(steps)

    def is_proof(self, steps: Sequence[str]) -> bool:
        return len(steps) == len(self.needs) and self.can_be_completed(steps)

    def is_nearly_proof(self, steps: Sequence[str]) -> bool:
        """Whether adding, removing, replacing or moving at most one step gives a proof."""
        if abs(len(steps) - len(self.needs)) > 1:
            return False
        shortened = ([*steps[:i], *steps[i + 1 :]] for i in range(len(steps)))
        return any(
            len(rest) >= len(self.needs) - 1 and self.can_be_completed(rest)
            for rest in (steps, *shortened)
        )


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
