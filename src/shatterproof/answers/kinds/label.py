"""The label of a point. The grader receives -1 or 1."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from shatterproof.answers.kind import Kind
from shatterproof.answers.numbers import read_one_of
from shatterproof.answers.splitting import split_entries
from shatterproof.answers.typography import as_word

_LABEL_WORDS = {
    **dict.fromkeys(("+", "positive", "positiv"), 1),
    **dict.fromkeys(("-", "negative", "negativ"), -1),
}


class Label(Kind):
    name = "label"
    on_paper = "small-boxes"

    def parse(self, value: Any) -> int:
        return read_one_of((-1, 1), _LABEL_WORDS.get(as_word(value), value), "not-a-label")

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        if re.fullmatch("[-+ ]+", text):
            return list(text.replace(" ", ""))
        return split_entries(text.replace(";", ","))

    @property
    def entries(self) -> Sequence[int]:
        return (-1, 1)

    def buttons(self, language: str, option_label: Callable[[str], str]) -> dict[str, str]:
        return {"1": "+1", "-1": "−1"}
