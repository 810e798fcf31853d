"""The evidence kept in `results/`: what a student gave, and how it was judged."""

from pathlib import Path
from typing import Any, Literal, TypeVar

import pydantic

from shatterproof.answers.problems import printable
from shatterproof.core.models import Model
from shatterproof.core.result import Status
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import load_json, store_json


class Note(Model):
    """Something that happened to a submission. `wording` has a sentence for each code."""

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


class Evidence(Model):
    """All that grading takes from a submission, so that it can be judged again without a run."""

    key: str = ""
    """Changes whenever running the submission again could give something else."""
    file: str = ""
    fault: Literal["invalid", "needs-review"] | None = None
    notes: tuple[Note, ...] = ()
    given: dict[str, Given] = pydantic.Field(default_factory=dict)
    cells: tuple[dict[str, Any], ...] = ()
    """The repaired notebook's cells, each with the fields of a `StudentCell` and `outputs`."""


def our_failure(cause: object) -> Evidence:
    return Evidence(fault="needs-review", notes=(note("not-run", cause),))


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


class Record(Model):
    submitter: str
    digest: str
    file: str = ""
    fault: Literal["invalid", "needs-review"] | None = None
    notes: tuple[Note, ...] = ()
    questions: dict[str, QuestionRecord]


Stored = TypeVar("Stored", Evidence, Record)


class Results:
    """One sheet's folder in `results/`. Its verdicts can be made again from `submitted/`."""

    def __init__(self, root: Path, sheet: str) -> None:
        self.folder = root / "results" / sheet

    def record_path(self, student: str) -> Path:
        return self.folder / f"{student}.json"

    def evidence_path(self, student: str) -> Path:
        return self.folder / "runs" / f"{student}.json"

    def record(self, student: str) -> Record | None:
        return _load(Record, self.record_path(student))

    def evidence(self, student: str) -> Evidence | None:
        return _load(Evidence, self.evidence_path(student))

    def store(self, student: str, stored: Record | Evidence) -> None:
        place = self.record_path if isinstance(stored, Record) else self.evidence_path
        store_json(place(student), stored.model_dump(exclude_defaults=True), durable=False)


def _load(model: type[Stored], path: Path) -> Stored | None:
    if not path.is_file():
        return None
    try:
        return model.model_validate(load_json(path))
    except ShatterproofError as error:
        # A power cut can leave an empty file, which counts as not graded. A newer format stops us.
        if isinstance(error.__cause__, ValueError):
            return None
        raise
