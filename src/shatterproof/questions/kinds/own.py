"""A question that stands on the sheet itself: a number, a formula, a choice, or parts."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import pydantic

from shatterproof.answers.kind import kind_of
from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.own.building import build, program_of
from shatterproof.own.places import Place, Where
from shatterproof.own.programs import Program
from shatterproof.own.schema import FORMS, Definition
from shatterproof.questions.pools import Drawing, Drawn
from shatterproof.questions.values import ValuesQuestion, blank_value
from shatterproof.questions.wording import say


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

    def _program(self, root: Path | None, where: Where) -> Program | None:
        folders = [root / "sheets", root, root / "exercises"] if root else []
        return program_of(self, folders, Place(where))

    @cached_property
    def _as_json(self) -> str:
        return self.model_dump_json()

    def draw_pool(self, drawing: Drawing) -> Drawn:
        chosen = self.located_exercise(drawing.root, drawing.where)
        first = chosen.generate(f"{drawing.seed} 0")
        count = drawing.count if first.instance else 1
        return Drawn([first, *(chosen.generate(f"{drawing.seed} {n}") for n in range(1, count))])

    def answer_stub(self, example: Task, language: str) -> str:
        blanks = {one.name: "..." if kind_of(one).numbers else '"..."' for one in example.fields}
        named = (f"{name}={blank}" for name, blank in blanks.items())
        arguments = ", ".join(named if self.parts else blanks.values())
        comment = "answer comment" if "..." in blanks.values() else "text comment"
        return f"# {say(comment, language)}\n{self.id}.answer({arguments})"

    def blank_answer(self, task: Task | None, language: str) -> list[str]:
        assert task
        if self.parts:
            return super().blank_answer(task, language)
        return [f"{self.id}: {blank_value(task.fields[0])}"]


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
