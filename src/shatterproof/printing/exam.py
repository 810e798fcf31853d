"""What an exam's cover and headings say."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from shatterproof.core.documents import in_language
from shatterproof.core.task import Task
from shatterproof.course.sheets import Sheet
from shatterproof.printing.handwriting import ForHandwriting
from shatterproof.printing.wording import say
from shatterproof.questions.base import Entry, Question


@dataclass(frozen=True)
class Exam:
    sheet: Sheet
    language: str

    @property
    def duration(self) -> str:
        text = in_language(self.sheet.duration, self.language) if self.sheet.duration else ""
        return say("minutes", self.language, minutes=text) if text.isdecimal() else text

    @cached_property
    def instructions(self) -> list[Entry]:
        """The texts above the first question and below the last, which go on the cover."""
        entries = self.sheet.questions
        closing = list(takewhile(_is_text, reversed(entries)))
        return [*takewhile(_is_text, entries), *reversed(closing)]

    @cached_property
    def pages(self) -> list[tuple[list[Entry], Question]]:
        """Each question, after the texts that lead up to it."""
        pages: list[tuple[list[Entry], Question]] = []
        texts: list[Entry] = []
        for entry in self.sheet.questions:
            if isinstance(entry, Question):
                pages.append((texts, entry))
                texts = []
            elif pages:
                texts.append(entry)
        return pages

    def number(self, question: Question) -> str:
        """As `import-marks` reads it in a heading: 4 for q4, wherever that stands on the sheet."""
        numbers = [_number_in(one.id) for one in self.sheet.marked]
        own = _number_in(question.id)
        return own if own and numbers.count(own) == 1 else question.id.replace("_", " ")

    def heading(self, question: Question) -> str:
        return f"{say('question', self.language)} {self.number(question)}"

    def wording(self, task: Task | None) -> ForHandwriting:
        return ForHandwriting(task, self.language)


def _is_text(entry: Entry) -> bool:
    return not isinstance(entry, Question)


def _number_in(question_id: str) -> str:
    found = re.fullmatch(r"\D*0*([1-9][0-9]*[a-z]?)", question_id.casefold())
    return found[1] if found else ""
