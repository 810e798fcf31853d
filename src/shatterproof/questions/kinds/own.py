"""A question that stands on the sheet itself: a number, a formula, a choice, or parts."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import pydantic

from shatterproof.core.exercise import AnyExercise
from shatterproof.own.building import build, program_folders, program_of
from shatterproof.own.places import Place, Where
from shatterproof.own.programs import Program
from shatterproof.own.schema import FORMS, Definition
from shatterproof.questions.pools import Drawing, Drawn
from shatterproof.questions.values import ValuesQuestion


class OwnQuestion(Definition, ValuesQuestion):
    key = "ask"
    frozen_keys = ("draw", "where", "answer_kinds")

    @classmethod
    def fits(cls, data: Mapping[str, Any]) -> bool:
        return any(key in data for key in (cls.key, *FORMS))

    @pydantic.model_validator(mode="after")
    def _worth_its_parts(self) -> "OwnQuestion":
        if self.parts and "points" not in self.model_fields_set:
            vars(self)["points"] = sum(part.points for part in self.parts)
        return self

    @property
    def answer_kinds(self) -> list[str]:
        return [self.form, *(part.form for part in self.parts or ())]

    @property
    def label(self) -> str:
        return self.form

    def exercise_in(self, root: Path | None) -> AnyExercise:
        return _exercise(type(self), self._as_json, self._program(root, _by_keys(self.id)))

    def located_exercise(self, root: Path, where: Where) -> AnyExercise:
        return build(self, self.form, Place(where), self._program(root, where), self.points)

    def asks(self) -> Sequence[object]:
        return [one.ask for one in self.parts or [self]]

    def code_files(self, root: Path) -> list[Path]:
        program = self._program(root, _by_keys(self.id))
        return [program.path] if program else []

    def _program(self, root: Path | None, where: Where) -> Program | None:
        folders = program_folders(root, "sheets") if root else []
        return program_of(self, folders, Place(where))

    @cached_property
    def _as_json(self) -> str:
        return self.model_dump_json()

    def draw_pool(self, drawing: Drawing) -> Drawn:
        chosen = self.located_exercise(drawing.root, drawing.where)
        first = chosen.generate(f"{drawing.seed} 0")
        count = drawing.count if first.instance else 1
        return Drawn([first, *(chosen.generate(f"{drawing.seed} {n}") for n in range(1, count))])

    @property
    def names_its_fields(self) -> bool:
        return bool(self.parts)


def _by_keys(question: str) -> Where:
    """For where the sheet's file is not at hand."""
    return lambda keys: " ".join(
        [question, *(str(k + 1) if type(k) is int else str(k) for k in keys)]
    )


@lru_cache(maxsize=512)
def _exercise(kind: type[OwnQuestion], as_json: str, program: Program | None) -> AnyExercise:
    """Each variant that is loaded asks for its exercise."""
    question = kind.model_validate_json(as_json)
    return build(question, question.form, Place(_by_keys(question.id)), program, question.points)


KIND = OwnQuestion
