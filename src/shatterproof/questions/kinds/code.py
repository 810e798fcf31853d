"""A function that is compared with the instructor's reference, on cases from the same file."""

from collections.abc import Mapping
from typing import Any

from shatterproof.questions.functions import AsksForFunction, hidden_cases
from shatterproof.questions.kinds.own import OwnQuestion
from shatterproof.questions.pools import Drawing, Drawn


class CodeQuestion(AsksForFunction, OwnQuestion):
    @classmethod
    def fits(cls, data: Mapping[str, Any]) -> bool:
        return "code" in data

    def draw_pool(self, drawing: Drawing) -> Drawn:
        """All students are marked on the same cases, so one example serves them all."""
        chosen = self.located_exercise(drawing.root, drawing.where)
        return Drawn([chosen.generate(drawing.seed)], hidden_cases(chosen, drawing.seed, {}))


KIND = CodeQuestion
