"""An exercise for which the student writes a function, which is tried on hidden instances."""

from collections.abc import Mapping
from typing import Any

from shatterproof.errors import ShatterproofError
from shatterproof.questions.functions import AsksForFunction, hidden_cases
from shatterproof.questions.kinds.exercise import ExerciseQuestion
from shatterproof.questions.pools import Drawing, Drawn


class FunctionQuestion(AsksForFunction, ExerciseQuestion):
    @classmethod
    def fits(cls, data: Mapping[str, Any]) -> bool:
        return super().fits(data) and data.get("mode") == "function"

    def draw_pool(self, drawing: Drawing) -> Drawn:
        examples = super().draw_pool(drawing).tasks
        chosen = examples[0].exercise
        with drawing.blaming("mode"):
            if chosen.function is None:
                raise ShatterproofError(
                    f"{chosen.name} has no function mode. Remove 'mode: function'."
                )
            return Drawn(examples, hidden_cases(chosen, drawing.seed, self.settings))


KIND = FunctionQuestion
