"""What all questions share that have variants, and are answered with the values of fields."""

from abc import abstractmethod
from pathlib import Path
from typing import Any

from shatterproof.answers.fields import Field
from shatterproof.answers.identity import canonical_id
from shatterproof.answers.kind import kind_of
from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.notebooks.cells import SheetCell, code_cells
from shatterproof.questions.base import Posed, Question
from shatterproof.questions.given import Given, Identity, QuestionRecord, note
from shatterproof.questions.pools import Pool
from shatterproof.questions.wording import say
from shatterproof.rendering.figures import Plane

_LONGEST_SPELT_OUT = 4


class ValuesQuestion(Question):
    @abstractmethod
    def exercise_in(self, root: Path | None) -> AnyExercise: ...

    @property
    def names_its_fields(self) -> bool:
        """Whether the student is shown their names, or just gives the one value."""
        return True

    def check_against(self, pool: Pool) -> None:
        chosen = self.exercise_in(pool.root)
        chosen.check_issued(map(chosen.restore, (*pool.instances, *pool.hidden)))

    def posed(self, task: Task | None, language: str) -> Posed:
        assert task
        title = self.titled(task.exercise.title(language), language)
        return Posed(title, task.statement_with_options(language), task.plane(), task.fields)

    def cells(self, example: Task | None, language: str, position: int) -> list[SheetCell]:
        assert example
        title, stub = self.posed(example, language).title, self.answer_stub(example, language)
        return code_cells(self.id, title, self.points, stub, language)

    def answer_stub(self, example: Task, language: str) -> str:
        blanks = {field.name: kind_of(field).blank for field in example.fields}
        named = (f"{name}={blank}" for name, blank in blanks.items())
        arguments = named if self.names_its_fields else blanks.values()
        comment = "answer comment" if "..." in blanks.values() else "text comment"
        return f"# {say(comment, language)}\n{self.id}.answer({', '.join(arguments)})"

    def blank_answer(self, task: Task | None, language: str) -> list[str]:
        assert task
        if not self.names_its_fields:
            return [f"{self.id}: {_blank_value(task.fields[0])}"]
        return [f"{self.id}:", *(f"  {field.name}: {_blank_value(field)}" for field in task.fields)]

    def from_answer_file(self, answer: Any, typed_id: str) -> Given:
        return Given(answer=answer, typed_id=typed_id)

    def judge(self, given: Given, pool: Pool, identity: Identity, language: str) -> QuestionRecord:
        typed = canonical_id(given.typed_id)
        variant = pool.variant_of(typed if typed in identity.allowed else identity.default)
        own = QuestionRecord.of(pool.task(variant).grade(given.answer), language)
        own = own.but(variant=variant, answer=given.answer, typed_id=given.typed_id)
        is_foreign = typed and typed not in identity.allowed | identity.refused
        if not (is_foreign and given.answer and len(pool.instances) > 1):
            return own
        other = pool.task(pool.variant_of(typed)).grade(given.answer)
        held = own.held_for_review().but(notes=(note("foreign-id", given.typed_id),))
        return held.but(own_score=own.score, typed_score=other.score)

    def solved(self, task: Task | None, language: str) -> Posed:
        assert task
        solved = task.plane(task.read(task.solution()).values)
        plane = solved if solved != task.plane() else None
        return Posed(task.exercise.title(language), task.worked_solution(language), plane)

    def answer_plane(self, verdict: QuestionRecord, pool: Pool) -> Plane | None:
        task = pool.answered(verdict)
        return task.plane(task.read(verdict.answer).values) if task.exercise.figure else None


def _blank_value(field: Field) -> str:
    text = "..."
    for size in reversed(field.shape):
        text = f"[{', '.join([text] * (size if size and size <= _LONGEST_SPELT_OUT else 1))}]"
    return text
