"""The label of a point. The grader receives -1 or 1."""

from collections.abc import Callable
from typing import Any

from shatterproof.answers.kind import Kind
from shatterproof.answers.numbers import read_one_of
from shatterproof.answers.splitting import split_signs
from shatterproof.answers.typography import as_word

_LABEL_WORDS = {"+": 1, "positive": 1, "positiv": 1, "-": -1, "negative": -1, "negativ": -1}


class Label(Kind):
    name = "label"
    entries = (-1, 1)
    on_paper = "small-boxes"
    blank = "..."

    def parse(self, value: Any) -> int:
        return read_one_of(self.entries, _LABEL_WORDS.get(as_word(value), value), "not-a-label")

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        return split_signs(text, "+-")

    def buttons(self, language: str, option_label: Callable[[str], str]) -> dict[str, str]:
        return {"1": "+1", "-1": "−1"}
