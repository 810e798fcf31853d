"""What a student gave for one question, and the verdict on it."""

from dataclasses import dataclass
from typing import Any, Self

import pydantic

from shatterproof.answers.problems import printable
from shatterproof.core.models import Model
from shatterproof.core.result import Result, Status


class Note(Model):
    """Something that happened to a submission. The feedback has a sentence for each code."""

    code: str
    detail: str = ""


def note(code: str, detail: object = "") -> Note:
    return Note(code=code, detail=printable(str(detail)[:400]))


class Given(Model):
    """What a submission holds for one question."""

    answer: Any = None
    typed_id: str = ""
    calls: dict[int, Any] | None = None
    """A function's answers, by hidden instance."""
    notes: tuple[Note, ...] = ()
    in_doubt: bool = False
    """There may be an answer that we could not get at."""


def doubtful(code: str, detail: object = "") -> Given:
    return Given(notes=(note(code, detail),), in_doubt=True)


@dataclass(frozen=True)
class Identity:
    """The ids that a submission may be graded under."""

    default: str
    allowed: frozenset[str]
    refused: frozenset[str] = frozenset()
    """Typed ids for which a TA has decided that the student's own variant counts."""


class QuestionRecord(Model):
    status: Status
    score: float | None = None
    """In [0, 1]."""
    codes: tuple[str, ...] = ()
    variant: int | None = None
    failed_case: int | None = None
    """In function mode, the smallest hidden instance that failed; `answer` belongs to it."""
    answer: Any = None
    answer_digest: str = ""
    as_read: dict[str, str] = pydantic.Field(default_factory=dict)
    feedback: str = ""
    notes: tuple[Note, ...] = ()
    typed_id: str = ""
    own_score: float | None = None
    typed_score: float | None = None
    """With `own_score`, the score under both ids, if the typed id is not the student's."""

    @classmethod
    def of(cls, result: Result, language: str) -> Self:
        errors = (one for one in result.verdict.findings if one.code == "grader-error")
        return cls(
            status=result.status,
            score=result.score,
            codes=tuple(result.codes),
            as_read=result.as_read,
            feedback=result.feedback(language),
            notes=tuple(note(one.code, one.facts["error"]) for one in errors),
        )

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def held_for_review(self) -> Self:
        return self.but(status="needs-review", score=None, codes=(), feedback="")
