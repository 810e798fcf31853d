"""A student's mark: the verdicts, with the gradebook's manual scores, extension and penalty."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from shatterproof.core.result import Status, status_of
from shatterproof.course.records import Note, QuestionRecord, Record, note
from shatterproof.course.roster import Student
from shatterproof.course.settings import LateRules
from shatterproof.gradebook.database import Entry, Grade
from shatterproof.times import days_late


@dataclass(frozen=True)
class QuestionMark:
    status: Status
    score: float | None
    """Points. `None` under `needs-review`, and when nothing was handed in."""
    max_score: float
    codes: tuple[str, ...] = ()
    manual: bool = False
    comment: str = ""


@dataclass(frozen=True)
class SheetMark:
    student: Student
    status: Status
    score: float | None
    """Points after penalty and adjustments. `None` under `needs-review` and `missing`."""
    max_score: float
    questions: dict[str, QuestionMark]
    penalty: float = 0
    days_late: int = 0
    submitted: datetime | None = None
    due: datetime | None = None
    """With the student's extension."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Terms:
    """What a sheet's marks depend on, apart from the students."""

    points: Mapping[str, float]
    due: datetime | None
    late: LateRules
    zone: ZoneInfo


def auto_points(record: Record | None, points: Mapping[str, float]) -> dict[str, float | None]:
    """What the gradebook holds as automatic scores. A question worth nothing needs no review."""
    shares = {name: one.score for name, one in record.questions.items()} if record else {}
    return {
        name: None if (share := shares.get(name)) is None and full else _points(share or 0, full)
        for name, full in points.items()
    }


def _points(share: float, full: float) -> float:
    return min(full, round(share * full, 6))


def sheet_mark(
    student: Student,
    record: Record | None,
    team: Sequence[Entry],
    terms: Terms,
    *,
    submitted: datetime | None,
    time_doubt: Note | None = None,
    outdated: bool = False,
) -> SheetMark:
    """`team` holds the gradebook's entries of all members: a change for one counts for all."""
    notes = [*(record.notes if record else ()), *([note("not-graded")] if outdated else [])]
    automatic = auto_points(record, terms.points)
    questions = {}
    for name, full in terms.points.items():
        grades = [entry.grades[name] for entry in team if name in entry.grades]
        verdict = record.questions.get(name) if record else None
        questions[name], doubt = _question_mark(name, verdict, automatic[name], full, grades)
        notes += [doubt] if doubt else []
    extensions = [entry.extension for entry in team if entry.extension]
    due = terms.due + max(extensions, default=timedelta()) if terms.due else None
    max_score = round(sum(terms.points.values()), 6)
    total = round(sum(mark.score or 0 for mark in questions.values()), 6)
    days = days_late(submitted, due, terms.late.grace, terms.zone) if submitted and due else 0
    penalty = min(total, round(days * terms.late.penalty_per_day * max_score, 6))
    if not (due and terms.late.penalty_per_day) or extensions:
        time_doubt = None
    notes += [time_doubt] if time_doubt else []
    score = round(total - penalty, 6)
    any_manual = any(mark.manual for mark in questions.values())
    status: Status = status_of(score, max_score)
    if outdated or time_doubt or any(m.status == "needs-review" for m in questions.values()):
        status = "needs-review"
    elif not any_manual and (record is None or record.fault == "invalid"):
        status = "invalid" if record else "missing"
    final = None if status in ("needs-review", "missing") else score
    return SheetMark(
        student, status, final, max_score, questions, penalty, days, submitted, due, tuple(notes)
    )


def _question_mark(
    name: str, verdict: QuestionRecord | None, auto: float | None, full: float, grades: list[Grade]
) -> tuple[QuestionMark, Note | None]:
    codes = verdict.codes if verdict else ()
    comment = next((grade.comment for grade in grades if grade.comment), "")
    manual = {grade.manual for grade in grades if grade.manual is not None} if full else set()
    if len(manual) > 1 or (manual and any(grade.flagged for grade in grades)):
        doubt = note("team-scores-differ" if len(manual) > 1 else "marked-before-change", name)
        return QuestionMark("needs-review", None, full, (*codes, doubt.code)), doubt
    extra = max((grade.extra for grade in grades), key=abs, default=0)
    score = manual.pop() if (is_manual := bool(manual)) else auto
    if verdict is None and not is_manual:
        return QuestionMark("missing", None, full), None
    if score is None:
        return QuestionMark("needs-review", None, full, codes, comment=comment), None
    score = round(score + extra, 6)
    status = status_of(score, full)
    if verdict and not is_manual and not extra and verdict.status != "needs-review":
        status = verdict.status
    return QuestionMark(status, score, full, codes, is_manual, comment), None
