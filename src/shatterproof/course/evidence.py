"""What a student gave, as plain data."""

from typing import Any, Literal, Self

import pydantic

from shatterproof.core.models import Model
from shatterproof.questions.given import Given, Note, note


class StaleAnswer(Model):
    """An answer in a cell's output that may not come from the code as it now stands."""

    answer: Any
    typed_id: str = ""
    cell_is_unchanged: bool = False


class Document(Model):
    """Something that was handed in and that only a person can read, such as a scan."""

    name: str
    digest: str
    questions: tuple[str, ...]
    """Those whose answer it may hold."""
    is_pasted: bool = False


class Evidence(Model):
    """All that grading takes from a submission, so that it can be judged again without a run."""

    key: str = ""
    """Changes whenever running the submission again could give something else."""
    file: str = ""
    work: str = ""
    """A digest of what the student wrote in it. It stands in for answers that we cannot get at."""
    fault: Literal["invalid", "needs-review"] | None = None
    """Only format 1 has `invalid`: what cannot be read now waits for a person."""
    notes: tuple[Note, ...] = ()
    given: dict[str, Given] = pydantic.Field(default_factory=dict)
    stale: dict[str, StaleAnswer] = pydantic.Field(default_factory=dict)
    """The saved answers that the run did not give again."""
    documents: tuple[Document, ...] | None = None
    """`None` if they have not been looked for, as in format 1."""
    cells: tuple[dict[str, Any], ...] = ()
    """The repaired notebook's cells, for showing. Judging does not need them."""

    def documents_for(self, question: str) -> list[Document]:
        return [one for one in self.documents or () if question in one.questions]

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def our_failure(cause: object) -> Evidence:
    return Evidence(fault="needs-review", notes=(note("not-run", cause),))
