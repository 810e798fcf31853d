"""What the rest of the code may ask of an entry on a sheet, whatever its kind."""

import keyword
import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import pydantic

from shatterproof.answers.fields import Field
from shatterproof.core.documents import Number, Typed
from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.notebooks.cells import SheetCell
from shatterproof.own.places import Where
from shatterproof.questions.given import Given, Identity, QuestionRecord
from shatterproof.questions.pools import Drawing, Drawn, Pool
from shatterproof.questions.rubrics import Rubric
from shatterproof.questions.wording import say
from shatterproof.rendering.figures import Plane
from shatterproof.rendering.svg import plane_svg

_RESERVED_IDS = ("student", "open_sheet")


@dataclass(frozen=True)
class Posed:
    """An entry as one student is given it, in the notebook, on paper or in their feedback."""

    title: str
    statement: str
    """Markdown."""
    plane: Plane | None = None
    fields: tuple[Field, ...] = ()
    """The values that are asked for."""
    parameters: tuple[str, ...] | None = None
    """Those of the function that is asked for."""
    lines: int = 0
    """How many ruled lines the answer needs on paper."""

    @cached_property
    def figure(self) -> str | None:
        """As SVG."""
        return plane_svg(self.plane) if self.plane else None


class Entry(Typed):
    """An item of a sheet's `questions`. One that is no `Question` earns no points."""

    key: ClassVar[str]
    """The key that selects this kind."""

    id: str = ""
    points: Number = pydantic.Field(1, ge=0, le=10_000)

    @classmethod
    def fits(cls, data: Mapping[str, Any]) -> bool:
        return cls.key in data

    @abstractmethod
    def posed(self, task: Task | None, language: str) -> Posed:
        """`task` is `None` for a kind that has no variants."""

    @abstractmethod
    def cells(self, example: Task | None, language: str, position: int) -> list[SheetCell]:
        """Its part of the released notebook, which is the same for all variants."""


class Question(Entry):
    frozen_keys: ClassVar[tuple[str, ...]] = ()
    """What cannot change once the sheet is issued."""
    is_prose: ClassVar[bool] = False
    """It is answered in words, which may also be in a scan."""
    why_no_values: ClassVar[str] = ""
    """Unless the answer is just the values of fields: why another system cannot mark it."""

    bonus: bool = False
    """Its points can be earned, but are no part of the sheet's maximum."""
    practice: bool | None = None
    """`false` hides it from the practice site, and `true` offers it regardless."""

    @pydantic.field_validator("id")
    @classmethod
    def _usable_in_a_notebook(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", name):
            raise ValueError(f"'{name}' must be a Python name, such as q1")
        if keyword.iskeyword(name) or name.casefold() in _RESERVED_IDS:
            raise ValueError(f"'{name}' is reserved. Choose another id, such as q1")
        return name

    @pydantic.model_validator(mode="after")
    def _has_an_id(self) -> Self:
        if not self.id:
            raise ValueError("'id' is missing, such as 'id: q1'")
        return self

    @property
    def label(self) -> str:
        """A word for staff, such as the exercise's name."""
        return self.key

    def exercise_in(self, root: Path | None) -> AnyExercise | None:
        """What its variants are tasks of, in the course at `root`."""
        return None

    def located_exercise(self, root: Path, where: Where) -> AnyExercise | None:
        """As `exercise_in`. If the sheet defines it, its faults name their lines there."""
        return self.exercise_in(root)

    def code_files(self, root: Path) -> list[Path]:
        """Python files that its marks depend on, and that may lie outside the course's folders."""
        return []

    def asks(self) -> Sequence[object]:
        """The author's text for each of its answers, which must stay with that answer."""
        return ()

    def practice_settings(self) -> Mapping[str, Any]:
        """The settings with which that exercise gives variants like the graded ones."""
        return {}

    def draw_pool(self, drawing: Drawing) -> Drawn:
        return Drawn()

    def check_against(self, pool: Pool) -> None:
        """Raise `ShatterproofError` if, as now edited, it cannot be judged on its issued pool."""

    @abstractmethod
    def blank_answer(self, task: Task | None, language: str) -> list[str]:
        """Its lines in an `answers.yaml` that is yet to be filled in."""

    @abstractmethod
    def from_answer_file(self, answer: Any, typed_id: str) -> Given: ...

    @abstractmethod
    def judge(self, given: Given, pool: Pool, identity: Identity, language: str) -> QuestionRecord:
        """No student code runs here."""

    @abstractmethod
    def solved(self, task: Task | None, language: str) -> Posed:
        """What stands in the printed key."""

    def titled(self, title: str, language: str) -> str:
        return say("bonus title", language, title=title) if self.bonus else title

    def model_solution(self, language: str) -> str:
        """For a question without variants."""
        return ""

    def marking_scheme(self) -> Rubric:
        return ()

    def answer_plane(self, verdict: QuestionRecord, pool: Pool) -> Plane | None:
        """A figure that shows the student's answer."""
        return None
