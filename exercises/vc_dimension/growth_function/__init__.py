"""Work out values of a class's growth function, its smallest break point and its VC dimension."""

import math
from functools import partial

from shatterproof.authoring import Answer, Exercise, Field, Mistake, Shortcut
from shatterproof.generators.vc_dimension.growth_function import (
    GrowthQuestion,
    GrowthSettings,
    draw,
)
from shatterproof.graders.vc_dimension.growth_function import grade, value_slips
from shatterproof.reference.growth_functions import FAMILIES, even_split


def _solve(question: GrowthQuestion) -> Answer:
    d = question.dimension
    return {"values": question.growth_values, "break_point": d + 1, "vc_dimension": d}


def _slipped_values(code: str, question: GrowthQuestion) -> Answer | None:
    values = value_slips(question).get(code, question.growth_values)
    return None if values == question.growth_values else {**_solve(question), "values": values}


def _both_the_same(offset: int, question: GrowthQuestion) -> Answer | None:
    both = question.dimension + offset
    if both == math.inf:
        return None
    return {**_solve(question), "break_point": both, "vc_dimension": both}


def _all_labellings(question: GrowthQuestion) -> Answer:
    values = [2**n for n in question.sizes]
    return {"values": values, "break_point": math.inf, "vc_dimension": math.inf}


def _working(question: GrowthQuestion) -> Answer:
    d, k = question.dimension, question.k or 0
    return {
        "at_break": None if d == math.inf else FAMILIES[question.family].growth(int(d) + 1, k),
        "split": lambda n: even_split(n, k),
    }


PLACE = 20
EXERCISE = Exercise(
    file=__file__,
    instance=GrowthQuestion,
    settings=GrowthSettings,
    generator=draw,
    fields=lambda question: (
        Field("values", "integer", (len(question.sizes),), optional=True),
        Field("break_point", "integer", optional=True, infinite=True),
        Field("vc_dimension", "integer", optional=True, infinite=True),
    ),
    solver=_solve,
    grader=grade,
    mistakes=(
        *Mistake.each(_slipped_values, "all-labellings", "constant-forgotten", "bound-for-value"),
        Mistake("break-point-shattered", partial(_both_the_same, 0)),
        Mistake("dimension-breaks", partial(_both_the_same, 1)),
    ),
    shortcuts=[Shortcut("2^N, ∞, ∞", _all_labellings)],
    working=_working,
)
