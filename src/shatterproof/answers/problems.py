"""Why an answer cannot be read, as a stable code and a sentence in English and German."""

import unicodedata
from dataclasses import dataclass

PROBLEM_TEXTS = {
    "not-a-number": ("{text} cannot be read as a number.", "{text} ist nicht als Zahl lesbar."),
    "not-finite": ("{text} is not a finite number.", "{text} ist keine endliche Zahl."),
    "division-by-zero": ("{text} divides by zero.", "In {text} wird durch null geteilt."),
    "undefined": ("{text} has no real value.", "{text} hat keinen reellen Wert."),
    "number-too-large": (
        "{text} is too large, too small or too long; the limit is 1,200 digits.",
        "{text} ist zu groß, zu klein oder zu lang; die Grenze liegt bei 1200 Stellen.",
    ),
    "ambiguous-log": (
        "The base of the logarithm in {text} is unclear. Write ln, log2 or log10.",
        "In {text} ist die Basis des Logarithmus unklar. Schreiben Sie ln, log2 oder log10.",
    ),
    "ambiguous-comma": (
        "{text} may mean {decimal} or {separate}. Use decimal points, and put a semicolon "
        "between entries.",
        "{text} kann {decimal} oder {separate} bedeuten. Verwenden Sie Dezimalpunkte und trennen "
        "Sie die Einträge mit Semikolons.",
    ),
    "not-an-integer": ("{text} is not a whole number.", "{text} ist keine ganze Zahl."),
    "not-a-label": (
        "{text} is not a label. Write +1 or -1.",
        "{text} ist kein Label. Schreiben Sie +1 oder -1.",
    ),
    "not-a-bit": (
        "{text} is not a truth value. Write 1 (true, yes) or 0 (false, no).",
        "{text} ist kein Wahrheitswert. Schreiben Sie 1 (wahr, ja) oder 0 (falsch, nein).",
    ),
    "not-an-option": (
        "{text} is not one of: {options}.",
        "{text} ist keine der Möglichkeiten: {options}.",
    ),
    "wrong-length": (
        "Entries needed: {expected}. Entries read: {found}.",
        "Benötigte Einträge: {expected}. Gelesene Einträge: {found}.",
    ),
    "wrong-row-count": (
        "Rows needed: {expected}. Rows read: {found}.",
        "Benötigte Zeilen: {expected}. Gelesene Zeilen: {found}.",
    ),
    "wrong-row-length": (
        "Entries needed in row {row}: {expected}. Entries read: {found}.",
        "Benötigte Einträge in Zeile {row}: {expected}. Gelesene Einträge: {found}.",
    ),
    "bad-numbering": (
        "Number the entries from 1 on, each exactly once, as in x1=1, x2=0. Found: {text}.",
        "Nummerieren Sie die Einträge ab 1, jeden genau einmal, etwa x1=1, x2=0. Gefunden: {text}.",
    ),
    "unsupported-type": (
        "A value of type {text} cannot be read. Give numbers, text, lists or arrays.",
        "Ein Wert vom Typ {text} ist nicht lesbar. Geben Sie Zahlen, Text, Listen oder Arrays an.",
    ),
    "answer-too-large": (
        "The answer is too large or too deeply nested.",
        "Die Antwort ist zu groß oder zu tief verschachtelt.",
    ),
    "missing-field": ("This part is missing.", "Dieser Teil fehlt."),
    "unknown-field": (
        "{text} is not asked for. The parts of the answer are: {names}.",
        "{text} ist nicht gefragt. Die Teile der Antwort heißen: {names}.",
    ),
    "repeated-field": (
        "{text} is given twice, with different values.",
        "{text} ist zweimal mit verschiedenen Werten angegeben.",
    ),
    "unnamed-fields": (
        "Name each part of the answer: {names}.",
        "Benennen Sie jeden Teil der Antwort: {names}.",
    ),
}


def printable(text: str) -> str:
    """With a space for each line break, control character or lone surrogate."""
    if text.isprintable():
        return text
    # A no-break space stays: it may be part of an id.
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else " " for c in text)


def quoted(value: object, limit: int = 60) -> str:
    """A student's text as a Markdown code span, in which it stays text."""
    start = str(value)[: limit + 1]
    text = printable(start).replace("`", " ").strip()
    return f"`{text[:limit] + '…' if len(start) > limit else text or ' '}`"


class UnreadableError(Exception):
    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def at(self, field: str | None) -> "Problem":
        shown = {k: str(v) if type(v) is int else quoted(v) for k, v in self.facts.items()}
        return Problem(field, self.code, shown)


@dataclass(frozen=True)
class Problem:
    field: str | None
    code: str
    facts: dict[str, str]

    def message(self, language: str = "en") -> str:
        english, german = PROBLEM_TEXTS[self.code]
        sentence = (german if language == "de" else english).format(**self.facts)
        return f"`{self.field}`: {sentence}" if self.field else sentence
