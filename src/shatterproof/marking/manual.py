"""Which manual scores apply to an attempt, and when a person has to look at them again."""

from datetime import datetime

from shatterproof.course.decisions import Adjustment, Decisions, Slot
from shatterproof.marking.work import Policy, Work
from shatterproof.questions.given import Note, note
from shatterproof.questions.rubrics import points_of, ticks_of


def manual_scores(work: Work, decisions: Decisions, question: str) -> list[Adjustment]:
    """One for each member of the team who has one."""
    return [one for one in _standing(work, decisions, question) if one.sets["score"] is not None]


def manual_points(entry: Adjustment, policy: Policy) -> float:
    rubric = policy.rubrics.get(entry.question, ())
    return points_of(entry.sets["score"], rubric, policy.points[entry.question])


def manual_doubt(work: Work, decisions: Decisions, policy: Policy, question: str) -> Note | None:
    extras = decisions.standing("extra", work.names, question)
    if any(entry.action == "conflict" for entry in _standing(work, decisions, question) + extras):
        return note("score-conflict", question)
    scores = manual_scores(work, decisions, question)
    if len({round(manual_points(entry, policy), 8) for entry in scores}) > 1:
        return note("team-scores-differ", question)
    if any(_changed_since(entry, work) for entry in scores):
        return note("marked-before-change", question)
    listed = {item.id for item in policy.rubrics.get(question, ())}
    if any(not listed.issuperset(ticks_of(entry.sets["score"])[0]) for entry in scores):
        return note("rubric-item-removed", question)
    return None


def _standing(work: Work, decisions: Decisions, question: str) -> list[Adjustment]:
    """The last entry under each name. One on another attempt's answer gives way, if it can."""
    later = {one.questions[question].answer_digest for one in work.later}
    before = work.record.earlier if work.record else ()
    earlier = {one.questions[question].answer_digest for one in before}

    def applies(entry: Adjustment) -> bool:
        return entry.seen.answer not in later or not _changed_since(entry, work)

    def last(name: str) -> list[Adjustment]:
        entries = list(filter(applies, decisions.history(Slot("score", name, question))))
        if entries and work.record and entries[-1].seen.answer in earlier:
            answer = work.record.questions[question].answer_digest
            entries = [one for one in entries if one.seen.answer == answer] or entries
        return entries[-1:]

    return [entry for name in work.names for entry in last(name)]


def _changed_since(entry: Adjustment, work: Work) -> bool:
    """Whether the answer is no longer the one that this score was given for."""
    if work.record is None:  # It may have been the work of a team that the student has left.
        return bool(entry.seen.work) and not set(entry.students) <= set(work.names)
    if work.record.version == entry.seen.work:
        return False
    verdict = work.record.questions[entry.question]
    if entry.seen.answer is not None:
        return verdict.answer_digest != entry.seen.answer
    # Work may be marked on the platform or on paper, and collected only afterwards.
    is_older = work.submitted is not None and work.submitted <= datetime.fromisoformat(entry.when)
    return verdict.status != "missing" and bool(entry.seen.work or not is_older)
