"""What all questions share for which the student writes a function to be tried on hidden cases."""

import json
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from textwrap import indent
from typing import Any

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.result import status_of
from shatterproof.core.task import Task
from shatterproof.questions.base import Posed
from shatterproof.questions.given import Given, Identity, Note, QuestionRecord, doubtful, note
from shatterproof.questions.pools import Pool
from shatterproof.questions.values import ValuesQuestion
from shatterproof.questions.wording import say
from shatterproof.rendering.figures import Plane

HIDDEN_DRAWS = 20


class AsksForFunction(ValuesQuestion):
    why_no_values = "it asks for a function, and Moodle runs no code"

    def posed(self, task: Task | None, language: str) -> Posed:
        assert task and task.exercise.function
        title = self.titled(task.exercise.title(language), language)
        statement = task.text("function", language)
        return Posed(title, statement, parameters=task.exercise.function.parameters, lines=12)

    def answer_stub(self, example: Task, language: str) -> str:
        function = example.exercise.function
        assert function
        return (
            f"# {say('function comment', language)}\n"
            f"def {function.name}({', '.join(function.parameters)}):\n    ...\n\n\n"
            f"{self.id}.answer({function.name})"
        )

    def blank_answer(self, task: Task | None, language: str) -> list[str]:
        return [f"# {say('needs notebook', language, id=self.id)}"]

    def from_answer_file(self, answer: Any, typed_id: str) -> Given:
        return doubtful("needs-notebook")

    def judge(self, given: Given, pool: Pool, identity: Identity, language: str) -> QuestionRecord:
        unanswered = super().judge(given, pool, identity, language)
        if given.calls is None:
            return unanswered
        return _mean_over_cases(given.calls, pool, language).but(variant=unanswered.variant)

    def solved(self, task: Task | None, language: str) -> Posed:
        assert task
        solved = super().solved(task, language)
        example = indent(task.statement(language), "> ", lambda line: True)
        parts = say("function solution", language), example, solved.statement
        return replace(solved, statement="\n\n".join(parts))

    def answer_plane(self, verdict: QuestionRecord, pool: Pool) -> Plane | None:
        return None if verdict.failed_case is None else super().answer_plane(verdict, pool)


def _mean_over_cases(calls: Mapping[int, Any], pool: Pool, language: str) -> QuestionRecord:
    """The feedback is on the smallest instance that failed."""
    cases = range(len(pool.hidden))
    answers = [calls.get(case, {}).get("answer") for case in cases]
    results = [pool.task(case, hidden=True).grade(answers[case]) for case in cases]
    failed = [case for case in cases if results[case].score != 1]
    passed = note("cases-passed", f"{len(cases) - len(failed)} / {len(cases)}")
    if not failed:
        return QuestionRecord.of(results[0], language).but(as_read={}, notes=(passed,))
    case = next((case for case in failed if results[case].score is None), failed[0])
    verdict = QuestionRecord.of(results[case], language)
    verdict = verdict.but(failed_case=case, answer=answers[case], notes=(*verdict.notes, passed))
    if trouble := calls.get(case, {}).get("trouble"):
        verdict = verdict.but(codes=(), feedback="", notes=(passed, Note(**trouble)))
    if verdict.score is None:
        return verdict
    score = fmean(result.score or 0 for result in results)
    is_unreadable = all(result.status == "invalid" for result in results)
    return verdict.but(score=score, status="invalid" if is_unreadable else status_of(score))


def hidden_cases(chosen: AnyExercise, seed: str, settings: Mapping[str, Any]) -> list[Task]:
    """Smallest first."""
    assert chosen.function
    edges = chosen.function.edge_cases(chosen.read_settings(settings))
    hidden = [Task(chosen, edge) for edge in edges]
    hidden += [chosen.generate(f"{seed} hidden {n}", **settings) for n in range(HIDDEN_DRAWS)]
    return sorted(hidden, key=lambda task: len(json.dumps(task.instance)))
