"""A sheet as its instructor writes it."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, SerializeAsAny, field_validator, model_validator

from shatterproof import exercises
from shatterproof.core.documents import (
    KeyFaultError,
    Language,
    Typed,
    Wording,
    in_language,
    read_document,
)
from shatterproof.errors import ShatterproofError
from shatterproof.files.yaml_files import Document
from shatterproof.questions.base import Entry, Question
from shatterproof.questions.kinds import read_entry
from shatterproof.questions.rubrics import Rubric
from shatterproof.times import parse_moment

READY_SHEETS = Path(exercises.__file__).with_name("sheets")


class Sheet(Typed):
    name: str
    title: Wording | None = None
    due: str | None = None
    solutions: str | None = None
    """When feedback starts to show them, or `never`. By default, after the last deadline."""
    language: Language | None = None
    run: Literal["when-needed", "always"] = "when-needed"
    """Whether a notebook is run even if its saved answers are current."""
    exam: bool = False
    """It is written on paper. Nothing is released, and only `solutions` lets out its key."""
    duration: Wording | None = None
    """For an exam's cover: minutes, or words such as `2 hours`."""
    variants: int = Field(256, ge=1, le=10_000)
    questions: tuple[Annotated[SerializeAsAny[Entry], BeforeValidator(read_entry)], ...]

    @field_validator("due")
    @classmethod
    def _is_a_time(cls, due: str | None) -> str | None:
        if due is not None:
            parse_moment(due, UTC)
        return due

    @field_validator("solutions")
    @classmethod
    def _is_a_time_or_never(cls, text: str | None) -> str | None:
        return "never" if text and text.casefold() == "never" else cls._is_a_time(text)

    @field_validator("duration")
    @classmethod
    def _is_a_length_of_time(cls, duration: dict[str, str] | None) -> dict[str, str] | None:
        for text in (duration or {}).values():
            is_minutes = text.isdecimal() and 5 <= float(text) <= 24 * 60
            if not (is_minutes or any(map(str.isalpha, text))):
                raise ValueError(f"give minutes, such as 90, or add a unit to '{text}'")
        return duration

    @field_validator("questions")
    @classmethod
    def _distinct_ids(cls, questions: tuple[Entry, ...]) -> tuple[Entry, ...]:
        ids = [question.id.casefold() for question in questions if question.id]
        if not ids:
            raise ValueError("a sheet needs at least one question")
        if repeated := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f"the id '{repeated[0]}' is used twice")
        return questions

    @model_validator(mode="after")
    def _fits_on_paper(self) -> Self:
        for question in self.marked if self.exam else ():
            if question.why_no_values and not question.is_prose:
                raise KeyFaultError(
                    "questions",
                    f"{question.id} asks for a function, but an exam is written on paper. "
                    "Ask for values, or make it a 'written' question",
                    self.questions.index(question),
                )
        return self

    @property
    def marked(self) -> tuple[Question, ...]:
        """The questions without the text between them."""
        return tuple(question for question in self.questions if isinstance(question, Question))

    @property
    def points(self) -> dict[str, float]:
        return {question.id: question.points for question in self.marked}

    @property
    def max_score(self) -> float:
        return round(sum(question.points for question in self.marked if not question.bonus), 6)

    @property
    def rubrics(self) -> dict[str, Rubric]:
        return {question.id: question.marking_scheme() for question in self.marked}

    def deadline(self, zone: ZoneInfo) -> datetime | None:
        return parse_moment(self.due, zone) if self.due else None

    def title_in(self, language: str) -> str:
        return in_language(self.title, language) if self.title else self.name


def read_sheet(path: Path) -> tuple[Sheet, Document]:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", path.stem):
        raise ShatterproofError(f"{path}: name a sheet with letters, digits, - and _ only.")
    return read_document(path, Sheet, name=path.stem)


def sheet_files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted([*folder.glob("*.yml"), *folder.glob("*.yaml")])}
