"""How a student's mark differs from the one stored before, and why."""

from dataclasses import dataclass

from shatterproof.core.points import points_text
from shatterproof.marking.marks import QuestionMark, SheetMark


@dataclass(frozen=True)
class Change:
    student: str
    before: SheetMark
    after: SheetMark
    reasons: tuple[str, ...]


def change_between(before: SheetMark, after: SheetMark, *, new_work: bool) -> Change | None:
    reasons = []
    for name, now in after.questions.items():
        was = before.questions[name]
        if was.max_score != now.max_score:
            reasons.append(f"{name} is reweighted: {mark_text(was)} → {mark_text(now)}")
        elif (was.status, was.score) != (now.status, now.score):
            codes = f" ({', '.join(now.codes)})" if now.codes else ""
            reasons.append(f"{name}: {mark_text(was)} → {mark_text(now)}{codes}")
    if after.attempt and any(note.code == "earlier-attempt" for note in after.notes) and new_work:
        reasons.append(f"attempt {after.attempt} is better, and counts")
    if before.penalty != after.penalty:
        reasons.append(
            f"late penalty: {points_text(before.penalty)} → {points_text(after.penalty)}"
        )
    if after.status == "missing" == before.status:
        return None
    if not reasons and (before.status, before.score) == (after.status, after.score):
        return None
    if after.status == "missing" and not after.notes:
        reasons = ["submission removed"]
    elif new_work:
        reasons = ["first graded"] if is_first(before) else ["new submission", *reasons]
    return Change(after.student.id, before, after, tuple(reasons))


def is_first(before: SheetMark) -> bool:
    """Whether there was no mark yet. A doubt about the time may have been there already."""
    unmarked = all(one.status == "missing" for one in before.questions.values())
    return before.status == "missing" or (not before.attempt and unmarked)


def mark_text(mark: SheetMark | QuestionMark) -> str:
    if mark.score is None:
        return mark.status
    return f"{points_text(mark.score)}/{points_text(mark.max_score)}"
