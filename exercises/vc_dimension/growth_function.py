"""Work out values of a class's growth function, its smallest break point and its VC dimension."""

import math
from functools import partial
from typing import Any

from shatterproof.authoring import Exercise, Field, Mistake, Texts
from shatterproof.generators.growth_questions import GrowthSettings, growth_question
from shatterproof.graders.growth_values import grade_growth, value_slips
from shatterproof.instances.growth import GrowthQuestion
from shatterproof.reference.growth_functions import FAMILIES, even_split


def _solve(question: GrowthQuestion) -> dict[str, Any]:
    d = question.dimension
    return {"values": question.growth_values, "break_point": d + 1, "vc_dimension": d}


def _slipped_values(code: str, question: GrowthQuestion) -> dict[str, Any] | None:
    values = value_slips(question).get(code, question.growth_values)
    return None if values == question.growth_values else {**_solve(question), "values": values}


def _both_the_same(offset: int, question: GrowthQuestion) -> dict[str, Any] | None:
    both = question.dimension + offset
    if both == math.inf:
        return None
    return {**_solve(question), "break_point": both, "vc_dimension": both}


def _working(question: GrowthQuestion) -> dict[str, Any]:
    d, k = question.dimension, question.k or 0
    return {
        "at_break": None if d == math.inf else FAMILIES[question.family].growth(int(d) + 1, k),
        "split": lambda n: even_split(n, k),
    }


EXERCISE = Exercise(
    name="growth-function",
    topic="vc-dimension",
    texts=Texts.beside(__file__),
    instance=GrowthQuestion,
    settings=GrowthSettings,
    generator=growth_question,
    fields=lambda question: (
        Field("values", "integer", (len(question.sizes),), optional=True),
        Field("break_point", "integer", optional=True, infinite=True),
        Field("vc_dimension", "integer", optional=True, infinite=True),
    ),
    solver=_solve,
    grader=grade_growth,
    mistakes=(
        *(
            Mistake(code, partial(_slipped_values, code))
            for code in ("all-labellings", "constant-forgotten", "bound-for-value")
        ),
        Mistake("break-point-shattered", partial(_both_the_same, 0)),
        Mistake("dimension-breaks", partial(_both_the_same, 1)),
    ),
    working=_working,
)
