"""What feedback pages and reports say about a submission."""

from pathlib import Path

from shatterproof.answers.problems import quoted
from shatterproof.core.points import points_text
from shatterproof.core.texts import Texts
from shatterproof.marking.marks import QuestionMark, SheetMark
from shatterproof.questions.given import Note, QuestionRecord

_NOTES = sorted(Path(__file__).with_name("notes").glob("*.en.md"))
say = Texts.beside(__file__, *(f"notes/{path.name.split('.')[0]}" for path in _NOTES)).say


def describe(note: Note, language: str = "en") -> str:
    """One Markdown sentence, in which the detail stays text."""
    return say(f"note {note.code}", language, detail=quoted(note.detail, 300))


def lateness(mark: SheetMark, language: str) -> str:
    facts = {"days": mark.days_late, "penalty": points_text(mark.penalty, language)}
    return say("late", language, **facts) if mark.penalty else ""


def summary(mark: SheetMark, language: str) -> str:
    """One line of plain text for a platform's comment field."""
    if mark.score is None:
        return say("pending", language) if mark.status == "needs-review" else ""

    def out_of(part: SheetMark | QuestionMark) -> str:
        return f"{points_text(part.score or 0, language)}/{points_text(part.max_score, language)}"

    parts = "; ".join(f"{name}: {out_of(one)}" for name, one in mark.questions.items())
    return f"{out_of(mark)} ({parts}). {lateness(mark, language)}".strip()


def reasons(verdict: QuestionRecord, language: str) -> str:
    """What happened to the question's cells, how the answer was read, and the feedback."""
    paragraphs = [describe(note, language) for note in verdict.notes if note.code != "written"]
    if verdict.as_read:
        values = ", ".join(quoted(f"{k} = {v}", 2000) for k, v in verdict.as_read.items())
        paragraphs.append(say("read as", language, values=values))
    return "\n\n".join(filter(None, [*paragraphs, verdict.feedback]))
