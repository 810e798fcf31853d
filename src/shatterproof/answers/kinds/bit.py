"""A truth value. The grader receives 0 or 1."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from shatterproof.answers.kind import Kind
from shatterproof.answers.numbers import read_one_of
from shatterproof.answers.splitting import split_signs
from shatterproof.answers.typography import as_word, tidy
from shatterproof.answers.wording import phrases

_TRUTH_WORDS = {
    **dict.fromkeys(("true", "wahr", "yes", "ja", "t", "w", "y", "j", "true_"), 1),
    **dict.fromkeys(("false", "falsch", "no", "nein", "f", "n", "false_"), 0),
}


def _bits_of_model(items: list[Any]) -> list[int] | None:
    """If these are literals, such as 1 -2 3 or x1 ¬x2 x3, one for each variable."""
    if len(items) > 1 and str(items[0]) in ("0", "1") and str(items[1]) in ("0", "1"):
        return None
    literals = [re.fullmatch(r"(?:([-¬~!])|\+)?(?:x_?)?([1-9][0-9]{0,5})", str(i)) for i in items]
    values = {int(literal[2]): int(not literal[1]) for literal in literals if literal}
    if sorted(values) != list(range(1, len(items) + 1)):
        return None
    return [values[variable] for variable in sorted(values)]


def _solver_model(text: str) -> tuple[str, bool]:
    """What a solver's `v` lines hold, and whether there are any."""
    lines = re.findall(r"(?<!\S)v ((?:[ ,]*[-+]?x?[0-9]+\b)+)", text)
    if lines and re.match(r"[vsco]\s", text) and "=" not in text.rpartition("v ")[2]:
        return " ".join(lines), True
    return re.sub(r"^sat(?:isfiable)?\s", "", text), False


class Bit(Kind):
    name = "bit"
    arguments: ClassVar[Mapping[str, Any]] = {"clauses": ()}
    """For a truth assignment: the clauses that the practice site lights up."""
    entries = (0, 1)
    on_paper = "small-boxes"
    blank = "..."

    def parse(self, value: Any) -> int:
        value = int(value) if isinstance(value, bool) else _TRUTH_WORDS.get(as_word(value), value)
        return read_one_of(self.entries, value, "not-a-bit")

    def read_all(self, items: list[Any]) -> tuple[int, ...]:
        return super().read_all((len(items) > 1 and _bits_of_model(items)) or items)

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        return split_signs(text, "01")

    def packed_rows(self, text: str, length: int | None) -> list[str]:
        words = re.findall(r"[^\s,;()\[\]{}]+", text)
        return words if all(len(word) == length and set(word) <= {*"01"} for word in words) else []

    def as_list(self, value: Any) -> Any:
        """The number 101 is three bits. So is a SAT solver's output, such as `v 1 -2 3 0`."""
        if type(value) is int:
            return str(value)
        items, is_output = value if isinstance(value, list) else [], False
        if isinstance(value, str):
            text, is_output = _solver_model(tidy(value))
            items = re.split(r"[\s,;]+", text.strip("()[] \n"))
            value = text if is_output else value
        has_other_length = len(items) != self.field.shape[-1]
        if items and items[-1] in (0, "0") and (has_other_length or (is_output and len(items) > 2)):
            items = items[:-1]
        return ((is_output or len(items) > 1) and _bits_of_model(items)) or value

    def buttons(self, language: str, option_label: Callable[[str], str]) -> dict[str, str]:
        said = phrases(language)
        return {"0": "0", "1": "1"} if self.field.shape else {"1": said["true"], "0": said["false"]}

    @property
    def widget(self) -> str:
        return "toggles" if self.field.clauses else "pick"
