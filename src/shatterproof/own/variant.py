"""One draw of a question: its texts, its solution, and the judging of an answer to it."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from shatterproof.answers.expressions import Expression
from shatterproof.answers.fields import Field
from shatterproof.core.verdict import Finding, Verdict
from shatterproof.errors import ShatterproofError
from shatterproof.own.following import is_trivial
from shatterproof.own.forms.choice import ChoiceForm
from shatterproof.own.forms.form import Case, Slip
from shatterproof.own.places import Place
from shatterproof.own.question import LAYOUTS, Part, Question
from shatterproof.own.values import to_plain
from shatterproof.own.wording import say


class Variant:
    def __init__(self, question: Question, instance: Mapping[str, Any]) -> None:
        self.question = question
        self.scope = question.scope(instance)
        layouts = instance.get(LAYOUTS, {})
        self.cases = {part: Case(self.scope, layouts.get(part.field)) for part in question.parts}

    def fields(self) -> list[Field]:
        optional = len(self.cases) > 1
        return [p.form.field(p.field, case, optional=optional) for p, case in self.cases.items()]

    def solution(self) -> dict[str, Any]:
        return {part.field: part.form.answer(case) for part, case in self.cases.items()}

    def slipped(self, part: Part, slip: Slip) -> dict[str, Any] | None:
        value = part.form.slipped(slip, self.scope)
        typed = str(value) if isinstance(value, Expression) else to_plain(value)
        return None if value is None else {**self.solution(), part.field: typed}

    # Texts

    def statement(self, language: str, points: float | None) -> str:
        question = self.question
        blocks = (
            [question.introduction.filled(self.scope, language)] if question.introduction else []
        )
        total = sum(part.weight for part in self.cases)
        advice = [part.form.instructions(case, language) for part, case in self.cases.items()]
        is_shared = len(advice) > 1 and len(set(advice)) == 1 and "\n" not in advice[0]
        for part, instructions in zip(self.cases, advice, strict=True):
            ask = part.form.ask.filled(self.scope, language)
            if question.has_parts:
                share = float(part.weight / total)
                worth = f"({share:.0%})"
                if points is not None:
                    worth = say("points", language, points=round(share * points, 6))
                ask = _led_by(f"**({part.field})** {worth}", ask)
            blocks += [ask] if is_shared else [ask, instructions]
        if is_shared:
            blocks.append(f"*{say('each part', language)}* {advice[0]}")
        return self._in_authors_letters("\n\n".join(blocks), language)

    def worked_solution(self, language: str) -> str:
        blocks = []
        for part, case in self.cases.items():
            form = part.form
            answer = f"{say('answer', language)}: {form.shown_answer(case, language)}"
            text = f"{form.solution.filled(self.scope, language)}\n\n" if form.solution else ""
            lead = f"**({part.field})**" if self.question.has_parts else ""
            blocks.append(_led_by(lead, text + answer))
        if self.question.conclusion:
            blocks.append(self.question.conclusion.filled(self.scope, language))
        return self._in_authors_letters("\n\n".join(blocks), language)

    def _in_authors_letters(self, text: str, language: str) -> str:
        """A Greek letter with two shapes takes the one that the author typed."""
        if not re.search(r"\\(?:varepsilon|phi)", text):
            return text
        typed = " ".join(one.filled(self.scope, language) for one in self.question.texts)
        for ours, other in ((r"\varepsilon", r"\epsilon"), (r"\phi", r"\varphi")):
            if other in typed and ours not in typed:
                text = text.replace(ours, other)
        return text

    def hint(self, position: int, language: str) -> str:
        return self.question.hints[position].filled(self.scope, language)

    def remark(self, position: int, code: str, language: str) -> str:
        return self.question.parts[position].form.remarks[code].filled(self.scope, language)

    def slip_in_choice(self, position: int, letter: str, is_ticked: bool, language: str) -> str:
        part = self.question.parts[position]
        assert isinstance(part.form, ChoiceForm)
        option = part.form.option_text(self.cases[part], letter, language)
        return f"{say('wrongly ticked' if is_ticked else 'wrongly left', language)} {option}"

    # Judging

    def grade(self, given: Mapping[str, Any]) -> Verdict:
        verdicts = {part: self._graded(part, given) for part in self.cases if part.weight}
        if not self.question.has_parts:
            return verdicts[self.question.parts[0]]
        is_perfect = all(verdict.score == 1 for verdict in verdicts.values())
        labelled = []
        for part, verdict in verdicts.items():
            if verdict.score == 1 and not verdict.findings and not is_perfect:
                verdict = verdict.noting("correct")
            findings = tuple(
                one if one.blank else Finding(f"{part.field}-{one.code}", one.facts)
                for one in verdict.findings
            )
            causes = tuple(replace(one, code=f"{part.field}-{one.code}") for one in verdict.causes)
            labelled.append((part.weight, Verdict(verdict.score, findings, causes)))
        return Verdict.weighted(*labelled)

    def _graded(self, part: Part, given: Mapping[str, Any]) -> Verdict:
        if given[part.field] is None:
            return Verdict.blank(part.field)
        verdict = part.form.judge(self.cases[part], given[part.field])
        earlier = self.question.earlier_parts_in(part)
        answers = {str(one.name): given[one.field] for one in earlier}
        own = {name: value for name, value in answers.items() if value not in (None, math.inf)}
        if verdict.score == 1 or not own:
            return verdict
        with suppress(ShatterproofError):  # The key may be undefined for the student's values.
            followed = part.form.judge(Case(self.scope.following(own)), given[part.field])
            if followed.score == 1 and is_trivial(part.form, self.scope, own):
                return verdict.noting("no-follow-through")
            if followed.score == 1:
                return followed.noting("follow-through")
            if followed.score is None and verdict.score is not None:
                return followed
        return verdict

    # Checking the author

    def check(self) -> None:
        """Raise unless it can be shown and judged."""
        for part, case in self.cases.items():
            part.form.check(case)
        for text in self.question.texts:
            for rule in text.rules:
                rule.value(self.scope)

    def flaws(self) -> Iterator[tuple[Place, str]]:
        for part, case in self.cases.items():
            yield from part.form.flaws(case)


def _led_by(lead: str, text: str) -> str:
    """A list, a table or displayed maths must start its own line."""
    return (
        f"{lead}\n\n{text}"
        if text.startswith(("- ", "|", "$$", "```"))
        else f"{lead} {text}".strip()
    )
