"""For each case under review, its causes in words and the commands that settle them."""

import shlex
from collections import defaultdict
from dataclasses import dataclass

from shatterproof.core.points import points_text
from shatterproof.feedback.wording import describe, say
from shatterproof.marking.review import notes_to_review
from shatterproof.questions.given import Note
from shatterproof.reports.work import Work

_ON_THE_SHEET = {
    "several-files": ["--file NAME"],
    "passed-over": ["--file NAME"],
    "unreadable-file": ["--question ID --points N"],
    "no-file": ["--question ID --points N"],
}
_ON_THE_TIME = ("late-without-time", "unreadable-timestamp")
_ON_A_QUESTION = (
    "lower-than-settled",
    "marked-before-change",
    "rubric-item-removed",
    "score-conflict",
    "team-scores-differ",
    "unmarked",
)


@dataclass(frozen=True)
class Cause:
    text: str
    """Markdown."""
    commands: list[str]


def causes_of(sheet: str, work: Work, language: str = "en") -> list[Cause]:
    """Empty if there is nothing to look at."""

    def adjust(*changes: str) -> list[str]:
        who = f"{sheet} {shlex.quote(work.id)}"
        if work.id.startswith("-"):
            return [f"shatterproof adjust {change} --reason WHY -- {who}" for change in changes]
        return [f"shatterproof adjust {who} {change} --reason WHY" for change in changes]

    def marking(questions: list[str]) -> list[str]:
        return adjust(*(f"--question {question} --points N" for question in questions))

    causes = []
    for note in notes_to_review(work.mark):
        commands = adjust(*_ON_THE_SHEET.get(note.code, ()))
        if note.code in ("not-graded", "not-run"):
            commands = [f"shatterproof grade {sheet}"]
        elif note.code in _ON_THE_TIME:
            commands = [f"shatterproof collect {sheet} ARCHIVE --worksheet TIMES"]
            commands += adjust("--until TIME")
        elif note.code == "extension-conflict":
            commands = adjust("--until TIME", "--days 0")
        elif note.code == "after-solutions":
            number = work.mark.attempt
            commands = adjust(f"--attempt {number}", f"--attempt {number - 1}")
        elif note.code in _ON_A_QUESTION:
            commands = marking(note.detail.split(", "))
        causes.append(Cause(describe(note, language), commands))
    for (text, is_foreign), questions in _open_questions(work, language).items():
        commands = adjust("--variant typed", "--variant own") if is_foreign else marking(questions)
        scores = _under_both_ids(work, questions, language) if is_foreign else ""
        causes.append(Cause(f"{', '.join(questions)}: {text} {scores}", commands))
    return causes


def _under_both_ids(work: Work, questions: list[str], language: str) -> str:
    pairs = [(work.verdicts[name], work.mark.questions[name].max_score) for name in questions]
    if any(None in (verdict.own_score, verdict.typed_score) for verdict, _ in pairs):
        return ""
    own = sum((verdict.own_score or 0) * full for verdict, full in pairs)
    typed = sum((verdict.typed_score or 0) * full for verdict, full in pairs)
    return say(
        "both scores", language, own=points_text(own, language), typed=points_text(typed, language)
    )


def _open_questions(work: Work, language: str) -> dict[tuple[str, bool], list[str]]:
    """The questions by what is said about them, and by whether a foreign id is the cause."""
    grouped = defaultdict(list)
    for question, verdict in work.verdicts.items():
        if work.mark.questions[question].status == verdict.status in ("needs-review", "invalid"):
            text = " ".join(
                filter(
                    None, [*(describe(one, language) for one in verdict.notes), verdict.feedback]
                )
            )
            if text:
                grouped[text, _is_foreign(verdict.notes)].append(question)
    return grouped


def _is_foreign(notes: tuple[Note, ...]) -> bool:
    return any(note.code == "foreign-id" for note in notes)
