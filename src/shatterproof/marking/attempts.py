"""Of an on-time and a late attempt, the better one after the penalty counts, whole."""

from dataclasses import replace

from shatterproof.course.decisions import Decisions
from shatterproof.marking.marks import SheetMark, sheet_mark
from shatterproof.marking.work import Policy, Work
from shatterproof.questions.given import note


def best_mark(
    work: Work, decisions: Decisions, policy: Policy, *, as_announced: bool = False
) -> SheetMark:
    """`work` is the latest attempt. `as_announced` gives the mark as `grade` last told it."""
    if work.record is None:
        return sheet_mark(work, decisions, policy)
    attempts, ruled = _attempts(work), _ruled(work, decisions)
    if as_announced:
        number = work.record.counted
    elif ruled is not None:
        number = ruled
    else:
        rivals = _rivals(attempts, policy)
        # If the winner has open questions, it is marked next, and may then give way to another.
        number = max(rivals, key=lambda n: _at_best(attempts[n], decisions, policy, len(rivals)))
    if number == 0:
        nothing = sheet_mark(Work(work.student, (), is_graded=work.is_graded), decisions, policy)
        return replace(nothing, notes=(*nothing.notes, note("no-attempt-counts")))
    chosen = replace(attempts[number], is_accepted=number == ruled)
    penalty = work.record.penalty if as_announced else None
    mark = sheet_mark(chosen, decisions, policy, penalty=penalty)
    passed_over = [note("earlier-attempt", f"{number} / {len(attempts)}")] if chosen.later else []
    return replace(mark, attempt=number, notes=(*mark.notes, *passed_over))


def _attempts(work: Work) -> dict[int, Work]:
    """By number, from 1."""
    assert work.record
    records = work.record.attempts
    earlier = {
        n: replace(
            work, record=one, submitted=one.submitted, time_doubt=one.time_doubt, later=records[n:]
        )
        for n, one in enumerate(records[:-1], 1)
    }
    return {**earlier, len(records): work}


def _ruled(work: Work, decisions: Decisions) -> int | None:
    """A TA's choice holds until another attempt comes in."""
    assert work.record
    for entry in decisions.standing("attempt", work.names):
        number, out_of = entry.sets["attempt"]
        if out_of == len(work.record.attempts):
            return int(number)
    return None


def _rivals(attempts: dict[int, Work], policy: Policy) -> list[int]:
    """The last attempt of each degree of lateness, oldest first.

    Extensions are left out of this, so that granting one never lowers a mark. An attempt that is
    newer than the one in `submitted/` was taken out of there by a person.
    """
    latest = attempts[len(attempts)].record
    end = latest.timestamp if latest else None
    last = {
        policy.days_late(one.submitted, policy.due): number
        for number, one in attempts.items()
        if not (end and one.submitted and one.submitted > end)
    }
    return sorted(last.values())


def _at_best(work: Work, decisions: Decisions, policy: Policy, rivals: int) -> float:
    if rivals == 1:
        return 0
    mark = sheet_mark(replace(work, is_accepted=True), decisions, policy)
    points = (one.max_score if one.score is None else one.score for one in mark.questions.values())
    return round(max(0, sum(points) - policy.penalty(mark.days_late)), 6)
