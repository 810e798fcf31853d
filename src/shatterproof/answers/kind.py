"""What a kind of answer is asked, and what it answers unless it knows better.

A new kind is a module in `kinds/` with a subclass of `Kind`. Its sentences stand beside it, in
`NAME.en.md` and `NAME.de.md`. It is copied into the students' helper, where all modules share one
namespace: use the standard library, `from shatterproof.answers.… import …`, and unique names.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Literal

from shatterproof.answers.fields import KIND_ARGUMENTS, Field
from shatterproof.answers.plain import entry_text
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_entries
from shatterproof.errors import warn_author

KINDS: dict[str, type["Kind"]] = {}
NONSENSE = "?!"


class Kind(ABC):
    """The behaviour of one field. Most methods are about one entry: lists are handled for them."""

    name: ClassVar[str]
    """What authors pass as `Field`'s `kind`."""
    arguments: ClassVar[Mapping[str, Any]] = {}
    """Further arguments of `Field`, with their defaults. Values are tuples, numbers or text."""
    numbers: ClassVar[Literal["real", "whole"] | None] = None
    """Which numbers the entries are, if they can be compared with a tolerance."""
    may_be_numbered: ClassVar[bool] = True
    """Whether `x1=…` or `1: …` in a typed list numbers an entry, and is no part of it."""
    keeps_case: ClassVar[bool] = False
    """Whether a typed list reaches `split` with its capitals and its bars `|` as they are."""
    takes_sets: ClassVar[bool] = False
    """Whether a Python set of texts is an answer, because their order means nothing."""
    on_paper: ClassVar[Literal["boxes", "small-boxes", "options"]] = "boxes"
    """The room for the answer on a printed sheet. `options` are ticked."""
    blank: ClassVar[str] = '"..."'
    """What stands for the answer in a new notebook. The quotes invite text, and not Python."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            KINDS[cls.name] = cls
        KIND_ARGUMENTS.update(cls.arguments)

    def __init__(self, field: Field) -> None:
        self.field = field

    # Reading and showing

    @abstractmethod
    def parse(self, value: Any) -> Any:
        """What the grader receives for a text or a number, or else raise `UnreadableError`.

        Accept your own results too: the checks of `closed_form` exercises hand them in again.
        Give a class of your own a method `typed_again()`, which returns it as text.
        """

    def read(self, value: Any) -> Any:
        """One entry, which may come wrapped, as in a column of numpy's."""
        while isinstance(value, list):
            if len(value) != 1:
                raise UnreadableError("wrong-length", expected=1, found=len(value))
            value = value[0]
        return self.parse(value)

    def read_all(self, items: list[Any]) -> tuple[Any, ...]:
        return tuple(map(self.read, items))

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        """The entries of a typed list. `enclosed`: it stood in brackets, or is a matrix's row."""
        return split_entries(text)

    def packed_rows(self, text: str, length: int | None) -> list[str]:
        """The rows of a typed matrix, if each is one word, such as `0110`."""
        return []

    def as_list(self, value: Any) -> Any:
        """What a lone value stands for where a list is asked for."""
        return value

    def show(self, entry: Any) -> str:
        """An entry that was read, as text that could be typed again."""
        return entry_text(entry)

    def latex(self, entry: Any) -> str | None:
        """The entry typeset, without dollar signs, if that says more than `show`."""
        return None

    # Describing the input

    @property
    def entries(self) -> Sequence[Any]:
        """All possible entries, if they are few enough to choose from."""
        return ()

    def buttons(self, language: str, option_label: Callable[[str], str]) -> dict[str, str]:
        """For each button on the practice site, what it types and its label in Markdown."""
        return {option: option_label(option) for option in self.field.options}

    @property
    def keys(self) -> Sequence[str]:
        """Signs that the practice site offers as keys under a long text box."""
        return ()

    @property
    def widget(self) -> str:
        """What the practice site offers beside the text box: `toggles`, `order` or `pick`."""
        return "pick"

    # Answers for `verify` to try

    @property
    def plausible(self) -> Sequence[Any]:
        """Entries to guess with, beginning with what stands for zero and for one."""
        return self.entries

    def spoiled(self, entry: Any) -> Any:
        """An entry that is just far enough from this one to be wrong."""
        return next(other for other in reversed(self.plausible) if self.read(other) != entry)

    def extremes(self) -> dict[str, Any]:
        """Readable entries that nobody expects, by description."""
        return {f"`{entry}`": entry for entry in self.plausible}

    def junk(self) -> dict[str, Any]:
        """What must not be readable, by description."""
        return {"text that means nothing": NONSENSE, "NaN": math.nan}


def kind_of(field: Field) -> Kind:
    if field.kind not in KINDS:
        # No error, since exercises with a misspelt kind are in use.
        warn_author(
            f"The field '{field.name}' has the unknown kind '{field.kind}', and is read as a "
            f"whole number. The kinds are: {', '.join(sorted(KINDS))}."
        )
    return KINDS.get(field.kind, KINDS["integer"])(field)
