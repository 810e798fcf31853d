"""One variant of an exercise: its statement, its solution, and the grading of an answer to it."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from shatterproof.answers.fields import Field
from shatterproof.answers.plain import plain_data
from shatterproof.answers.reader import Reading, read_answer
from shatterproof.core.models import Instance
from shatterproof.core.result import Result
from shatterproof.core.verdict import Verdict
from shatterproof.rendering.figures import Plane

if TYPE_CHECKING:
    from shatterproof.core.exercise import AnyExercise


class Task:
    def __init__(self, exercise: "AnyExercise", model: Instance) -> None:
        self.exercise = exercise
        self.model = model

    def __repr__(self) -> str:
        return f"<Task of {self.exercise.name}>"

    @property
    def instance(self) -> dict[str, Any]:
        """What the student is given, as JSON-ready data."""
        return self.model.model_dump(mode="json", exclude_none=True)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return tuple(self.exercise.fields(self.model))

    def solution(self) -> dict[str, Any]:
        """JSON-ready answers that earn full marks."""
        answers: dict[str, Any] = plain_data(self._solved)
        return {name: value for name, value in answers.items() if value is not None}

    def statement(self, language: str = "en") -> str:
        """Markdown with $maths$."""
        return self.text("statement", language)

    def statement_with_options(self, language: str = "en") -> str:
        """For where no input shows a choice's options: adds those that the statement leaves out."""
        blocks = [statement := self.statement(language)]
        for field in self.fields:
            labels = {one: self.option_label(field.name, one, language) for one in field.options}
            if not all(_mentions(statement, *option) for option in labels.items()):
                lines = (
                    f"- `{option}`" + ("" if label == option else f": {label}")
                    for option, label in labels.items()
                )
                blocks += [f"{self.field_label(field.name, language)}:", "\n".join(lines)]
        return "\n\n".join(blocks)

    def hints(self, language: str = "en") -> list[str]:
        sections = self.exercise.texts.sections(language)
        return [self.text(name, language) for name in sections if name.startswith("hint ")]

    def worked_solution(self, language: str = "en") -> str:
        working = self.exercise.working(self.model)
        return self.text("solution", language, {"solution": self._solved, **working})

    def field_label(self, field: str, language: str = "en") -> str:
        """What to write beside an input, as one line of Markdown."""
        if f"field {field}" not in self.exercise.texts.sections(language):
            return f"`{field}`"
        return self.text(f"field {field}", language)

    def option_label(self, field: str, option: str, language: str = "en") -> str:
        """What one of a choice field's options stands for, as one line of Markdown."""
        if f"option {field}" not in self.exercise.texts.sections(language):
            return option
        return self.text(f"option {field}", language, {"option": option})

    def text(self, section: str, language: str, facts: Mapping[str, Any] | None = None) -> str:
        return self.exercise.texts.render(section, language, {**self._facts, **(facts or {})})

    def plane(self, values: Mapping[str, Any] | None = None) -> Plane | None:
        """The figure as data: the statement's, or one that shows an answer's values."""
        figure = self.exercise.figure
        return figure(self.model, values or {}) if figure else None

    def figure(self) -> str | None:
        """The statement's figure as SVG, if it has one."""
        from shatterproof.rendering.svg import plane_svg

        plane = self.plane()
        return None if plane is None else plane_svg(plane)

    def read(self, answers: object) -> Reading:
        return read_answer(self.fields, answers)

    def grade(self, answers: object) -> Result:
        """Judge an answer. Nothing that a student can send makes this raise."""
        return self.judge(self.read(answers))

    def judge(self, reading: Reading) -> Result:
        needed = {field.name for field in self.fields if not field.optional}
        if not reading.values or not needed <= reading.values.keys():
            return Result(self, reading, Verdict(Fraction(0)))
        values = {field.name: reading.values.get(field.name) for field in self.fields}
        try:
            verdict = self.exercise.grader(self.model, **values)
            if verdict.score is not None and not 0 <= verdict.score <= 1:
                raise ValueError(f"the score {verdict.score} is outside [0, 1]")
        except Exception as error:  # Our failure is never the student's zero.
            verdict = Verdict.review("grader-error", error=f"{type(error).__name__}: {error}")
        return Result(self, reading, verdict)

    def _repr_markdown_(self) -> str:
        from shatterproof.rendering.svg import with_figure

        heading = f"**{self.exercise.title()}**"
        return with_figure(f"{heading}\n\n{self.statement_with_options()}", self.figure())

    @cached_property
    def _solved(self) -> Mapping[str, Any]:
        return self.exercise.solver(self.model)

    @cached_property
    def _facts(self) -> dict[str, Any]:
        return {**dict(self.model), **self.exercise.facts(self.model)}


def _mentions(statement: str, option: str, label: str) -> bool:
    """Whether it is set off as code, in bold or in brackets, or stands with its label."""
    if re.search(rf"[`*(]{re.escape(option)}[`*)]", statement):
        return True
    return label != option and label in statement and option in statement
