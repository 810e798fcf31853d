"""Judges Sauer's sum, and which functions can be growth functions."""

from collections import Counter
from collections.abc import Sequence
from math import comb, perm

from shatterproof.authoring import Verdict
from shatterproof.generators.vc_dimension.sauer_bound import SauerQuestion
from shatterproof.graders.causes import noting
from shatterproof.graders.vc_dimension.counts import grade_count
from shatterproof.reference.growth_bounds import sauer_sum
from shatterproof.reference.growth_candidates import SEARCH_LIMIT, Candidate, realisation, violation

WEIGHTS = {"bound": 1, "possible": 2}


def possible_functions(question: SauerQuestion) -> tuple[int, ...]:
    """A checked question has only functions that are realised or ruled out."""
    return tuple(int(realisation(f) is not None) for f in question.functions)


def sum_slips(question: SauerQuestion) -> dict[str, int]:
    n, d = question.n, question.vc_dimension
    return {
        "first-term-forgotten": sauer_sum(n, d) - 1,
        "last-term-only": comb(n, d),
        "one-term-short": sauer_sum(n, d) - comb(n, d),
        "one-term-over": sauer_sum(n, d + 1),
        "power-bound": n**d + 1,
    }


def grade(question: SauerQuestion, *, bound: int | None, possible: Sequence[int] | None) -> Verdict:
    right = sauer_sum(question.n, question.vc_dimension)
    sizes = range(question.vc_dimension + 1)
    rarer = [
        ("ordered-choices", sum(perm(question.n, i) for i in sizes)),
        ("ordered-choices", sum(question.n**i for i in sizes)),
        ("power-bound", question.n**question.vc_dimension),
    ]
    return Verdict.weighted(
        (WEIGHTS["bound"], grade_count("bound", bound, right, sum_slips(question), rarer)),
        (WEIGHTS["possible"], _grade_possible(question, possible)),
    )


def within_all_labellings(question: SauerQuestion) -> tuple[int, ...]:
    """The answers of one who checks 2^N alone, and never Sauer's bound."""
    return tuple(int(not v or bool(v.break_point)) for v in map(violation, question.functions))


def _within_next_bound(f: Candidate) -> int:
    """The answer of one who puts the first break point into Sauer's bound, in place of d."""
    sizes = range(1, (len(f.values) if f.values else SEARCH_LIMIT) + 1)
    d = next((n for n in sizes if f(n) < 2**n), sizes[-1])
    return int(all(f(n) <= sauer_sum(n, d) for n in sizes))


def _grade_possible(question: SauerQuestion, given: Sequence[int] | None) -> Verdict:
    if given is None:
        return Verdict.blank("possible")
    right = possible_functions(question)
    # Naming the function would give its answer away, so the feedback names the kind of error.
    errors = Counter(said for said, truth in zip(given, right, strict=True) if said != truth)
    codes = {1: "impossible-accepted", 0: "possible-rejected"}
    parts = [
        (1, Verdict.wrong(code, count=errors[said])) for said, code in codes.items() if errors[said]
    ]
    if not parts:
        return Verdict.right()
    verdict = Verdict.weighted(*parts)
    slips = {
        "sauer-not-checked": within_all_labellings(question),
        "break-point-for-dimension": tuple(map(_within_next_bound, question.functions)),
    }
    return noting(verdict, (code for code, slip in slips.items() if slip == tuple(given)))
