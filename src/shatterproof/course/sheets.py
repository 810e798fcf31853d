"""A sheet as its instructor writes it."""

import keyword
import re
from datetime import UTC
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from shatterproof.course.documents import Language, Number, Typed, read_document
from shatterproof.errors import ShatterproofError
from shatterproof.exercises import index
from shatterproof.files.storage import load_json
from shatterproof.files.yaml_files import Document
from shatterproof.times import parse_moment

READY_SHEETS = Path(index.__file__).with_name("sheets")
_RESERVED_IDS = ("student", "open_sheet")


def _by_language(value: object) -> object:
    if not isinstance(value, dict):
        return {"en": value}
    given = {language: text for language, text in value.items() if text is not None}
    if not given or not set(value) <= {"en", "de"}:
        raise ValueError("give text, or text under 'en' and 'de'; quote text that holds ': '")
    return given


Wording = Annotated[dict[str, str], BeforeValidator(_by_language)]


def in_language(wording: dict[str, str], language: str) -> str:
    return wording.get(language, next(iter(wording.values())))


class Question(Typed):
    """An exercise, a written question for a TA to mark, or text between questions."""

    id: str = ""
    exercise: str | None = None
    written: Wording | None = None
    text: Wording | None = None
    points: Number = Field(1, ge=0, le=10_000)
    settings: dict[str, Any] = Field(default_factory=dict)
    instance: Any = None
    """The instructor's own data for all students, in place or as the name of a file."""
    mode: Literal["values", "function"] = "values"

    @field_validator("id")
    @classmethod
    def _usable_in_a_notebook(cls, name: str) -> str:
        if name and not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", name):
            raise ValueError(f"'{name}' must be a Python name, such as q1")
        if keyword.iskeyword(name) or name.casefold() in _RESERVED_IDS:
            raise ValueError(f"'{name}' is reserved. Choose another id, such as q1")
        return name

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.exercise, self.written, self.text)) != 1:
            raise ValueError("give exactly one of 'exercise', 'written' and 'text'")
        if self.text is None and not self.id:
            raise ValueError("'id' is missing, such as 'id: q1'")
        if self.text is not None and self.id:
            raise ValueError("'text' takes no id and earns no points. Use 'written' for a question")
        if self.exercise is None and (self.settings or self.instance or self.mode != "values"):
            raise ValueError("only an exercise has 'settings', 'instance' or 'mode'")
        if self.instance is not None and self.settings:
            raise ValueError("give 'settings' to draw variants or 'instance' to fix one, not both")
        return self


class Sheet(Typed):
    name: str
    title: Wording | None = None
    due: str | None = None
    language: Language | None = None
    variants: int = Field(256, ge=1, le=10_000)
    questions: tuple[Question, ...]

    @field_validator("due")
    @classmethod
    def _is_a_time(cls, due: str | None) -> str | None:
        if due is not None:
            parse_moment(due, UTC)
        return due

    @field_validator("questions")
    @classmethod
    def _distinct_ids(cls, questions: tuple[Question, ...]) -> tuple[Question, ...]:
        ids = [question.id.casefold() for question in questions if question.id]
        if not ids:
            raise ValueError("a sheet needs at least one question")
        if repeated := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f"the id '{repeated[0]}' is used twice")
        return questions

    @property
    def marked(self) -> tuple[Question, ...]:
        """The questions without the text between them."""
        return tuple(question for question in self.questions if question.id)

    @property
    def exercise_ids(self) -> list[str]:
        return [question.id for question in self.questions if question.exercise]

    def title_in(self, language: str) -> str:
        return in_language(self.title, language) if self.title else self.name


def read_sheet(path: Path) -> tuple[Sheet, Document]:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", path.stem):
        raise ShatterproofError(f"{path}: name a sheet with letters, digits, - and _ only.")
    return read_document(path, Sheet, name=path.stem)


def sheet_files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted([*folder.glob("*.yml"), *folder.glob("*.yaml")])}


def practice_sheets(course: Path | None) -> list[Sheet]:
    """A course's assigned sheets without their own instances, or else the ready ones."""
    issued = sorted(course.glob("issued/*.json")) if course else []
    sheets = [Sheet.model_validate(load_json(path)["sheet"]) for path in issued]
    return sheets or [read_sheet(path)[0] for path in sheet_files(READY_SHEETS).values()]
