"""From a submission's evidence to a verdict on each question. No student code runs here."""

import hashlib
import json

from shatterproof.course.evidence import Evidence
from shatterproof.course.issued import IssuedSheet
from shatterproof.questions.base import Question
from shatterproof.questions.given import Given, Identity, QuestionRecord, note


def judge(issued: IssuedSheet, evidence: Evidence, identity: Identity) -> dict[str, QuestionRecord]:
    return {one.id: _verdict(issued, one, evidence, identity) for one in issued.sheet.marked}


def _verdict(
    issued: IssuedSheet, question: Question, evidence: Evidence, identity: Identity
) -> QuestionRecord:
    given = evidence.given.get(question.id, Given())
    try:
        verdict = question.judge(given, issued.pool(question.id), identity, issued.language)
    except Exception as error:  # One question's texts or figure must not stop the class.
        failure = note("grader-error", f"{type(error).__name__}: {error}")
        verdict = QuestionRecord(status="needs-review", answer=given.answer, notes=(failure,))
    if (given.in_doubt and verdict.score != 1) or evidence.fault == "needs-review":
        verdict = verdict.held_for_review()
    elif evidence.fault == "invalid":
        verdict = verdict.but(status="invalid", codes=("unreadable-file",), feedback="")
    notes = (*given.notes, *verdict.notes)
    codes = dict.fromkeys([*verdict.codes, *(one.code for one in notes)])
    digest = hashlib.sha256(json.dumps([given.answer, given.calls]).encode()).hexdigest()[:16]
    return verdict.but(notes=notes, codes=tuple(codes), answer_digest=digest)
