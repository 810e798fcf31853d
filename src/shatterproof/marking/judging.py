"""From a submission's evidence to a verdict on each question. No student code runs here."""

import hashlib
import json
from collections.abc import Callable

from shatterproof.course.evidence import Evidence, StaleAnswer
from shatterproof.course.issued import IssuedSheet
from shatterproof.questions.base import Question
from shatterproof.questions.given import Given, Identity, QuestionRecord, note


def judge(issued: IssuedSheet, evidence: Evidence, identity: Identity) -> dict[str, QuestionRecord]:
    return {one.id: _verdict(issued, one, evidence, identity) for one in issued.sheet.marked}


def _verdict(
    issued: IssuedSheet, question: Question, evidence: Evidence, identity: Identity
) -> QuestionRecord:
    def judged(given: Given) -> QuestionRecord:
        try:
            return question.judge(given, issued.pool(question.id), identity, issued.language)
        except Exception as error:  # One question's texts or figure must not stop the class.
            failure = note("grader-error", f"{type(error).__name__}: {error}")
            return QuestionRecord(status="needs-review", answer=given.answer, notes=(failure,))

    given, disputed = evidence.given.get(question.id, Given()), []
    verdict = judged(given)
    if stale := evidence.stale.get(question.id):
        given, verdict = _with_safety_net(given, verdict, stale, judged)
        disputed = [stale.answer] if given.in_doubt else []
    if (given.in_doubt and verdict.score != 1) or evidence.fault == "needs-review":
        verdict = verdict.held_for_review()
    elif evidence.fault == "invalid":
        verdict = verdict.but(status="invalid", codes=("unreadable-file",), feedback="")
    notes = (*given.notes, *verdict.notes)
    codes = dict.fromkeys([*verdict.codes, *(one.code for one in notes)])
    documents = sorted({one.digest for one in evidence.documents_for(question.id)})
    is_hidden = given.in_doubt and any(one.code != "other-documents" for one in given.notes)
    unknown = [evidence.work] if is_hidden and evidence.work else []
    # Logs store the digest, so the recipe for a plain answer must not change.
    answer = json.dumps([given.answer, given.calls, *disputed, *documents, *unknown])
    digest = hashlib.sha256(answer.encode()).hexdigest()[:16]
    return verdict.but(notes=notes, codes=tuple(codes), answer_digest=digest)


def _with_safety_net(
    run: Given,
    verdict: QuestionRecord,
    stale: StaleAnswer,
    judged: Callable[[Given], QuestionRecord],
) -> tuple[Given, QuestionRecord]:
    """A stale answer can only help: it counts, or calls in a person, or is ignored."""
    if verdict.score == 1 or (verdict.score is None and run.answer is not None):
        return run, verdict
    causes = tuple(one for one in run.notes if one.code != "answer-lost")
    saved = Given(answer=stale.answer, typed_id=stale.typed_id, notes=causes)
    by_saved = judged(saved)
    if run.answer is None and by_saved.score is None:
        return saved, by_saved
    if run.answer is None and by_saved.score == 1 and stale.cell_is_unchanged:
        return saved.model_copy(update={"notes": (*causes, note("saved-answer-counts"))}), by_saved
    # One that was made under another id counts for what it earns under the student's own.
    earned = by_saved.own_score if by_saved.score is None else by_saved.score
    if earned is not None and earned <= (verdict.score or 0):
        return run, verdict
    read = ", ".join(f"{name} = {value}" for name, value in by_saved.as_read.items())
    notes = (*causes, note("saved-answer-differs", f"{read} ({earned or 0:.0%})"))
    return run.model_copy(update={"notes": notes, "in_doubt": True}), verdict
