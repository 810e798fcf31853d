"""Why an answer cannot be read, as a stable code and a sentence in English and German."""

import unicodedata
from dataclasses import dataclass

from shatterproof.answers.typography import with_backslashes
from shatterproof.answers.wording import phrases


def printable(text: str) -> str:
    """With a space for each line break, control character or lone surrogate."""
    if text.isprintable():
        return text
    # A no-break space stays: it may be part of an id.
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else " " for c in text)


def quoted(value: object, limit: int = 60) -> str:
    """A student's text as a Markdown code span, in which it stays text."""
    start = with_backslashes(str(value)[: limit + 1])
    text = printable(start).replace("`", " ").strip()
    return f"`{text[:limit] + '…' if len(start) > limit else text or ' '}`"


class UnreadableError(Exception):
    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code = self.sentence = code
        self.facts = facts

    def under(self, code: str) -> "UnreadableError":
        """The same sentence, filed under a wider code. Scripts rely on the codes."""
        self.code = code
        return self

    def at(self, field: str | None) -> "Problem":
        shown = {k: str(v) if type(v) is int else quoted(v) for k, v in self.facts.items()}
        return Problem(field, self.code, shown, self.sentence)


@dataclass(frozen=True)
class Problem:
    field: str | None
    code: str
    facts: dict[str, str]
    sentence: str = ""
    """The name of the sentence, if that is not the code."""

    def message(self, language: str = "en") -> str:
        sentence = phrases(language)[self.sentence or self.code].format(**self.facts)
        return f"`{self.field}`: {sentence}" if self.field else sentence
