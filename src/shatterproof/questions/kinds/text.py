"""Text between questions."""

from typing import Self

import pydantic

from shatterproof.core.documents import Wording, in_language
from shatterproof.core.task import Task
from shatterproof.notebooks.cells import SheetCell
from shatterproof.questions.base import Entry, Posed
from shatterproof.rendering.typed_prose import with_dollars


class Text(Entry):
    key = "text"

    text: Wording

    @pydantic.model_validator(mode="after")
    def _has_no_id(self) -> Self:
        if self.id:
            raise ValueError("'text' takes no id and earns no points. Use 'written' for a question")
        return self

    def posed(self, task: Task | None, language: str) -> Posed:
        return Posed("", with_dollars(in_language(self.text, language)))

    def cells(self, example: Task | None, language: str, position: int) -> list[SheetCell]:
        return [SheetCell(f"text-{position}", "text", in_language(self.text, language))]


KIND = Text
