"""Binds a question with a number, a formula, a choice or parts as an exercise."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from pydantic import ConfigDict

from shatterproof.core.exercise import Exercise, Mistake
from shatterproof.core.models import Instance, Settings
from shatterproof.core.randomness import RandomSource
from shatterproof.core.task import Task
from shatterproof.errors import ShatterproofError
from shatterproof.own.draws import surveyed
from shatterproof.own.forms.form import Slip
from shatterproof.own.question import Part, Question
from shatterproof.own.variant import Variant
from shatterproof.own.wording import say, texts_of

SURVEYED_DRAWS = 600
SURVEYED_SLOW_DRAWS = 60
_FOLLOWING = ("correct", "follow-through", "no-follow-through")


class NoSettings(Settings):
    pass


class Given(Instance):
    """The drawn values under their names. Keys and values under `let` are never stored."""

    model_config = ConfigDict(extra="allow")

    @cached_property
    def _variant(self) -> Variant:
        return Variant(self._question(), self.model_extra or {})

    def _question(self) -> Question:
        raise NotImplementedError

    def check(self) -> None:
        self._variant.check()
        for place, flaw in self._variant.flaws():
            raise place.fault(flaw)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class OwnExercise(Exercise[Given, NoSettings]):
    question: Question

    def check_drawn(self, tasks: Sequence[Task]) -> None:
        question, source = self.question, RandomSource("survey")
        is_slow = question.computed or any(part.form.is_slow for part in question.parts)
        draws = surveyed(question.draws, SURVEYED_SLOW_DRAWS if is_slow else SURVEYED_DRAWS)
        others = [question.laid_out(values, source) for values in draws if question.allows(values)]
        instances = [*(task.instance for task in tasks), *others]
        models = list(map(self.instance.model_validate, instances))
        for model in models:
            model.check()
        self._warn_of_doubts(models)
        scope = _variant(tasks[0].model).scope
        for text in question.texts:
            text.check_typesetting(scope)
        for computed in question.computed.values():
            computed.check_repeatable(scope)
        for name in question.unshown():
            (question.place / "draw" / name).warn(
                f"students can read '{name}' in their notebook, although the question does not "
                "show it. If it is part of your working, move it from 'draw' to 'let'."
            )

    def check_alone(self, settings: Mapping[str, object]) -> None:
        self.check_drawn([self.generate()])

    def check_issued(self, tasks: Iterable[Task]) -> None:
        """A flaw is only warned of: marks are better with a mended key than without."""
        flaws: dict[object, Any] = {}
        models = [task.model for task in tasks]
        for model in models:
            _variant(model).check()
            for place, flaw in _variant(model).flaws():
                flaws.setdefault(place.keys, partial(place.warn, flaw))
        for warn in flaws.values():
            warn()
        self._warn_of_doubts(models)

    def _warn_of_doubts(self, models: Sequence[Instance]) -> None:
        for part in self.question.parts:
            for place, doubt in part.form.doubts([_variant(one).cases[part] for one in models]):
                place.warn(doubt)


def _variant(instance: Any) -> Variant:
    found: Variant = instance._variant
    return found


def bind(question: Question, name: str, topic: str, points: float | None) -> OwnExercise:
    """With the question's `points`, each part shows its own. Without, it shows its share."""

    class OwnGiven(Given):
        def _question(self) -> Question:
            return question

    def mistake(part: Part, slip: Slip) -> Mistake[Given]:
        code = f"{part.field}-{slip.code}" if question.has_parts else slip.code
        return Mistake(code, lambda given: given._variant.slipped(part, slip))

    parts, typed = question.parts, question.typed
    counted = [part for part in parts if part.weight]
    is_closed = counted == parts and _is_closed(question)
    scale = math.lcm(*(part.weight.denominator for part in parts))
    return OwnExercise(
        question=question,
        name=name,
        topic=topic,
        texts=texts_of(typed.title, typed.form, partial(_sections, question, points)),
        instance=OwnGiven,
        settings=NoSettings,
        generator=lambda source, settings: OwnGiven.model_validate(question.draw(source)),
        fields=lambda given: given._variant.fields(),
        solver=lambda given: given._variant.solution(),
        grader=lambda given, /, **values: given._variant.grade(values),
        mistakes=[mistake(p, slip) for p in counted for slip in p.form.slips if slip.credit < 1],
        facts=lambda given: {"variant": given._variant},
        closed_form={p.field: int(p.weight * scale) for p in parts} if is_closed else None,
        tolerances={part.field: part.form.tolerance for part in parts if part.form.tolerance},
        practice=typed.practice,
    )


def _is_closed(question: Question) -> bool:
    """Whether each part is one number or choice, which is marked all or nothing, by itself."""
    if not all(
        p.form.is_all_or_nothing and not question.earlier_parts_in(p) for p in question.parts
    ):
        return False
    try:
        fields = Variant(question, question.draw(RandomSource("shape"))).fields()
    except ShatterproofError:  # The checks will report it.
        return False
    return not any(field.shape or field.infinite for field in fields)


def _sections(question: Question, points: float | None, language: str) -> dict[str, str]:
    """Templates that only call the variant, so that no word of the author's is run as one."""
    sections = {
        "statement": f"<< variant.statement('{language}', {points}) >>",
        "solution": f"<< variant.worked_solution('{language}') >>",
    }
    if question.has_parts:
        sections["feedback part-missing"] = "**(<< field >>)** <% include 'feedback missing' %>"
        sections["feedback unreadable-part"] = "**(<< field >>)** << problem >>"
    else:
        sections["feedback unreadable-part"] = "<< problem >>"
    for at in range(len(question.hints)):
        sections[f"hint {at + 1}"] = f"<< variant.hint({at}, '{language}') >>"
    for at, part in enumerate(question.parts):
        letter = "" if part.form.slips else "**<< letter >>)** "
        said = {
            code: f"{letter}<< variant.remark({at}, '{code}', '{language}') >>"
            for code in part.form.remarks
        }
        if question.has_parts:
            said |= {c: f"<% include 'feedback {c}' %>" for c in (*part.form.codes, *_FOLLOWING)}
            said = {f"{part.field}-{code}": f"**({part.field})** {said[code]}" for code in said}
        sections |= {f"feedback {code}": text for code, text in said.items()}
        lead = f"{part.field}-" if question.has_parts else ""
        slip = f"<< variant.slip_in_choice({at}, letter, is_ticked, '{language}') >>"
        sections[f"cause {lead}wrong-choice"] = slip
        label = f"({part.field})" if question.has_parts else say("answer", language)
        sections[f"field {part.field}"] = label
    return sections
