"""A question that is answered in words, and marked by a person."""

import json
from typing import Any

from shatterproof.core.documents import Wording, in_language
from shatterproof.core.task import Task
from shatterproof.notebooks.cells import SheetCell, written_cells
from shatterproof.questions.base import Posed, Question
from shatterproof.questions.given import Given, Identity, QuestionRecord, note
from shatterproof.questions.pools import Pool
from shatterproof.questions.rubrics import Rubric
from shatterproof.questions.wording import say


class WrittenQuestion(Question):
    key = "written"
    is_prose = True
    why_no_values = "a person marks it"

    written: Wording
    solution: Wording | None = None
    rubric: Rubric = ()

    def posed(self, task: Task | None, language: str) -> Posed:
        title = self.titled(say("written title", language), language)
        return Posed(title, in_language(self.written, language), lines=14)

    def cells(self, example: Task | None, language: str, position: int) -> list[SheetCell]:
        posed = self.posed(example, language)
        return written_cells(self.id, posed.title, self.points, posed.statement, language)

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
