"""A mark is a function of the student's work, what people have decided, and the sheet's policy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from shatterproof.core.result import Status, status_of
from shatterproof.course.decisions import Adjustment, Decisions, Fact
from shatterproof.course.records import Record
from shatterproof.course.roster import Student
from shatterproof.course.settings import LateRules
from shatterproof.questions.given import Note, note
from shatterproof.times import days_late


@dataclass(frozen=True)
class Policy:
    points: Mapping[str, float]
    due: datetime | None
    late: LateRules
    zone: ZoneInfo


@dataclass(frozen=True)
class Work:
    """What is known of a student's submission."""

    student: Student
    names: Sequence[str]
    """A decision under any of these counts: their own names, and those of their team."""
    record: Record | None = None
    submitted: datetime | None = None
    time_doubt: Note | None = None
    is_graded: bool = True
    """False if something has changed since the record was made."""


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


def sheet_mark(
    work: Work, decisions: Decisions, policy: Policy, *, penalty: float | None = None
) -> SheetMark:
    """With `penalty`, the mark as it was when that was deducted."""
    questions, doubts = {}, []
    for name, full in policy.points.items():
        if doubt := _manual_doubt(work, decisions, name) if full else None:
            codes = (*_codes(work, name), doubt.code)
            questions[name] = QuestionMark("needs-review", None, full, codes)
            doubts.append(doubt)
        else:
            questions[name] = _question_mark(work, decisions, name, full)
    max_score = round(sum(policy.points.values()), 6)
    total = round(sum(mark.score or 0 for mark in questions.values()), 6)

    extension = timedelta(seconds=max(_decided(work, decisions, "extension"), default=0))
    due = policy.due and policy.due + extension
    days = _days_late(work, due, policy)
    if penalty is None:
        penalty = round(days * policy.late.penalty_per_day * max_score, 6)
    penalty = max(0, min(total, penalty))
    score = round(total - penalty, 6)

    holds = [] if work.is_graded else [note("not-graded")]
    holds += _time_doubts(work, decisions, policy, is_extended=bool(extension))
    status = _status(work, list(questions.values()), bool(holds)) or status_of(score, max_score)
    final = None if status in ("needs-review", "missing") else score
    notes = (*(work.record.notes if work.record else ()), *doubts, *holds)
    return SheetMark(
        work.student, status, final, max_score, questions, penalty, days, work.submitted, due, notes
    )


def auto_points(record: Record | None, question: str, full: float) -> float | None:
    """What the verdict alone earns. A question worth nothing needs no review."""
    share = record.questions[question].score if record else None
    return None if share is None and full else min(full, round((share or 0) * full, 6))


def _status(work: Work, questions: list[QuestionMark], is_held: bool) -> Status | None:
    """The status of a sheet that does not simply follow from its score."""
    if is_held or any(mark.status == "needs-review" for mark in questions):
        return "needs-review"
    if any(mark.manual for mark in questions):
        return None
    return "missing" if not work.record else "invalid" if work.record.fault == "invalid" else None


def _question_mark(work: Work, decisions: Decisions, name: str, full: float) -> QuestionMark:
    verdict = work.record.questions[name] if work.record else None
    manual = _decided(work, decisions, "score", name) if full else []
    if not (verdict or manual):
        return QuestionMark("missing", None, full)
    codes = _codes(work, name)
    comments = [entry.sets["comment"] for entry in decisions.standing("comment", work.names, name)]
    comment = next(filter(None, comments), "")
    score = manual[0] * full if manual else auto_points(work.record, name, full)
    if score is None:
        return QuestionMark("needs-review", None, full, codes, comment=comment)
    extra = max(_decided(work, decisions, "extra", name), key=abs, default=0)
    score = round(score + extra, 6)
    status = status_of(score, full)
    if verdict and not manual and not extra and verdict.status != "needs-review":
        status = verdict.status
    return QuestionMark(status, score, full, codes, bool(manual), comment)


def _codes(work: Work, question: str) -> tuple[str, ...]:
    return work.record.questions[question].codes if work.record else ()


def _decided(work: Work, decisions: Decisions, fact: Fact, question: str = "") -> list[float]:
    values = (entry.sets[fact] for entry in decisions.standing(fact, work.names, question))
    return [value for value in values if value is not None]


def _manual_doubt(work: Work, decisions: Decisions, question: str) -> Note | None:
    """Why a person has to look at this question's manual score again."""
    entries = decisions.standing("score", work.names, question)
    extras = decisions.standing("extra", work.names, question)
    if any(entry.action == "conflict" for entry in entries + extras):
        return note("score-conflict", question)
    scores = [entry for entry in entries if entry.sets["score"] is not None]
    if len({round(entry.sets["score"], 9) for entry in scores}) > 1:
        return note("team-scores-differ", question)
    if any(_changed_since(entry, work) for entry in scores):
        return note("marked-before-change", question)
    return None


def _changed_since(entry: Adjustment, work: Work) -> bool:
    """Whether the answer is no longer the one that this score was given for."""
    if work.record is None or work.record.version == entry.seen.work:
        return False
    verdict = work.record.questions[entry.question]
    if entry.seen.answer is not None:
        return verdict.answer_digest != entry.seen.answer or "other-documents" in verdict.codes
    # Work may be marked on the platform or on paper, and collected only afterwards.
    is_older = work.submitted is not None and work.submitted <= datetime.fromisoformat(entry.when)
    return verdict.status != "missing" and bool(entry.seen.work or not is_older)


def _days_late(work: Work, due: datetime | None, policy: Policy) -> int:
    if not (work.submitted and due):
        return 0
    return days_late(work.submitted, due, policy.late.grace, policy.zone)


def _time_doubts(work: Work, decisions: Decisions, policy: Policy, is_extended: bool) -> list[Note]:
    """Why the penalty cannot be told. An extension waives a doubt about the time."""
    if not (policy.due and policy.late.penalty_per_day):
        return []
    extensions = decisions.standing("extension", work.names)
    if any(one.action == "conflict" for one in extensions) and _days_late(work, policy.due, policy):
        return [note("extension-conflict")]
    return [work.time_doubt] if work.time_doubt and not is_extended else []
