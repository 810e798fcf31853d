"""The evidence kept in `results/`: what a student gave, and how it was judged."""

from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypeVar

from shatterproof.core.models import Model
from shatterproof.course.decisions import Seen
from shatterproof.course.evidence import Evidence
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import load_json, versioned_json, write_changed
from shatterproof.questions.given import Note, QuestionRecord


class Record(Model):
    """The verdicts on one submission."""

    submitter: str
    digest: str
    rulings: int = 0
    """How many decisions on its id or its file had been made when it was judged."""
    file: str = ""
    fault: Literal["invalid", "needs-review"] | None = None
    notes: tuple[Note, ...] = ()
    questions: dict[str, QuestionRecord]
    submitted: datetime | None = None
    penalty: float | None = None
    """As `grade` last announced it, so that the next one can say what has changed."""

    @property
    def version(self) -> str:
        return version_of(self.digest, self.rulings)

    def seen(self, question: str) -> Seen:
        return Seen(work=self.version, answer=self.questions[question].answer_digest)


def version_of(digest: str, rulings: int) -> str:
    """Changes whenever a submission has to be judged anew."""
    return f"{digest} {rulings}"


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
        write_changed({place(student): versioned_json(_plain(stored)).encode()})


def _plain(stored: Record | Evidence) -> dict[str, Any]:
    # pydantic's JSON mode would turn an answer's infinity into null.
    content = stored.model_dump(exclude_defaults=True)
    return {k: v.isoformat() if isinstance(v, datetime) else v for k, v in content.items()}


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
