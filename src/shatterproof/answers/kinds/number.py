"""A real number. The grader receives a `Fraction`."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, ClassVar, Literal

from shatterproof.answers.kind import Kind
from shatterproof.answers.numbers import read_number
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_entries
from shatterproof.answers.typography import as_word
from shatterproof.answers.working import read_result

_INFINITY = r"\+?(?:\.?inf|infinity|infinite|unendlich|oo)"
_COMMA_IN_DIGITS = r"(?<=[0-9]),(?=[0-9])"
_SPACED_FACTORS = re.compile(
    r"(?:(?<!log)(?<!log1)[0-9]|[.)\]}%]|\be|pi)\s+"
    r"(?!\\?(?:sqrt|wurzel|exp|ln|log)|x ?10)[\w.(\[{\\]"
)


def _is_spaced_product(entry: str) -> bool:
    """In `1,5 pi`, the space parts two entries. In `29 300` and `2 sqrt(3)` it need not."""
    return bool(_SPACED_FACTORS.search(entry)) and not re.fullmatch(r"[-+0-9 .]+", entry)


class Number(Kind):
    name = "number"
    arguments: ClassVar[Mapping[str, Any]] = {"thousands": False, "entry_names": None}
    """Whether the answer is so large that `27,735` and `27.735` both mean 27735, and the names by
    which a list's entries may be given. With `None`, a name before an entry is passed over."""
    numbers: ClassVar[Literal["real", "whole"]] = "real"
    blank = "..."
    plausible = (0, 1, 2, 3, 4, 5, -1, -2, -3)

    def parse(self, value: Any) -> Any:
        if self.field.infinite and re.fullmatch(_INFINITY, as_word(value)):
            return math.inf
        return self.parse_finite(value)

    def parse_finite(self, value: Any) -> Fraction | int:
        return self.read_exactly(value, whole=self.field.thousands)

    def read_exactly(self, value: Any, *, whole: bool) -> Fraction:
        """In a list, working could not be told from the names of entries."""
        return (read_number if self.field.shape else read_result)(value, whole=whole)

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        """Decides whether a comma between digits separates entries or marks decimals."""
        separate = split_entries(text)
        if ";" in text or not re.search(_COMMA_IN_DIGITS, text):
            return separate
        decimal = split_entries(re.sub(_COMMA_IN_DIGITS, ".", text))
        if separate == [text] or not self._readable(separate):
            return decimal if self._readable(decimal) else separate
        if not self._readable(decimal):
            return separate
        if any(map(_is_spaced_product, separate)):
            return decimal
        if len(decimal) == len(separate):
            return separate
        if len(decimal) == length:
            return decimal
        if len(decimal) == 1:
            # Where a pair is asked for, -3,1 is one. But nobody writes the pair (0, 5) as 0,05.
            if enclosed or (length is not None and (length != 2 or not re.search(",0[0-9]", text))):
                return separate
        elif length is not None:
            return separate
        raise UnreadableError(
            "ambiguous-comma", text=text, decimal="; ".join(decimal), separate="; ".join(separate)
        )

    def _readable(self, items: list[str]) -> bool:
        try:
            self.read_all(items)
        except UnreadableError:
            return False
        return True

    def spoiled(self, entry: Any) -> Any:
        if entry == math.inf:
            return 10**6
        is_relative = self.field.rounding == "significant" and entry
        return entry + (abs(entry) / Fraction(100) if is_relative else 1)

    def extremes(self) -> dict[str, Any]:
        return {
            "0": 0,
            "-1": -1,
            "1e1000": 10**1000,
            "-1e1000": -(10**1000),
            "1e-1000": Fraction(1, 10**1000),
            "a fraction of 1,000 digits": Fraction(10**1000 + 1, 3 * 10**1000),
            **({"∞": "inf"} if self.field.infinite else {}),
        }
