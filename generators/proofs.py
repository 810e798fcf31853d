"""The steps of a proof, shuffled and mixed with false ones."""

import hashlib
from functools import cache
from typing import ClassVar, TypeVar

from pydantic import Field, field_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.errors import suggestion
from shatterproof.reference.proof_outlines import Outline


@cache
def _key(name: str) -> str:
    """Students can read the instance, and a step's name would tell them whether it is true."""
    return "s" + hashlib.sha256(name.encode()).hexdigest()[:8]


class ShuffledProof(Instance):
    outline: ClassVar[Outline]
    offered: tuple[str, ...]
    """The steps 1, 2, 3, …, given by name or by key, and stored by key."""

    @classmethod
    def _names_by_key(cls) -> dict[str, str]:
        return {_key(name): name for name in (*cls.outline.needs, *cls.outline.false_steps)}

    @field_validator("offered")
    @classmethod
    def _as_keys(cls, offered: tuple[str, ...]) -> tuple[str, ...]:
        known = cls._names_by_key()
        names = [known.get(entry, entry) for entry in offered]
        for name in names:
            if name not in known.values():
                raise ValueError(f"'{name[:40]}' is no step. {suggestion(name, known.values())}")
            if names.count(name) > 1:
                raise ValueError(f"the step '{name}' occurs twice. Offer it once")
        if absent := [name for name in cls.outline.needs if name not in names]:
            raise ValueError(f"the proof needs more steps. Add {', '.join(absent)}")
        return tuple(map(_key, names))

    @property
    def step_of(self) -> dict[str, str]:
        """Each number's step, by name. Letters would clash with those of the mathematics."""
        known = self._names_by_key()
        return {str(i): known[key] for i, key in enumerate(self.offered, 1)}

    @property
    def number_of(self) -> dict[str, str]:
        return {name: number for number, name in self.step_of.items()}


ProofT = TypeVar("ProofT", bound=ShuffledProof)


class ProofSettings(Settings):
    false_steps: int = Field(4, ge=1, le=11, description="How many false steps are mixed in.")


def shuffled_proof(kind: type[ProofT], source: RandomSource, settings: ProofSettings) -> ProofT:
    false = source.sample(kind.outline.false_steps, settings.false_steps)
    return kind(offered=tuple(source.shuffled([*kind.outline.needs, *false])))
