"""One draw of a question: its texts, its solution, and the judging of an answer to it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from shatterproof.answers.expressions import Expression
from shatterproof.answers.fields import Field
from shatterproof.core.verdict import Finding, Verdict
from shatterproof.errors import ShatterproofError
from shatterproof.own.forms.form import Case, Slip
from shatterproof.own.places import Place
from shatterproof.own.question import LAYOUTS, Part, Question
from shatterproof.own.values import Value, entries_of, to_plain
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
        for part, case in self.cases.items():
            ask = part.form.ask.filled(self.scope, language)
            if question.has_parts:
                share = float(part.weight / total)
                worth = f"({share:.0%})"
                if points is not None:
                    worth = say("points", language, points=round(share * points, 6))
                ask = _led_by(f"**({part.field})** {worth}", ask)
            blocks += [ask, part.form.instructions(case, language)]
        return "\n\n".join(blocks)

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
        return "\n\n".join(blocks)

    def hint(self, position: int, language: str) -> str:
        return self.question.hints[position].filled(self.scope, language)

    def remark(self, position: int, code: str, language: str) -> str:
        return self.question.parts[position].form.remarks[code].filled(self.scope, language)

    # Judging

    def grade(self, given: Mapping[str, Any]) -> Verdict:
        verdicts = {part: self._graded(part, given) for part in self.cases}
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
            labelled.append((part.weight, replace(verdict, findings=findings)))
        return Verdict.weighted(*labelled)

    def _graded(self, part: Part, given: Mapping[str, Any]) -> Verdict:
        if given[part.field] is None:
            return Verdict.blank(part.field)
        verdict = part.form.judge(self.cases[part], given[part.field])
        earlier = self.question.earlier_parts_in(part)
        own = {str(one.name): given[one.field] for one in earlier if given[one.field] is not None}
        if verdict.score == 1 or not own:
            return verdict
        with suppress(ShatterproofError):  # The key may be undefined for the student's values.
            followed = part.form.judge(Case(self.scope.following(own)), given[part.field])
            if followed.score == 1 and self._is_trivial(part, own):
                return verdict.noting("no-follow-through")
            if followed.score == 1:
                return followed.noting("follow-through")
            if followed.score is None and verdict.score is not None:
                return followed
        return verdict

    def _is_trivial(self, part: Part, own: Mapping[str, Value]) -> bool:
        """Whether, from these earlier answers, the part can be had without working it out."""
        assert part.form.key
        key = part.form.key
        followed, right = key.value(self.scope.following(own)), key.value(self.scope)
        wrong = {name: value for name, value in own.items() if value != self.scope[name]}
        if any(_has_lost_its_variables(value, self.scope[name]) for name, value in wrong.items()):
            return True
        if _has_lost_its_variables(followed, right) or not any(entries_of(followed)):
            return True
        numbers = {name: v for name, v in wrong.items() if not isinstance(v, Expression)}
        if any(not any(entries_of(value)) for value in numbers.values()):
            return True
        is_at_hand = followed in (1, -1, *own.values(), *self.scope.drawn.values())
        if is_at_hand and any(set(entries_of(value)) <= {1, -1} for value in numbers.values()):
            return True
        # Past a cap such as min(1, …), any large number gives the same.
        with suppress(ShatterproofError):
            larger = {**own, **{name: _scaled(value, 1000) for name, value in numbers.items()}}
            is_capped = bool(numbers) and key.value(self.scope.following(larger)) == followed
            return is_capped and not isinstance(next(iter(numbers.values())), tuple)
        return False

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


def _has_lost_its_variables(value: Value, right: Value) -> bool:
    return isinstance(value, Expression) and not value.names and bool(right.names)


def _scaled(value: Value, factor: int) -> Value:
    if isinstance(value, Fraction):
        return value * factor
    return tuple(_scaled(entry, factor) for entry in value)
