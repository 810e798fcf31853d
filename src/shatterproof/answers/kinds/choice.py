"""One of the field's options. A list of free length is an ordering of some of them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from shatterproof.answers.kind import NONSENSE, Kind
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.typography import tidy


class Choice(Kind):
    name = "choice"
    on_paper = "options"

    def parse(self, value: Any) -> str:
        options = self.field.options
        if value in options:
            return str(value)
        meaning = _meanings(options, self.field.synonyms).get(_spelling(value))
        if meaning is None:
            raise UnreadableError("not-an-option", text=value, options=", ".join(options))
        return meaning

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        pieces = [piece.strip() for piece in re.split(r"->|[,;\n>→]", text) if piece.strip()]
        if len(pieces) == 1 and all(len(option) == 1 for option in self.field.options):
            return list(pieces[0].replace(" ", "").replace("-", ""))
        if any(" " in word for word in (*self.field.options, *dict(self.field.synonyms))):
            return pieces
        return [word for piece in pieces for word in piece.split()]

    @property
    def entries(self) -> Sequence[str]:
        return self.field.options

    @property
    def widget(self) -> str:
        return "order" if None in self.field.shape else "pick"

    def spoiled(self, entry: Any) -> str:
        return self.entries[self.entries.index(entry) - 1]

    def junk(self) -> dict[str, Any]:
        # N, A and N may be three of the options.
        return {**super().junk(), "NaN": NONSENSE}


def _spelling(text: object) -> str:
    return re.sub(r"[\s_-]+", " ", tidy(str(text)).strip("\"'.() "))


@lru_cache(maxsize=256)
def _meanings(options: tuple[str, ...], synonyms: tuple[tuple[str, str], ...]) -> dict[str, str]:
    pairs = (*synonyms, *zip(options, options, strict=True))
    return {_spelling(word): option for word, option in pairs}
