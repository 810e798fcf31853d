"""An exercise from the catalogue: drawn with settings, or on the instructor's own instance."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

import pydantic

from shatterproof.core.exercise import AnyExercise
from shatterproof.errors import ShatterproofError
from shatterproof.exercises.registry import code_files, exercise
from shatterproof.instances.files import read_instance_file
from shatterproof.questions.pools import Drawing, Drawn
from shatterproof.questions.values import ValuesQuestion


class ExerciseQuestion(ValuesQuestion):
    key = "exercise"
    frozen_keys = ("exercise", "settings", "instance", "mode")

    exercise: str
    settings: dict[str, Any] = pydantic.Field(default_factory=dict)
    instance: Any = None
    """The instructor's own data for all students, in place or as the name of a file."""
    mode: Literal["values", "function"] = "values"

    @pydantic.model_validator(mode="after")
    def _drawn_or_fixed(self) -> Self:
        if self.instance is not None and self.settings:
            raise ValueError("give 'settings' to draw variants or 'instance' to fix one, not both")
        return self

    @property
    def label(self) -> str:
        return self.exercise

    def exercise_in(self, root: Path | None) -> AnyExercise:
        return exercise(self.exercise, root)

    def code_files(self, root: Path) -> list[Path]:
        return code_files(self.exercise, root)

    def practice_settings(self) -> Mapping[str, Any]:
        return self.settings

    def draw_pool(self, drawing: Drawing) -> Drawn:
        with drawing.blaming("exercise"):
            chosen = self.exercise_in(drawing.root)
        if self.instance is not None:
            with drawing.blaming("instance"):
                return Drawn([chosen.from_instance(self._own_data(drawing.root))])
        unknown = [key for key in self.settings if key not in chosen.settings.model_fields]
        with drawing.blaming("settings", *unknown[:1]):
            chosen.read_settings(self.settings)
            seeds = (f"{drawing.seed} {number}" for number in range(drawing.count))
            return Drawn([chosen.generate(seed, **self.settings) for seed in seeds])

    def _own_data(self, root: Path) -> dict[str, Any]:
        data = self.instance
        if isinstance(data, str):
            beside_sheet = root / "sheets" / data
            data = read_instance_file(beside_sheet if beside_sheet.exists() else root / data)
        if not isinstance(data, dict):
            raise ShatterproofError(
                "'instance' takes the data's keys with values, or a file's name."
            )
        return data


KIND = ExerciseQuestion
