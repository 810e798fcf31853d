"""A question that is answered in words, and marked by a person."""

import json
from typing import Any

from shatterproof.core.documents import Paragraphs, Wording, in_language
from shatterproof.core.task import Task
from shatterproof.errors import warn_author
from shatterproof.notebooks.cells import SheetCell, written_cells
from shatterproof.questions.base import Posed, Question
from shatterproof.questions.given import Given, Identity, QuestionRecord, note
from shatterproof.questions.pools import Drawing, Drawn, Pool
from shatterproof.questions.rubrics import Rubric
from shatterproof.questions.wording import say
from shatterproof.rendering.markdown import markdown_faults
from shatterproof.rendering.typed_prose import with_dollars


class WrittenQuestion(Question):
    key = "written"
    is_prose = True
    why_no_values = "a person marks it"

    written: Wording
    title: Wording | None = None
    solution: Paragraphs | None = None
    rubric: Rubric = ()

    def posed(self, task: Task | None, language: str) -> Posed:
        title = in_language(self.title, language) if self.title else say("written title", language)
        statement = with_dollars(in_language(self.written, language))
        return Posed(self.titled(title, language), statement, lines=14)

    def draw_pool(self, drawing: Drawing) -> Drawn:
        """It has no variants, but this is when its author is listening."""
        for key, wording in (("written", self.written), ("solution", self.solution or {})):
            for fault in (
                one for text in wording.values() for one in markdown_faults(with_dollars(text))
            ):
                warn_author(f"{drawing.where([key])}: {fault} Paper and feedback show it as typed.")
        return Drawn()

    def cells(self, example: Task | None, language: str, position: int) -> list[SheetCell]:
        """As typed, since a cell that differs from a released one passes for an answer."""
        title, typed = self.posed(example, language).title, in_language(self.written, language)
        return written_cells(self.id, title, self.points, typed, language)

    def blank_answer(self, task: Task | None, language: str) -> list[str]:
        return [f"{self.id}: |", "  ..."]

    def from_answer_file(self, answer: Any, typed_id: str) -> Given:
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        return Given(answer=text.encode(errors="replace").decode(), typed_id=typed_id)

    def judge(self, given: Given, pool: Pool, identity: Identity, language: str) -> QuestionRecord:
        if given.answer is None:
            return QuestionRecord(status="missing", score=0, codes=("missing",))
        return QuestionRecord(status="needs-review", answer=given.answer, notes=(note("written"),))

    def solved(self, task: Task | None, language: str) -> Posed:
        items = [
            say("rubric item", language, text=in_language(one.text, language), points=one.points)
            for one in self.rubric
        ]
        text = self.model_solution(language) or say("written solution", language)
        return Posed(self.posed(task, language).title, "\n".join([text, "", *items]).strip())

    def model_solution(self, language: str) -> str:
        return in_language(self.solution, language) if self.solution else ""

    def marking_scheme(self) -> Rubric:
        return self.rubric


KIND = WrittenQuestion
