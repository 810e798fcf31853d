"""An assigned sheet: its frozen pools, and who gets which variant.

It also holds the sheet that is in force. An edit to the sheet's file counts from the `assign` or
`grade` that brings it here, so that no mark changes unannounced.
"""

import re
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from shatterproof.answers.identity import variant_index
from shatterproof.core.task import Task
from shatterproof.course.sheets import Sheet
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.storage import load_json, store_json
from shatterproof.files.text import read_bytes
from shatterproof.notebooks.cells import SheetCell
from shatterproof.questions.base import Posed, Question
from shatterproof.questions.pools import Instances, Pool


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
    _opened: dict[str, Pool] = field(default_factory=dict, compare=False, init=False)
    _posed: dict[object, Posed] = field(default_factory=dict, compare=False, init=False)

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def points(self) -> dict[str, float]:
        return self.sheet.points

    def question(self, name: str) -> Question:
        for question in self.sheet.marked:
            if question.id == name:
                return question
        hint = suggestion(name, self.points)
        raise ShatterproofError(f"{self.name} has no question '{name}'. {hint}")

    @property
    def with_variants(self) -> list[str]:
        """The questions that the notebook's helper shows, in the sheet's order."""
        return [name for name in self.points if name in self.pools]

    def pool(self, name: str) -> Pool:
        """Empty for a question that has no variants."""
        if name not in self._opened:
            instances = self.pools.get(name, ())
            self._opened[name] = Pool(
                instances,
                self.hidden.get(name, ()),
                partial(self._restore, name),
                partial(variant_index, self.salt, self.name, name, pool_size=len(instances)),
                self.root,
            )
        return self._opened[name]

    def task(self, name: str, student: str) -> Task:
        """The variant for an id."""
        pool = self.pool(name)
        if not pool.instances:
            label = self.question(name).label
            raise ShatterproofError(f"{name} is a {label} question, which has no variants.")
        return pool.task(pool.variant_of(student))

    def posed(self, name: str, variant: int | None = None) -> Posed:
        """That variant, or the first, in the sheet's language."""
        if (name, variant) not in self._posed:
            task = self.pool(name).example(variant)
            self._posed[name, variant] = self.question(name).posed(task, self.language)
        return self._posed[name, variant]

    def _restore(self, name: str, instance: dict[str, Any]) -> Task:
        exercise = self.question(name).exercise_in(self.root)
        assert exercise
        return exercise.restore(instance)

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
