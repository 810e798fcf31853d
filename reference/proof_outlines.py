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
