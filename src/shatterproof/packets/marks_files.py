"""The small file that a tutor sends back. `static/marks.js` writes it."""

import hashlib
import json
from pathlib import Path

import pydantic

from shatterproof.answers.problems import printable
from shatterproof.core.models import Model, validated
from shatterproof.course.decisions import Seen
from shatterproof.course.issued import IssuedSheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import require_known_format
from shatterproof.register.batches import Incoming
from shatterproof.register.reading import Register


class _Mark(Model):
    student: str
    question: str
    points: float | None = None
    items: tuple[str, ...] = ()
    adjustment: float = 0
    comment: str = pydantic.Field("", max_length=20_000)
    when: pydantic.AwareDatetime
    seen: Seen
    known: int = pydantic.Field(ge=0)


class _MarksFile(Model):
    format: int
    course: str
    sheet: str
    by: str = pydantic.Field(min_length=1, max_length=200)
    marks: tuple[_Mark, ...]


def course_token(issued: IssuedSheet) -> str:
    """Tells courses and years apart. It is made from the public salt, not from the seed."""
    return hashlib.sha256(f"packet {issued.salt}".encode()).hexdigest()[:12]


def read_marks_file(register: Register, path: Path, text: str) -> list[Incoming]:
    try:
        content = json.loads(text)
        require_known_format(path, int(content["format"]))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ShatterproofError(
            f"{path} is cut short, or is no file of marks. Have the tutor save it again."
        ) from None
    file, issued = validated(_MarksFile, content, str(path)), register.issued
    if file.course != course_token(issued):
        raise ShatterproofError(f"{path} comes from a packet of another course.")
    if file.sheet != issued.name:
        raise ShatterproofError(f"{path} has marks for {printable(file.sheet)}, not {issued.name}.")
    by = printable(file.by.strip())
    return [
        Incoming(
            place=f"{printable(mark.student)}, {printable(mark.question)}",
            student=register.student_called(mark.student),
            question=mark.question,
            source=f"packet {by} {mark.when.isoformat()}",
            given_at=mark.when,
            points=mark.points,
            items=mark.items,
            adjustment=mark.adjustment,
            comment=mark.comment.encode(errors="replace").decode().strip(),
            by=by,
            seen=mark.seen,
            known=mark.known,
        )
        for mark in file.marks
    ]
