"""A mark is a function of the student's work, what people have decided, and the sheet's policy."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from shatterproof.core.result import Status, status_of
from shatterproof.course.decisions import Decisions, Fact
from shatterproof.course.records import Record
from shatterproof.course.roster import Student
from shatterproof.marking.manual import manual_doubt, manual_points, manual_scores
from shatterproof.marking.work import Policy, Work
from shatterproof.questions.given import Note, note
from shatterproof.questions.rubrics import ticks_of


@dataclass(frozen=True)
class QuestionMark:
    status: Status
    score: float | None
    """Points. `None` under `needs-review`, and when nothing was handed in."""
    max_score: float
    codes: tuple[str, ...] = ()
    manual: bool = False
    comment: str = ""
    items: tuple[str, ...] = ()
    """The ids of the rubric's items that apply."""
    adjustment: float = 0
    """Points that were given or taken beside those."""
    marked_by: str = ""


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
    attempt: int = 0
    """The number of the attempt that counts, from 1; 0 if none does."""
    comment: str = ""
    """On the whole sheet, from formgrader's first box."""

    @property
    def is_graded(self) -> bool:
        """False while the latest submission waits for `grade`."""
        return all(one.code != "not-graded" for one in self.notes)


def sheet_mark(
    work: Work, decisions: Decisions, policy: Policy, *, penalty: float | None = None
) -> SheetMark:
    """Of one attempt. With `penalty`, the mark as it was when that was deducted."""
    questions, doubts = {}, []
    for name, full in policy.points.items():
        questions[name] = mark = _question_mark(work, decisions, policy, name)
        doubt = manual_doubt(work, decisions, policy, name) or _hold(work, name, mark)
        if doubt and full:
            codes = (*mark.codes, doubt.code)
            questions[name] = QuestionMark("needs-review", None, full, codes, comment=mark.comment)
            doubts.append(doubt)
    max_score = policy.max_score
    total = round(sum(mark.score or 0 for mark in questions.values()), 6)

    extension = timedelta(seconds=max(_decided(work, decisions, "extension"), default=0))
    due = policy.due and policy.due + extension
    days = policy.days_late(work.submitted, due)
    if penalty is None:
        penalty = policy.penalty(days)
    penalty = max(0.0, min(total, penalty))
    score = round(total - penalty, 6)

    holds = [] if work.is_graded else [note("not-graded")]
    holds += _time_doubts(work, decisions, policy, is_extended=bool(extension))
    # A forgotten mark must not pass for a zero. Homework is often done in part, and is only noted.
    (holds if policy.is_exam else doubts).extend(_unmarked(work, questions))
    status = _status(work, list(questions.values()), bool(holds)) or status_of(score, max_score)
    final = None if status in ("needs-review", "missing") else score
    notes = (*(work.record.notes if work.record else ()), *doubts, *holds)
    return SheetMark(
        work.student,
        status,
        final,
        max_score,
        questions,
        penalty,
        days,
        work.submitted,
        due,
        notes,
        comment=_comment(work, decisions, "student"),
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


def _unmarked(work: Work, questions: Mapping[str, QuestionMark]) -> list[Note]:
    """For work on paper, where every point comes from a person."""
    blank = [name for name, one in questions.items() if one.status == "missing" and one.max_score]
    is_on_paper = not work.record and any(one.manual for one in questions.values())
    return [note("unmarked", ", ".join(blank))] if is_on_paper and blank else []


def _question_mark(work: Work, decisions: Decisions, policy: Policy, name: str) -> QuestionMark:
    full, verdict = policy.points[name], work.record.questions[name] if work.record else None
    manual = next(iter(manual_scores(work, decisions, name)), None) if full else None
    if not (verdict or manual):
        return QuestionMark("missing", None, full)
    codes = verdict.codes if verdict else ()
    comment = _comment(work, decisions, name)
    score = manual_points(manual, policy) if manual else auto_points(work.record, name, full)
    if score is None:
        return QuestionMark("needs-review", None, full, codes, comment=comment)
    extra = max(_decided(work, decisions, "extra", name), key=abs, default=0)
    score = round(score + extra, 6)
    mark = QuestionMark(status_of(score, full), score, full, codes, bool(manual), comment)
    if manual:
        items, adjustment = ticks_of(manual.sets["score"])
        return replace(mark, items=items, adjustment=adjustment, marked_by=manual.by)
    if verdict and not extra and verdict.status != "needs-review":
        return replace(mark, status=verdict.status)
    return mark


def _comment(work: Work, decisions: Decisions, cell: str) -> str:
    comments = (entry.sets["comment"] for entry in decisions.standing("comment", work.names, cell))
    return next(filter(None, comments), "")


def _hold(work: Work, name: str, mark: QuestionMark) -> Note | None:
    """Why the verdict alone must not decide."""
    if work.record is None or mark.manual:
        return None
    if name in work.record.after_solutions and not work.is_accepted:
        return note("after-solutions", name)
    share, settled = work.record.questions[name].score, work.record.settled.get(name, 0)
    return note("lower-than-settled", name) if share is not None and share < settled else None


def _decided(work: Work, decisions: Decisions, fact: Fact, question: str = "") -> list[float]:
    values = (entry.sets[fact] for entry in decisions.standing(fact, work.names, question))
    return [value for value in values if value is not None]


def _time_doubts(work: Work, decisions: Decisions, policy: Policy, is_extended: bool) -> list[Note]:
    """Why the penalty cannot be told. An extension waives a doubt about the time."""
    if not (policy.due and policy.late.penalty_per_day):
        return []
    extensions = decisions.standing("extension", work.names)
    is_late = policy.days_late(work.submitted, policy.due)
    if is_late and any(one.action == "conflict" for one in extensions):
        return [note("extension-conflict")]
    return [work.time_doubt] if work.time_doubt and not is_extended else []
