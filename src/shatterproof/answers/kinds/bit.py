"""A truth value. The grader receives 0 or 1."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from shatterproof.answers.kind import Kind
from shatterproof.answers.numbers import read_one_of
from shatterproof.answers.splitting import split_signs
from shatterproof.answers.typography import as_word
from shatterproof.answers.wording import phrases

_TRUTH_WORDS = {
    **dict.fromkeys(("true", "wahr", "yes", "ja", "t", "w", "y", "j", "true_"), 1),
    **dict.fromkeys(("false", "falsch", "no", "nein", "f", "n", "false_"), 0),
}


class Bit(Kind):
    name = "bit"
    arguments: ClassVar[Mapping[str, Any]] = {"clauses": ()}
    """For a truth assignment: the clauses that the practice site lights up."""
    entries = (0, 1)
    on_paper = "small-boxes"

    def parse(self, value: Any) -> int:
        value = int(value) if isinstance(value, bool) else _TRUTH_WORDS.get(as_word(value), value)
        return read_one_of(self.entries, value, "not-a-bit")

    def read_all(self, items: list[Any]) -> tuple[int, ...]:
        """Also reads a SAT solver's model, such as 1 -2 3."""
        variables = [str(item).removeprefix("-") for item in items]
        if len(items) > 1 and variables == [str(i) for i in range(1, len(items) + 1)]:
            return tuple(int(not str(item).startswith("-")) for item in items)
        return super().read_all(items)

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        return split_signs(text, "01")

    def as_list(self, value: Any) -> Any:
        """The number 101 is three bits."""
        return str(value) if type(value) is int else value

    def buttons(self, language: str, option_label: Callable[[str], str]) -> dict[str, str]:
        said = phrases(language)
        return {"0": "0", "1": "1"} if self.field.shape else {"1": said["true"], "0": said["false"]}

    @property
    def widget(self) -> str:
        return "toggles" if self.field.clauses else "pick"
