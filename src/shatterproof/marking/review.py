"""The cases that a TA should look at, each with its cause."""

from collections.abc import Mapping

from shatterproof.marking.marks import SheetMark
from shatterproof.questions.given import Note

WORTH_A_LOOK = (
    "earlier-run-kept",
    "not-in-roster",
    "passed-over",
    "read-by-question",
    "unreadable-file",
)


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
                by_cause.setdefault(question.codes[-1], []).append(name)
            elif "answer-lost" in question.codes and not question.manual:
                by_cause.setdefault("answer-lost", []).append(name)
        causes += [
            f"{code} ({', '.join(ids)})" for code, ids in by_cause.items() if code not in causes
        ]
        if causes:
            cases[student] = "; ".join(dict.fromkeys(causes))
    return cases
