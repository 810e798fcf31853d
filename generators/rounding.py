"""Instances whose answers may be rounded, unless the data is too fine for that."""

from typing import Literal, Self

from shatterproof.authoring import Instance, Verdict


class Rounded(Instance):
    exact_values: Literal[True] | None = None
    """The statement asks for exact values. Version 1.0 never did, whatever the data."""

    def bears_rounding(self) -> bool:
        """Whether four decimals are a small share of the data's own spacing."""
        raise NotImplementedError

    def as_issued(self) -> Self:
        return self if self.bears_rounding() else self.model_copy(update={"exact_values": True})

    def too_coarse(self, refusal: Verdict) -> Verdict:
        """For an answer within four decimals of a right one, where these cannot be forgiven."""
        return refusal if self.exact_values else Verdict.review("rounding-in-doubt")
