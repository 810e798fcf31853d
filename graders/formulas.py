"""The verdict on a formula. A wrong one learns where it fails, but not the key's value there."""

import re
from collections.abc import Mapping
from fractions import Fraction

from shatterproof.answers.expressions import Expression, parse_expression
from shatterproof.answers.grammar.tree import Node
from shatterproof.answers.grammar.typesetting import as_latex
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.working import steps_of
from shatterproof.authoring import Verdict
from shatterproof.core.notation import num
from shatterproof.formulas.comparing import compare
from shatterproof.formulas.domains import Domain

_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![\d.,])")


def judge_formula(
    answer: Expression, key: Expression, domain: Domain, where: Expression | None = None
) -> Verdict:
    comparison = compare(answer, key, domain, where)
    if comparison.outcome == "equal" or _is_equal_in_thousands(answer, key, domain, where):
        return Verdict.right()
    facts = {"formula": answer.latex, "point": _point_in_latex(comparison.point or {})}
    if comparison.outcome == "unsure":
        return Verdict.review("formula-gap" if comparison.undefined else "formula-unsure", **facts)
    if comparison.undefined:
        return Verdict.wrong("formula-undefined", **facts)
    value = "" if comparison.value is None else num(comparison.value)
    return Verdict.wrong("formula-differs", own_value=value, **facts)


def _is_equal_in_thousands(
    answer: Expression, key: Expression, domain: Domain, where: Expression | None
) -> bool:
    """`189N - 17,765` is read with a decimal comma, which its writer may not have meant."""
    joined, count = _THOUSANDS.subn(r"\1\2", steps_of(answer.text)[-1])
    if not count:
        return False
    try:
        return compare(parse_expression(joined, domain), key, domain, where).outcome == "equal"
    except UnreadableError:
        return False


def _point_in_latex(point: Mapping[str, Fraction]) -> str:
    named = (f"{as_latex(Node('name', name=name))} = {num(value)}" for name, value in point.items())
    return r",\; ".join(named)
