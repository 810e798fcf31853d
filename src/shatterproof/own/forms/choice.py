"""Options to choose from, in an order of their own for each variant."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_lowercase
from typing import Any

from shatterproof.answers.expressions import parse_expression
from shatterproof.answers.fields import Field
from shatterproof.answers.problems import UnreadableError, quoted
from shatterproof.core.randomness import RandomSource
from shatterproof.core.texts import LANGUAGES
from shatterproof.core.verdict import Finding, Verdict
from shatterproof.own.forms.form import Case, Form
from shatterproof.own.placeholders import Text
from shatterproof.own.places import Place
from shatterproof.own.schema import MOST_OPTIONS, Asked
from shatterproof.own.values import Names, Scope, to_plain
from shatterproof.own.wording import say

# These speak of the options before them.
_OF_THE_OTHERS = re.compile(
    r"(?i)\W*(?:(?:none|neither|all|both)(?: of (?:the )?(?:above|these|them|others?|other \w+"
    r"|preceding|previous|options|answers)\b.*| above)?"
    r"|(?:kein\w*|nichts|alle\w*|beide\w*)"
    r"(?: davon| (?:der |von |dieser )?(?:oben|obig|genannt|ander|vorig|dies|antwort).*)?)\W*"
)
# Students type such an option in place of its letter. A number might mean a position.
_FEW_WORDS = re.compile(r"[^\W\d_]{2,}(?:[ -][^\W\d_]+){0,3}\.?")
_NAMED_BY_A_LETTER = re.compile(r"\W*(?:(?P<word>[^\W\d]{2,}) \W*)?(?P<letter>[A-Za-z])[$*`).]*")


@dataclass(frozen=True)
class _Option:
    code: str
    is_right: bool
    is_last: bool
    text: Text
    wordings: tuple[str, ...]

    def tags(self, scope: Scope) -> list[str]:
        """How a variant names it. Students can read that, so it must not tell which list it is in.

        With the drawn values mixed in, a friend's tag for the right option is of no use either.
        """
        drawn = json.dumps({name: to_plain(scope.drawn[name]) for name in sorted(scope.drawn)})
        texts = (drawn + " ".join(wording.split()) for wording in self.wordings)
        return [hashlib.sha256(text.encode()).hexdigest()[:12] for text in texts]


class ChoiceForm(Form):
    codes = ("wrong-choice", "partly-right")

    def __init__(self, typed: Asked, names: Names, place: Place) -> None:
        super().__init__(typed, names, place)
        assert typed.choice
        self.choice, self.at = typed.choice, place / "choice"
        self.options = []
        for side, options in (("right", self.choice.right), ("wrong", self.choice.wrong)):
            for position, one in enumerate(options):
                code, at = f"{side}-option-{position + 1}", self.at / side / position
                wordings = (*filter(None, [one.was]), *one.text.values())
                text = Text(one.text, names, at)
                is_last = any(map(_OF_THE_OTHERS.fullmatch, one.text.values()))
                is_last = is_last if one.last is None else one.last
                self.options.append(_Option(code, side == "right", is_last, text, wordings))
                if one.feedback:
                    self.remarks[code] = Text(one.feedback, names, at / "feedback")
        if not self.choice.right:
            raise self.at.fault("no option is right. Add one, such as 'None of these'.")
        multiple = self.choice.multiple
        self.is_multiple = len(self.choice.right) > 1 if multiple is None else multiple
        self.is_all_or_nothing = not self.choice.partial

    @property
    def shown_texts(self) -> list[Text]:
        return [self.ask, *(option.text for option in self.options)]

    def lay_out(self, source: RandomSource, scope: Scope) -> dict[str, Any]:
        right = source.shuffled(one for one in self.options if one.is_right)
        wrong = source.shuffled(one for one in self.options if not one.is_right)
        spare = [*right[1:], *wrong[1:]] if self.is_multiple else wrong[1:]
        count = self.choice.show or len(spare) + 2
        if not wrong:
            raise self.at.fault("list an option under 'wrong', or any answer would be right.")
        if not count - 2 <= len(spare):
            raise (self.at / "show").fault(f"there are only {len(spare) + 2} options to show.")
        if count > MOST_OPTIONS:
            raise self.at.fault(f"a question shows at most {MOST_OPTIONS} options. Add 'show: 5'.")
        shown = source.shuffled([right[0], wrong[0], *source.sample(spare, count - 2)])
        shown = _in_place(shown, scope)
        return {"order": [one.tags(scope)[0] for one in shown], "several": self.is_multiple}

    def _shown(self, case: Case) -> dict[str, _Option]:
        by_tag = {tag: option for option in self.options for tag in option.tags(case.scope)}
        if not case.layout or not by_tag.keys() >= set(case.layout["order"]):
            raise self.at.fault(
                "an option that was issued is gone or reworded. Put it back. To mend its wording, "
                "write it as {text: NEW WORDING, was: OLD WORDING}."
            )
        return dict(
            zip(ascii_lowercase, map(by_tag.__getitem__, case.layout["order"]), strict=False)
        )

    def _right(self, case: Case) -> list[str]:
        return [letter for letter, option in self._shown(case).items() if option.is_right]

    def field(self, name: str, case: Case, *, optional: bool) -> Field:
        options = tuple(self._shown(case))
        several = case.layout["several"]
        texts = (
            (self.option_text(case, letter, language), letter)
            for letter in options
            for language in LANGUAGES
        )
        words = tuple(dict.fromkeys(pair for pair in texts if _FEW_WORDS.fullmatch(pair[0])))
        return Field(
            name, "letters", optional=optional, options=options, several=several, synonyms=words
        )

    def _listed(self, case: Case, letters: Collection[str], language: str) -> str:
        shown = self._shown(case)
        texts = {letter: shown[letter].text.filled(case.scope, language) for letter in letters}
        lines = (f"- **{letter})** {text}".replace("\n", "\n  ") for letter, text in texts.items())
        return "\n".join(lines)

    def instructions(self, case: Case, language: str) -> str:
        options = self._listed(case, self._shown(case), language)
        how = "tick partly" if self.choice.partial else "tick all"
        return f"{options}\n\n*{say(how if case.layout['several'] else 'tick one', language)}*"

    def answer(self, case: Case) -> str:
        return " ".join(self._right(case)[: None if case.layout["several"] else 1])

    def shown_answer(self, case: Case, language: str) -> str:
        return "\n\n" + self._listed(case, self._right(case), language)

    def judge(self, case: Case, given: str) -> Verdict:
        shown, ticked, right = self._shown(case), set(given.split()), set(self._right(case))
        # Several are right in a single choice only after its key was mended.
        score = Fraction(ticked == right if case.layout["several"] else ticked <= right)
        if not score and self.choice.partial and case.layout["several"]:
            lost = Fraction(len(ticked - right), len(shown) - len(right) or 1)
            score = max(Fraction(0), Fraction(len(ticked & right), len(right)) - lost)
        codes = [] if score == 1 else ["partly-right" if score else "wrong-choice"]
        findings = [Finding(code, {}) for code in codes]
        for letter in sorted(ticked):
            if shown[letter].code in self.remarks:
                findings.append(Finding(shown[letter].code, {"letter": letter}))
        verdict = Verdict(score, tuple(findings))
        slips = ticked ^ right if case.layout["several"] else ticked - right
        for letter in sorted(slips):
            facts = {"letter": letter, "is_ticked": letter in ticked}
            verdict = verdict.because("wrong-choice", shown[letter].code, **facts)
        return verdict

    def option_text(self, case: Case, letter: str, language: str) -> str:
        return self._shown(case)[letter].text.filled(case.scope, language)

    def check(self, case: Case) -> None:
        is_whole_list = not self.choice.show and self.choice.multiple is not False
        count = len(self._shown(case))
        if count != (len(self.options) if is_whole_list else self.choice.show or count):
            raise self.at.fault(f"the issued variants show {count} options. Undo that edit.")
        if not self._right(case):
            raise self.at.fault(
                "an issued variant would have no right option. To drop it, set its points to 0."
            )

    def flaws(self, case: Case) -> Iterator[tuple[Place, str]]:
        for language in LANGUAGES:
            seen: dict[object, str] = {}
            for option in self.options:
                text = option.text.filled(case.scope, language)
                if (meaning := _meaning(text)) in seen:
                    occasion = case.scope.occasion if option.text.rules or meaning != text else ""
                    yield (
                        option.text.place,
                        f"{occasion}the options {quoted(seen[meaning])} and {quoted(text)} are "
                        "equal. Change one, or rule that draw out with 'where'.",
                    )
                seen[meaning] = text
        if case.layout["several"] and len(self._right(case)) == len(case.layout["order"]):
            yield self.at, "all options are right, so ticking all earns the marks."

    def doubts(self, cases: Sequence[Case]) -> Iterator[tuple[Place, str]]:
        redraw = "Only 'assign --redraw' changes that, before anyone has the sheet."
        orders = ((list(self._shown(case).values()), case.scope) for case in cases)
        if any(order != _in_place(order, scope) for order, scope in orders):
            yield self.at, f"the issued variants keep their order of options. {redraw}"
        if any(self.choice.multiple not in (None, case.layout["several"]) for case in cases):
            yield self.at / "multiple", f"the issued variants keep their way of ticking. {redraw}"


def _in_place(options: list[_Option], scope: Scope) -> list[_Option]:
    """An option such as `C` or `Point C` stands at c), since that is how students will name it."""
    rest = sorted(options, key=lambda option: option.is_last)
    texts = ((one, one.text.filled(scope, language)) for language in LANGUAGES for one in options)
    found = [(one, name) for one, text in texts if (name := _NAMED_BY_A_LETTER.fullmatch(text))]
    fixed: dict[int, _Option] = {}
    for option, name in sorted(found, key=lambda pair: (bool(pair[1]["word"]), pair[1][0])):
        position = ascii_lowercase.index(name["letter"].lower())
        if position < len(options) and position not in fixed and option in rest:
            fixed[position] = option
            rest.remove(option)
    return [fixed.get(position) or rest.pop(0) for position in range(len(options))]


def _meaning(text: str) -> object:
    """`$0.5$` and `1/2` are the same option."""
    with suppress(UnreadableError):
        if re.search("[0-9]", text) and len(text) < 100:
            return parse_expression(text.replace("$", ""), key=True).evaluate()
    return re.sub(r"[\s$]", "", text)
