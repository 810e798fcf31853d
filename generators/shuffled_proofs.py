"""Mixes some false steps into a proof, and shuffles it."""

from typing import TypeVar

from pydantic import Field

from shatterproof.authoring import RandomSource, Settings
from shatterproof.instances.proofs import ShuffledProof

ProofT = TypeVar("ProofT", bound=ShuffledProof)


class ProofSettings(Settings):
    false_steps: int = Field(4, ge=1, le=11, description="How many false steps are mixed in.")


def shuffled_proof(kind: type[ProofT], source: RandomSource, settings: ProofSettings) -> ProofT:
    false = source.sample(kind.outline.false_steps, settings.false_steps)
    return kind(offered=tuple(source.shuffled([*kind.outline.needs, *false])))
