"""An assigned sheet: its frozen pools, and who gets which variant."""

import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from shatterproof.answers.identity import variant_index
from shatterproof.core.task import Task
from shatterproof.course.sheets import Question, Sheet
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.exercises.registry import exercise
from shatterproof.files.storage import load_json, store_json
from shatterproof.files.text import read_bytes
from shatterproof.notebooks.cells import SheetCell

Instances = list[dict[str, Any]]


@dataclass(frozen=True)
class IssuedSheet:
    root: Path
    sheet: Sheet
    salt: str
    language: str
    pools: dict[str, Instances]
    hidden: dict[str, Instances]
    """For each question in function mode, the instances that the function is tried on."""
    cells: tuple[SheetCell, ...]
    _tasks: dict[tuple[str, int, bool], Task] = field(default_factory=dict, compare=False)

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def points(self) -> dict[str, float]:
        return {question.id: question.points for question in self.sheet.marked}

    def question(self, name: str) -> Question:
        for question in self.sheet.marked:
            if question.id == name:
                return question
        hint = suggestion(name, self.points)
        raise ShatterproofError(f"{self.name} has no question '{name}'. {hint}")

    def variant(self, question: str, student: str) -> int:
        return variant_index(self.salt, self.name, question, student, len(self.pools[question]))

    def task(self, question: str, variant: int, *, hidden: bool = False) -> Task:
        key = question, variant, hidden
        if key not in self._tasks:
            instance = (self.hidden if hidden else self.pools)[question][variant]
            name = str(self.question(question).exercise)
            self._tasks[key] = exercise(name, self.root).restore(instance)
        return self._tasks[key]

    def pool(self, question: str) -> list[Task]:
        return [self.task(question, variant) for variant in range(len(self.pools[question]))]

    def companion_files(self) -> dict[str, bytes]:
        """What `source/` holds beside the notebook: the helper, its data, and any added files."""
        folder = self.root / "source" / self.name
        found = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")))
        names = [name for name in found if not re.search(r"(^|/)(\.|__pycache__)|\.ipynb$", name)]
        return {name: read_bytes(folder / name) for name in names if (folder / name).is_file()}

    def store(self) -> None:
        content = {
            "sheet": self.sheet.model_dump(mode="json"),
            "salt": self.salt,
            "language": self.language,
            "cells": [asdict(cell) for cell in self.cells],
            "pools": self.pools,
            "hidden": self.hidden,
        }
        store_json(issued_path(self.root, self.name), content)


def issued_path(root: Path, sheet: str) -> Path:
    return root / "issued" / f"{sheet}.json"


def load_issued(root: Path, sheet: str) -> IssuedSheet:
    content = load_json(issued_path(root, sheet))
    content["sheet"] = Sheet.model_validate(content["sheet"])
    content["cells"] = tuple(SheetCell(**cell) for cell in content["cells"])
    return IssuedSheet(root, **content)
