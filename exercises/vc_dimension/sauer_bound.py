"""Evaluate Sauer's bound, and use it to tell which functions can be growth functions."""

from functools import partial
from math import comb
from typing import Any

from shatterproof.authoring import Exercise, Field, Mistake, Texts
from shatterproof.generators.growth_questions import (
    LATEST_VIOLATION,
    SauerSettings,
    sauer_question,
)
from shatterproof.graders.sauer import WEIGHTS, grade_sauer, possible_functions, sum_slips
from shatterproof.instances.growth import SauerQuestion
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.growth_candidates import Candidate, realisation, violation

_SUM_SLIPS = (
    "first-term-forgotten",
    "last-term-only",
    "one-term-short",
    "one-term-over",
    "power-bound",
)


def _formula(f: Candidate) -> str:
    if f.period:
        return "2^N" if f.period == 1 else rf"2^{{\lceil N/{f.period} \rceil}}"
    symbols = ["", "N", *(rf"\binom{{N}}{{{i}}}" for i in range(2, len(f.terms)))]
    total = " + ".join(
        symbol if factor == 1 and symbol else f"{factor}{symbol}"
        for factor, symbol in zip(f.terms, symbols, strict=False)
        if factor
    )
    return rf"\min(2^N,\, {total})" if f.capped else total


def _solve(question: SauerQuestion) -> dict[str, Any]:
    return {
        "bound": sauer_sum(question.n, question.vc_dimension),
        "possible": possible_functions(question),
    }


def _instead(question: SauerQuestion, **slipped: Any) -> dict[str, Any] | None:
    right = _solve(question)
    return None if right | slipped == right else right | slipped


def _slipped_sum(code: str, question: SauerQuestion) -> dict[str, Any] | None:
    return _instead(question, bound=sum_slips(question)[code])


def _anything_below_all_labellings(question: SauerQuestion) -> dict[str, Any] | None:
    verdicts = (violation(f) for f in question.functions)
    return _instead(question, possible=tuple(int(not v or bool(v.break_point)) for v in verdicts))


def _only_the_bound_itself(question: SauerQuestion) -> dict[str, Any] | None:
    sums = (set(f.terms) == {1} or f.period == 1 for f in question.functions)
    return _instead(question, possible=tuple(map(int, sums)))


def _facts(question: SauerQuestion) -> dict[str, Any]:
    found = filter(None, (violation(f) for f in question.functions if not realisation(f)))
    return {
        "formulas": [_formula(f) for f in question.functions],
        "horizon": max([LATEST_VIOLATION, *(one.n for one in found)]),
    }


def _working(question: SauerQuestion) -> dict[str, Any]:
    n, d = question.n, question.vc_dimension
    return {
        "summands": [comb(n, i) for i in range(min(n, d) + 1)],
        "reasons": [(f, realisation(f), violation(f)) for f in question.functions],
    }


EXERCISE = Exercise(
    name="sauer-bound",
    topic="vc-dimension",
    texts=Texts.beside(__file__),
    instance=SauerQuestion,
    settings=SauerSettings,
    generator=sauer_question,
    fields=lambda question: (
        Field("bound", "integer", optional=True),
        Field("possible", "bit", (len(question.functions),), optional=True),
    ),
    solver=_solve,
    grader=grade_sauer,
    mistakes=(
        *(Mistake(code, partial(_slipped_sum, code)) for code in _SUM_SLIPS),
        Mistake("impossible-accepted", _anything_below_all_labellings),
        Mistake("possible-rejected", _only_the_bound_itself),
    ),
    facts=_facts,
    working=_working,
    closed_form=WEIGHTS,
)
