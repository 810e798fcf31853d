"""Evaluate Sauer's bound, and use it to tell which functions can be growth functions."""

from collections.abc import Callable
from functools import partial
from math import comb
from typing import Any

from shatterproof.authoring import Answer, Exercise, Field, Mistake, Shortcut
from shatterproof.generators.vc_dimension.sauer_bound import (
    LATEST_VIOLATION,
    SauerQuestion,
    SauerSettings,
    draw,
)
from shatterproof.graders.vc_dimension.sauer_bound import (
    WEIGHTS,
    grade,
    possible_functions,
    sum_slips,
    within_all_labellings,
)
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.growth_candidates import (
    Candidate,
    realisation,
    sign_change_terms,
    violation,
)

_SUM_SLIPS = (
    "first-term-forgotten",
    "last-term-only",
    "one-term-short",
    "one-term-over",
    "power-bound",
)


def _left_side(f: Candidate) -> str:
    return rf"f(1), \dots, f({len(f.values)})" if f.values else "f(N)"


def _formula(f: Candidate) -> str:
    if f.values:
        return r",\ ".join(map(str, f.values))
    if f.period:
        return "2^N" if f.period == 1 else rf"2^{{\lceil N/{f.period} \rceil}}"
    symbols = ["", "N", *(rf"\binom{{N}}{{{i}}}" for i in range(2, len(f.terms)))]
    total = " + ".join(
        symbol if factor == 1 and symbol else f"{factor}{symbol}"
        for factor, symbol in zip(f.terms, symbols, strict=False)
        if factor
    )
    return rf"\min(2^N,\, {total})" if f.capped else total


def _solve(question: SauerQuestion) -> Answer:
    return {
        "bound": sauer_sum(question.n, question.vc_dimension),
        "possible": possible_functions(question),
    }


def _instead(question: SauerQuestion, **slipped: Any) -> Answer | None:
    right = _solve(question)
    answer = {**right, **slipped}
    return None if answer == right else answer


def _slipped_sum(code: str, question: SauerQuestion) -> Answer | None:
    return _instead(question, bound=sum_slips(question)[code])


def _anything_below_all_labellings(question: SauerQuestion) -> Answer | None:
    return _instead(question, possible=within_all_labellings(question))


def _only_the_bound_itself(question: SauerQuestion) -> Answer | None:
    return _instead(question, possible=tuple(int(_is_a_bound(f)) for f in question.functions))


def _is_a_bound(f: Candidate) -> bool:
    if not f.values:
        return set(f.terms) == {1} or f.period == 1
    sizes = range(1, len(f.values) + 1)
    return any(f.values == tuple(sauer_sum(n, d) for n in sizes) for d in (0, *sizes))


def _by_look(rule: Callable[[Candidate], bool], question: SauerQuestion) -> Answer:
    return {**_solve(question), "possible": [int(rule(f)) for f in question.functions]}


def _looks_regular(f: Candidate) -> bool:
    alternates = bool(f.terms) and f.terms == sign_change_terms(len(f.terms) - 1)
    return _is_a_bound(f) or alternates or (f.capped and set(f.terms[1:]) <= {1})


def _ends_low(f: Candidate) -> bool:
    return f(len(f.values or ()) or LATEST_VIOLATION) < 100


def _facts(question: SauerQuestion) -> Answer:
    found = filter(None, (violation(f) for f in question.functions if not realisation(f)))
    return {
        "formulas": [f"{_left_side(f)} = {_formula(f)}" for f in question.functions],
        "has_formulas": not all(f.values for f in question.functions),
        "horizon": max([LATEST_VIOLATION, *(one.n for one in found)]),
    }


def _working(question: SauerQuestion) -> Answer:
    n, d = question.n, question.vc_dimension
    return {
        "summands": [comb(n, i) for i in range(min(n, d) + 1)],
        "reasons": [(f, realisation(f), violation(f)) for f in question.functions],
    }


PLACE = 30
EXERCISE = Exercise(
    file=__file__,
    instance=SauerQuestion,
    settings=SauerSettings,
    generator=draw,
    fields=lambda question: (
        Field("bound", "integer", optional=True),
        Field("possible", "bit", (len(question.functions),), optional=True),
    ),
    solver=_solve,
    grader=grade,
    mistakes=(
        *Mistake.each(_slipped_sum, *_SUM_SLIPS),
        Mistake("impossible-accepted", _anything_below_all_labellings),
        Mistake("possible-rejected", _only_the_bound_itself),
    ),
    shortcuts=[
        Shortcut("yes to what looks regular", partial(_by_look, _looks_regular)),
        Shortcut("yes to what stays small", partial(_by_look, _ends_low)),
    ],
    facts=_facts,
    working=_working,
    closed_form=WEIGHTS,
)
