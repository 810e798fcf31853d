"""The cases that a TA should look at, each with its cause."""

import re
from collections.abc import Mapping

from shatterproof.marking.marks import QuestionMark, SheetMark
from shatterproof.questions.given import Note

WORTH_A_LOOK = (
    "earlier-run-kept",
    "not-in-roster",
    "passed-over",
    "read-by-question",
    "too-many-files",
    "unmarked",
    "unreadable-file",
)
_OF_A_SETTLED_PART = re.compile(r"part-missing$|[a-z]-(?!formula-(?:gap|unsure))")


def notes_to_review(mark: SheetMark) -> list[Note]:
    is_open = mark.status in ("needs-review", "invalid")
    return [note for note in mark.notes if is_open or note.code in WORTH_A_LOOK]


def cases_to_review(marks: Mapping[str, SheetMark]) -> dict[str, str]:
    """Those under review, and those whose file or answer could not be read or was lost."""
    cases = {}
    for student, mark in marks.items():
        causes = [note.code for note in notes_to_review(mark)]
        by_cause: dict[str, list[str]] = {}
        for name, question in mark.questions.items():
            if question.status in ("needs-review", "invalid") and question.codes:
                by_cause.setdefault(_cause(question), []).append(name)
            elif "answer-lost" in question.codes and not question.manual:
                by_cause.setdefault("answer-lost", []).append(name)
        causes += [
            f"{code} ({', '.join(ids)})" for code, ids in by_cause.items() if code not in causes
        ]
        if causes:
            cases[student] = "; ".join(dict.fromkeys(causes))
    return cases


def _cause(question: QuestionMark) -> str:
    """The codes are in the order: what cannot be read, the verdict on each part, the notes."""
    if question.status == "invalid":
        return question.codes[0]
    open_codes = [code for code in question.codes if not _OF_A_SETTLED_PART.match(code)]
    return (open_codes or question.codes)[-1]
