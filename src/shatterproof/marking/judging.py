"""From a submission's evidence to a verdict on each question. No student code runs here."""

import hashlib
import json
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from shatterproof.answers.identity import canonical_id
from shatterproof.core.result import Result, status_of
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.records import Evidence, Given, Note, QuestionRecord, note
from shatterproof.course.sheets import Question


@dataclass(frozen=True)
class Identity:
    """The ids that a submission may be graded under."""

    default: str
    allowed: frozenset[str]
    refused: frozenset[str] = frozenset()
    """Typed ids for which a TA has decided that the student's own variant counts."""


def judge(issued: IssuedSheet, evidence: Evidence, identity: Identity) -> dict[str, QuestionRecord]:
    records = {}
    for question in issued.sheet.marked:
        given = evidence.given.get(question.id, Given())
        try:
            facts = _judge_question(issued, question, given, identity)
        except Exception as error:  # One question's texts or figure must not stop the class.
            failure = note("grader-error", f"{type(error).__name__}: {error}")
            facts = {"status": "needs-review", "answer": given.answer, "notes": [failure]}
        notes = (*given.notes, *facts.pop("notes", ()))
        if (given.in_doubt and facts.get("score") != 1) or evidence.fault == "needs-review":
            facts.update(status="needs-review", score=None, codes=[], feedback="")
        elif evidence.fault == "invalid":
            facts.update(status="invalid", codes=["unreadable-file"], feedback="")
        codes = dict.fromkeys([*facts.pop("codes", ()), *(one.code for one in notes)])
        digest = hashlib.sha256(json.dumps([given.answer, given.calls]).encode()).hexdigest()[:16]
        records[question.id] = QuestionRecord(
            **facts, notes=notes, codes=tuple(codes), answer_digest=digest
        )
    return records


def _judge_question(
    issued: IssuedSheet, question: Question, given: Given, identity: Identity
) -> dict[str, Any]:
    if question.written:
        if given.answer is None:
            return {"status": "missing", "score": 0, "codes": ["missing"]}
        return {"status": "needs-review", "answer": given.answer, "notes": [note("written")]}
    typed = canonical_id(given.typed_id)
    own = issued.variant(question.id, typed if typed in identity.allowed else identity.default)
    if given.calls is not None:
        return {"variant": own, **_judge_function(issued, question.id, given.calls)}
    result = issued.task(question.id, own).grade(given.answer)
    facts = {"variant": own, "answer": given.answer, **_facts(result, issued.language)}
    is_fixed = len(issued.pools[question.id]) == 1
    if not typed or typed in identity.allowed | identity.refused or is_fixed or not given.answer:
        return {**facts, "typed_id": given.typed_id}
    other = issued.task(question.id, issued.variant(question.id, typed)).grade(given.answer)
    return {
        **{key: facts[key] for key in ("variant", "answer", "as_read")},
        "status": "needs-review",
        "typed_id": given.typed_id,
        "own_score": result.score,
        "typed_score": other.score,
        "notes": [note("foreign-id", given.typed_id)],
    }


def _facts(result: Result, language: str) -> dict[str, Any]:
    errors = [f.facts["error"] for f in result.verdict.findings if f.code == "grader-error"]
    return {
        "status": result.status,
        "score": result.score,
        "codes": result.codes,
        "as_read": result.as_read,
        "feedback": result.feedback(language),
        "notes": [note("grader-error", error) for error in errors],
    }


def _judge_function(issued: IssuedSheet, question: str, calls: dict[int, Any]) -> dict[str, Any]:
    """The mean over the hidden instances, which are stored smallest first."""
    cases = range(len(issued.hidden[question]))
    answers = [calls.get(case, {}).get("answer") for case in cases]
    results = [issued.task(question, case, hidden=True).grade(answers[case]) for case in cases]
    failed = [case for case in cases if results[case].score != 1]
    passed = note("cases-passed", f"{len(cases) - len(failed)} / {len(cases)}")
    if not failed:
        return {**_facts(results[0], issued.language), "as_read": {}, "notes": [passed]}
    case = next((case for case in failed if results[case].score is None), failed[0])
    facts = {**_facts(results[case], issued.language), "failed_case": case, "answer": answers[case]}
    facts["notes"].append(passed)
    if trouble := calls.get(case, {}).get("trouble"):
        facts.update(codes=[], feedback="", notes=[passed, Note(**trouble)])
    if results[case].score is None:
        return facts
    score = fmean(result.score or 0 for result in results)
    return {**facts, "score": score, "status": status_of(score)}
