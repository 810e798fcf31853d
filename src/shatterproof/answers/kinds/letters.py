"""The letters of the options that are ticked. The grader receives them in order, as in "a c"."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, ClassVar

from shatterproof.answers.kind import NONSENSE, Kind
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_label
from shatterproof.answers.typography import tidy


class Letters(Kind):
    name = "letters"
    arguments: ClassVar[Mapping[str, Any]] = {"several": False}
    """Whether more than one option may be ticked."""
    takes_sets = True
    on_paper = "options"

    def read(self, value: Any) -> str:
        while isinstance(value, list) and len(value) == 1:
            value = value[0]
        return self.parse(" ".join(map(str, value)) if isinstance(value, list) else value)

    def parse(self, value: Any) -> str:
        try:
            return self._ticked(value)
        except UnreadableError:
            if letter := self._spelt_out(tidy(str(value))):
                return letter
            raise

    def _spelt_out(self, typed: str) -> str | None:
        """The option whose words these are, as in `No` or `b) No`."""
        words = re.findall(r"\w+", typed)
        fitting = {
            letter
            for text, letter in self.field.synonyms
            for own in [re.findall(r"\w+", tidy(text))]
            if words in (own, [letter, *own])
        }
        return fitting.pop() if len(fitting) == 1 else None

    def _ticked(self, value: Any) -> str:
        options = {option.casefold(): option for option in self.field.options}
        words = re.findall(r"""[^\s,;.+&()\[\]{}"']+""", split_label(tidy(str(value)))[1])
        ticked = set()
        for word in words:
            # `ac` is two letters, but a word such as `dead` is a slip.
            letters = [word] if word in options or len(set(word)) < len(word) else list(word)
            if word not in ("and", "und"):
                ticked.update(letters)
        if not isinstance(value, str) or not ticked or not ticked <= options.keys():
            raise UnreadableError("not-an-option", text=value, options=", ".join(options.values()))
        if len(ticked) > 1 and not self.field.several:
            raise UnreadableError("one-letter-only", text=value)
        return " ".join(option for letter, option in options.items() if letter in ticked)

    @property
    def entries(self) -> Sequence[str]:
        return () if self.field.several else self.field.options

    @property
    def widget(self) -> str:
        return "tick" if self.field.several else "pick"

    @property
    def plausible(self) -> Sequence[str]:
        options = self.field.options
        sizes = range(1, min(len(options), 3) + 1) if self.field.several else (1,)
        ticked = [" ".join(some) for size in sizes for some in combinations(options, size)]
        return [*ticked, " ".join(options)] if len(options) > 3 and self.field.several else ticked

    def junk(self) -> dict[str, Any]:
        return {**super().junk(), "NaN": NONSENSE}
