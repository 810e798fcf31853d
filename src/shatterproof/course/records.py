"""The evidence kept in `results/`: what a student gave, and how it was judged."""

from datetime import datetime
from pathlib import Path
from typing import Literal, Self, TypeVar

import pydantic

from shatterproof.core.models import Model
from shatterproof.course.decisions import Seen
from shatterproof.course.evidence import Evidence
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import load_json, versioned_json, write_changed
from shatterproof.questions.given import Note, QuestionRecord


class Record(Model):
    """The verdicts on one attempt. The latest also holds the earlier ones."""

    submitter: str
    digest: str
    rulings: int = 0
    """How many decisions on its id or its file had been made when it was judged."""
    file: str = ""
    fault: Literal["invalid", "needs-review"] | None = None
    notes: tuple[Note, ...] = ()
    questions: dict[str, QuestionRecord]
    evidence: Evidence | None = None
    """Without its cells. With it, the attempt can be judged again after its files are replaced."""

    submitted: datetime | None = None
    """When these answers were first handed in."""
    timestamps: tuple[datetime | None, ...] = ()
    """Of each upload that had them, the current one last."""
    time_doubt: Note | None = None
    arrived: datetime | None = None
    """When they were first seen. Format 1 does not say."""
    after_solutions: tuple[str, ...] = ()
    """The questions whose answers came in after the solutions were written."""

    release: str = "1.0.0"
    """Of the shatterproof that judged it."""
    settled: dict[str, float] = pydantic.Field(default_factory=dict)
    """The shares given before an upgrade, or before an edit lost the answer, that are more."""

    earlier: tuple["Record", ...] = ()
    counted: int = 1
    penalty: float | None = None
    """With the number of the attempt that `counted`, the mark as `grade` last announced it."""

    @property
    def version(self) -> str:
        return version_of(self.digest, self.rulings)

    @property
    def timestamp(self) -> datetime | None:
        return self.timestamps[-1] if self.timestamps else self.submitted

    @property
    def attempts(self) -> tuple["Record", ...]:
        return (*self.earlier, self)

    def attempt(self, number: int) -> "Record":
        """Counted from 1. For 0, where none counts, the latest."""
        return self.attempts[number - 1]

    def seen(self, question: str) -> Seen:
        """What formgrader and the feedback show for it."""
        shown = self.attempt(self.counted)
        return Seen(work=shown.version, answer=shown.questions[question].answer_digest)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def version_of(digest: str, rulings: int) -> str:
    """Changes whenever a submission has to be judged anew."""
    return f"{digest} {rulings}"


Stored = TypeVar("Stored", Evidence, Record)


class Results:
    """One sheet's folder in `results/`. It alone has the attempts that were replaced."""

    def __init__(self, root: Path, sheet: str) -> None:
        self.folder = root / "results" / sheet

    def record_path(self, student: str) -> Path:
        return self.folder / f"{student}.json"

    def evidence_path(self, student: str) -> Path:
        return self.folder / "runs" / f"{student}.json"

    def kept_path(self, student: str, record: Record) -> Path:
        """What formgrader showed of an attempt that has given way to another."""
        return self.folder / "attempts" / student / (record.digest[:12] or "unreadable")

    def record(self, student: str) -> Record | None:
        return _load(Record, self.record_path(student))

    def evidence(self, student: str) -> Evidence | None:
        return _load(Evidence, self.evidence_path(student))

    def store(self, student: str, stored: Record | Evidence) -> None:
        write_changed(self.as_file(student, stored))

    def as_file(self, student: str, stored: Record | Evidence) -> dict[Path, bytes]:
        place = self.record_path if isinstance(stored, Record) else self.evidence_path
        # pydantic's JSON mode would turn an answer's infinity into null.
        content = stored.model_dump(exclude_defaults=True)
        return {place(student): versioned_json(content).encode()}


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
