"""The steps of a proof, shuffled and mixed with false ones.

Each variant has constants of its own. So a step that is true for a friend may be false here.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar, TypeVar

from pydantic import Field, ValidationInfo, field_validator

from shatterproof.authoring import Instance, RandomSource, Settings
from shatterproof.errors import suggestion
from shatterproof.reference.proof_outlines import Outline

Constants = tuple[int, ...]
TWIN = "-miscounted"
"""Ends the name of a false step that is a true one with another variant's numbers."""


@cache
def _key(name: str, constants: Constants | None) -> str:
    """Students can read the instance, and a step's name would tell them whether it is true."""
    salted = name if constants is None else f"{name} {constants}"
    return "s" + hashlib.sha256(salted.encode()).hexdigest()[:8]


class ShuffledProof(Instance):
    outline: ClassVar[Outline]
    choices: ClassVar[Sequence[Constants]]
    """The constants that a variant may have. The first are the lecture's."""
    twins: ClassVar[tuple[str, ...]]
    """The true steps that other constants make false."""

    constants: Constants | None = None
    offered: tuple[str, ...]
    """The steps 1, 2, 3, …, given by name or by key, and stored by key."""

    @staticmethod
    def numbers(constants: Constants) -> Mapping[str, object]:
        """What the texts put into the steps."""
        raise NotImplementedError

    def falsifying(self, step: str) -> Sequence[Constants]:
        """Constants with which this step claims something untrue of this variant."""
        raise NotImplementedError

    @classmethod
    def _names_by_key(cls, constants: Constants | None) -> dict[str, str]:
        twins = (step + TWIN for step in cls.twins)
        names = (*cls.outline.needs, *cls.outline.false_steps, *twins)
        return {_key(name, constants): name for name in names}

    @field_validator("constants")
    @classmethod
    def _among_the_choices(cls, constants: Constants | None) -> Constants | None:
        if constants is not None and constants not in cls.choices:
            some = ", ".join(str(list(choice)) for choice in cls.choices)
            raise ValueError(f"the proof is not worded for these. Choose from {some}")
        return constants

    @field_validator("offered")
    @classmethod
    def _as_keys(cls, offered: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        constants = info.data.get("constants")
        known = cls._names_by_key(constants)
        names = [known.get(entry, entry) for entry in offered]
        for name in names:
            if name not in known.values():
                raise ValueError(f"'{name[:40]}' is no step. {suggestion(name, known.values())}")
            if names.count(name) > 1:
                raise ValueError(f"the step '{name}' occurs twice. Offer it once")
        if absent := [name for name in cls.outline.needs if name not in names]:
            raise ValueError(f"the proof needs more steps. Add {', '.join(absent)}")
        return tuple(_key(name, constants) for name in names)

    @property
    def own_constants(self) -> Constants:
        return self.constants or self.choices[0]

    def constants_in(self, name: str) -> Constants:
        """Those with which a step is worded."""
        if not name.endswith(TWIN):
            return self.own_constants
        others = self.falsifying(name.removesuffix(TWIN))
        return RandomSource(name + "".join(self.offered)).choice(others)

    @property
    def step_of(self) -> dict[str, str]:
        """Each number's step, by name. Letters would clash with those of the mathematics."""
        known = self._names_by_key(self.constants)
        return {str(i): known[key] for i, key in enumerate(self.offered, 1)}

    @property
    def number_of(self) -> dict[str, str]:
        return {name: number for number, name in self.step_of.items()}


ProofT = TypeVar("ProofT", bound=ShuffledProof)


class ProofSettings(Settings):
    false_steps: int = Field(
        7,
        ge=1,
        le=16,
        description="How many false steps are mixed in. Up to five have only wrong numbers.",
    )


def shuffled_proof(kind: type[ProofT], source: RandomSource, settings: ProofSettings) -> ProofT:
    count = min(len(kind.twins), settings.false_steps - settings.false_steps // 3)
    false = [step + TWIN for step in source.sample(kind.twins, count)]
    false += source.sample(kind.outline.false_steps, settings.false_steps - count)
    offered = tuple(source.shuffled([*kind.outline.needs, *false]))
    return kind(constants=source.choice(kind.choices), offered=offered)
