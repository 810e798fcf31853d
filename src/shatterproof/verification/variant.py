"""The checks on one variant. Each yields a sentence for every fault that it finds."""

import dataclasses
import json
import keyword
import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Any

from shatterproof.answers.reader import Reading
from shatterproof.core.exercise import Mistake
from shatterproof.core.models import RESERVED_NAMES
from shatterproof.core.result import Result
from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES
from shatterproof.rendering.markdown import markdown_faults
from shatterproof.verification import probes

Faults = Iterator[str]


@dataclasses.dataclass
class Seen:
    """What the variants of an exercise have in common, and so is worked out once."""

    typeset_codes: set[str] = dataclasses.field(default_factory=set)
    fields: dict[object, int] = dataclasses.field(default_factory=dict)
    """A number for each list of fields, which is quicker to look up."""
    readings: dict[object, Reading] = dataclasses.field(default_factory=dict)
    """By fields and answer. Reading knows nothing else of a variant."""
    spellings: set[object] = dataclasses.field(default_factory=set)
    """The fields and the forms of entries, such as -99/9, that were read as typed text."""


class VariantChecks:
    """With `deep`, the statement is also typeset and drawn, which takes most of the time."""

    def __init__(self, task: Task, seen: Seen, *, deep: bool) -> None:
        self.task = task
        self.deep = deep
        self._seen = seen
        self._fields = seen.fields.setdefault(task.fields, len(seen.fields))
        self._results: dict[str, Result] = {}

    @cached_property
    def solved(self) -> dict[str, Any]:
        return self.task.solution()

    def grade(self, answer: object) -> Result:
        key = repr(answer)
        if key not in self._results:
            readings = self._seen.readings
            if (self._fields, key) not in readings:
                readings[self._fields, key] = self.task.read(answer)
            self._results[key] = self.task.judge(readings[self._fields, key])
        return self._results[key]

    def solution(self) -> Faults:
        solution = json.loads(json.dumps(self.solved, allow_nan=False))
        forms = {"the solution": solution}
        if self.grade(solution).status == "correct":
            values = self.grade(solution).reading.values
            typed = {name: probes.typed(value) for name, value in solution.items()}
            # The same values get the same verdict, so it is enough to read them.
            if self._is_new_spelling(typed) and self.task.read(typed).values != values:
                forms["the solution, typed as text,"] = typed
            rounded = {
                field.name: probes.rounded(field, values[field.name])
                for field in self.task.fields
                if field.name in values
            }
            if rounded != values:
                forms["the solution, rounded as allowed,"] = rounded
        for form, answer in forms.items():
            if self.grade(answer).status != "correct":
                yield f"{form} is marked {_described(self.grade(answer))}"
        yield from self._feedback(self.grade(solution))

    def _is_new_spelling(self, typed: dict[str, str]) -> bool:
        spellings = {
            (self._fields, name, text.count(","), entry)
            for name, text in typed.items()
            for entry in re.sub("[1-9]", "9", text).split(", ")
        }
        is_new = not spellings <= self._seen.spellings
        self._seen.spellings |= spellings
        return is_new

    def mistake(self, mistake: Mistake[Any], applied: Counter[Mistake[Any]]) -> Faults:
        answer = mistake.answer(self.task.model)
        if answer is None:
            return
        applied[mistake] += 1
        result = self.grade(answer)
        if result.score == 1:
            yield f"the mistake '{mistake.code}' earns full marks"
        elif mistake.code not in result.codes or result.score is None:
            yield f"the mistake '{mistake.code}' is marked {_described(result)}"
        yield from self._feedback(result)

    def judged(self, name: str, answer: object, *, extreme: bool = False) -> Faults:
        """Any answer must get a mark, and a reason if marks are withheld."""
        result = self.grade(answer)
        if result.score is None:
            yield f"the answer with {name} is marked {_described(result)}"
        elif not result.codes:
            yield f"the answer with {name} loses marks without any feedback"
        yield from self._feedback(result, extreme=extreme)

    def unreadable(self) -> Faults:
        for name, answer in probes.junk(self.task.fields).items():
            result = self.task.grade(answer)
            if result.status != "invalid" or result.score != 0:
                yield f"junk ({name}) is marked {_described(result)}"
        for blank in (None, {}, {field.name: " " for field in self.task.fields}):
            if self.grade(blank).status != "missing":
                yield f"a blank answer is marked {_described(self.grade(blank))}"

    def texts(self) -> Faults:
        task = self.task
        for language in LANGUAGES:
            texts = [task.statement(language), task.worked_solution(language)]
            texts += task.hints(language)
            for field in task.fields:
                texts.append(task.field_label(field.name, language))
                texts += [task.option_label(field.name, one, language) for one in field.options]
            if task.exercise.function:
                texts.append(task.text("function", language))
            if not all(texts) or not task.exercise.title(language):
                yield f"one of the {language} texts is empty"
            if self.deep:
                yield from _typesetting("\n\n".join(texts), f"the {language} texts")
        task.figure() if self.deep else task.plane()

    def storage(self) -> Faults:
        stored = json.loads(json.dumps(self.task.instance, allow_nan=False))
        exercise = self.task.exercise
        if self.deep:
            exercise.from_instance(stored)
        if exercise.restore(stored).model != self.task.model:
            yield "the instance changes when it is stored as JSON and loaded again"

    def declarations(self) -> Faults:
        exercise = self.task.exercise
        english, german = (exercise.texts.sections(language).keys() for language in LANGUAGES)
        for section in sorted(english ^ german):
            yield f"the section '@@ {section}' exists in one language only"
        given = exercise.instance.model_fields
        for name in RESERVED_NAMES:
            if name in given:
                yield f"notebooks need the name `{name}` themselves, so rename that instance field"
        names = [field.name for field in self.task.fields]
        if len({name.casefold() for name in names}) < len(names):
            yield "two answer fields have the same name, ignoring case"
        if exercise.function:
            names.append(exercise.function.name)
            for name in exercise.function.parameters:
                if name not in given:
                    yield f"the function's parameter `{name}` is no field of the instance"
        for name in names:
            if not name.isidentifier() or keyword.iskeyword(name):
                yield f"`{name}` cannot be written as a name in Python"

    def closed_form(self) -> Faults:
        weights = self.task.exercise.closed_form
        if weights is None:
            return
        if weights.keys() != {field.name for field in self.task.fields}:
            yield "closed_form must give a weight to each answer field, and to nothing else"
            return
        values = self.grade(self.solved).reading.values
        for field in self.task.fields:
            right = values[field.name]
            tolerance = self.task.exercise.tolerances.get(field.name)
            wrong = (
                right + 2 * tolerance.margin(right) + 1
                if tolerance
                else probes.spoiled(field, right)
            )
            result = self.grade({**values, field.name: wrong})
            promised = 1 - Fraction(weights[field.name], sum(weights.values()))
            if result.verdict.score != promised:
                yield (
                    f"by closed_form a wrong `{field.name}` leaves {float(promised):.0%}, "
                    f"but it is marked {_described(result)}"
                )

    def _feedback(self, result: Result, *, extreme: bool = False) -> Faults:
        """Always worded, but typeset and drawn only for a new code or for extreme numbers."""
        typeset = extreme or not self._seen.typeset_codes.issuperset(result.codes)
        self._seen.typeset_codes.update(result.codes)
        for language in LANGUAGES:
            text = result.feedback(language)
            if result.codes and not text:
                yield f"the {language} feedback for {', '.join(result.codes)} is empty"
            if typeset:
                yield from _typesetting(text, f"the {language} feedback")
        result.figure() if typeset else self.task.plane(result.reading.values)


def _typesetting(text: str, place: str) -> Faults:
    for fault in markdown_faults(text):
        yield f"in {place}: {fault}"


def _described(result: Result) -> str:
    causes = [problem.message() for problem in result.reading.problems]
    causes += [
        finding.facts["error"] if finding.code == "grader-error" else finding.code
        for finding in result.verdict.findings
    ]
    share = f" at {result.score:.0%}" if result.score else ""
    return f"{result.status}{share} ({'; '.join(causes) or 'no reason given'})"
