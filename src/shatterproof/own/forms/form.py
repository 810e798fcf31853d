"""What a number, a formula and a choice have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from shatterproof.answers.fields import Field
from shatterproof.core.randomness import RandomSource
from shatterproof.core.tolerance import Tolerance
from shatterproof.core.verdict import Finding, Verdict
from shatterproof.errors import ShatterproofError
from shatterproof.own.placeholders import Text
from shatterproof.own.places import Place
from shatterproof.own.schema import Asked
from shatterproof.own.values import Names, Rule, Scope


@dataclass(frozen=True)
class Case:
    """One form on one draw."""

    scope: Scope
    layout: Any = None
    """What `Form.lay_out` gave when it was drawn."""


@dataclass(frozen=True)
class Slip:
    code: str
    rule: Rule
    credit: Fraction


class Form(ABC):
    codes: ClassVar[tuple[str, ...]] = ()
    """Those of its verdicts, beside the ones in `remarks`."""

    is_slow: ClassVar[bool] = False
    """Checking a draw takes so long that fewer are surveyed."""

    key: Rule | None = None
    tolerance: Tolerance | None = None
    is_all_or_nothing = False
    """It has one right value, which another system could compare with."""

    def __init__(self, typed: Asked, names: Names, place: Place) -> None:
        assert typed.ask
        self.place = place
        self.ask = Text(typed.ask, names, place / "ask")
        self.solution = Text(typed.solution, names, place / "solution") if typed.solution else None
        self.slips: list[Slip] = []
        self.remarks = {
            f"mistake-{at + 1}": Text(one.feedback, names, place / "mistakes" / at / "feedback")
            for at, one in enumerate(typed.mistakes)
        }
        """The author's own feedback, by code."""

    @property
    def shown_texts(self) -> list[Text]:
        return [self.ask]

    @property
    def texts(self) -> list[Text]:
        return [*self.shown_texts, *self.remarks.values(), *filter(None, [self.solution])]

    def lay_out(self, source: RandomSource, scope: Scope) -> Any:
        """What is left to chance beside the values, as JSON that gives nothing away."""
        return None

    @abstractmethod
    def field(self, name: str, case: Case, *, optional: bool) -> Field: ...

    @abstractmethod
    def instructions(self, case: Case, language: str) -> str:
        """What follows the author's text: the options, and how to answer."""

    @abstractmethod
    def answer(self, case: Case) -> Any:
        """One that earns full marks."""

    @abstractmethod
    def shown_answer(self, case: Case, language: str) -> str: ...

    @abstractmethod
    def judge(self, case: Case, given: Any) -> Verdict: ...

    @abstractmethod
    def check(self, case: Case) -> None:
        """Raise if answers to this case cannot be judged."""

    @abstractmethod
    def flaws(self, case: Case) -> Iterator[tuple[Place, str]]:
        """What makes this case an unfair question, although it can be judged."""

    def doubts(self, cases: Sequence[Case]) -> Iterator[tuple[Place, str]]:
        """What the author may not have meant, on these cases taken together."""
        return iter(())

    def slipped(self, slip: Slip, scope: Scope) -> Any:
        """The value that the slip leads to, if it has one on this draw."""
        try:
            return slip.rule.value(scope)
        except ShatterproofError:
            return None


def read_slips(typed: Asked, rules: list[Rule]) -> list[Slip]:
    return [
        Slip(f"mistake-{at + 1}", rule, Fraction(str(mistake.credit)))
        for at, (mistake, rule) in enumerate(zip(typed.mistakes, rules, strict=True))
    ]


def verdict_on(slips: list[Slip]) -> Verdict:
    """Where mistakes coincide, we cannot tell which was made, and name them all."""
    return Verdict(max(one.credit for one in slips), tuple(Finding(one.code, {}) for one in slips))
