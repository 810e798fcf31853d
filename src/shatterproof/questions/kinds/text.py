"""Text between questions."""

from typing import Self

import pydantic

from shatterproof.core.documents import Paragraphs, in_language
from shatterproof.core.task import Task
from shatterproof.notebooks.cells import SheetCell
from shatterproof.questions.base import Entry, Posed


class Text(Entry):
    key = "text"

    text: Paragraphs

    @pydantic.model_validator(mode="after")
    def _has_no_id(self) -> Self:
        if self.id:
            raise ValueError("'text' takes no id and earns no points. Use 'written' for a question")
        return self

    def posed(self, task: Task | None, language: str) -> Posed:
        return Posed("", in_language(self.text, language))

    def cells(self, example: Task | None, language: str, position: int) -> list[SheetCell]:
        return [SheetCell(f"text-{position}", "text", in_language(self.text, language))]


KIND = Text
