"""The practice site's answers to what a student does on a page, as JSON-ready data."""

from collections.abc import Mapping
from typing import Any

from shatterproof.answers.kind import kind_of
from shatterproof.answers.reader import Reading, shown, typeset
from shatterproof.core.result import Result
from shatterproof.core.task import Task
from shatterproof.practice.boards import board_reading
from shatterproof.practice.wording import words
from shatterproof.rendering.markdown import to_html, to_inline_html

Reply = dict[str, Any]


def is_attempt(result: Result) -> bool:
    """An answer that is blank or partly unreadable costs nothing, and so reveals nothing."""
    return not result.reading.problems and result.status not in ("missing", "needs-review")


def practice_feedback(result: Result, language: str) -> str:
    """The result's feedback, without what only makes sense on a marked sheet."""
    if result.reading.problems:
        return "\n\n".join(problem.message(language) for problem in result.reading.problems)
    if result.status == "needs-review":
        return words(language)["our-fault"]
    # The first paragraph would only repeat the status.
    feedback = result.feedback(language)
    if result.status in ("correct", "missing"):
        return feedback.removeprefix(
            result.task.text(f"feedback {result.status}", language)
        ).strip()
    return feedback


def read(task: Task, language: str, answers: Mapping[str, str]) -> Reply:
    """How the input was understood. Parts that are still blank are no fault yet."""
    return _as_read(task, task.read(answers), language)


def check(task: Task, language: str, answers: Mapping[str, str]) -> Reply:
    result = task.grade(answers)
    counts = is_attempt(result)
    figure = result.figure() if counts else None
    return {
        "status": "invalid" if result.reading.problems else result.status,
        "counts": counts,
        "score": result.score if counts else None,
        "feedback": to_html(practice_feedback(result, language)),
        "figure": figure if figure and figure != task.figure() else None,
        "reading": _as_read(task, result.reading, language),
    }


def hints(task: Task, language: str, _: Mapping[str, str]) -> Reply:
    return {"hints": [to_html(hint) for hint in task.hints(language)]}


def solution(task: Task, language: str, _: Mapping[str, str]) -> Reply:
    text = to_html(task.worked_solution(language))
    # A solution with pictures of its own has shown the answer already.
    figure = None if "<img" in text else task.grade(task.solution()).figure()
    return {
        "solution": text,
        "figure": figure if figure and figure != task.figure() else None,
    }


def _as_read(task: Task, reading: Reading, language: str) -> Reply:
    return {"fields": _fields(task, reading, language), **board_reading(task, reading)}


def _fields(task: Task, reading: Reading, language: str) -> dict[str, Reply]:
    replies: dict[str, Reply] = {
        problem.field: {"problem": to_inline_html(problem.message(language))}
        for problem in reading.problems
        if problem.field and problem.code != "missing-field"
    }
    for field in task.fields:
        if field.name in reading.values:
            value = reading.values[field.name]
            replies[field.name] = {"read": shown(field, value)}
            if latex := typeset(field, value):
                replies[field.name]["typeset"] = to_inline_html(rf"$\displaystyle {latex}$")
            if (field.options or kind_of(field).entries) and len(field.shape) < 2:
                replies[field.name]["entries"] = list(map(str, value if field.shape else [value]))
    return replies
