"""The verdict on a formula. A wrong one learns where it fails, but not the key's value there."""

from collections.abc import Mapping
from fractions import Fraction

from shatterproof.answers.expressions import Expression
from shatterproof.answers.grammar.tree import Node
from shatterproof.answers.grammar.typesetting import as_latex
from shatterproof.authoring import Verdict
from shatterproof.core.notation import num
from shatterproof.formulas.comparing import compare
from shatterproof.formulas.domains import Domain


def judge_formula(
    answer: Expression, key: Expression, domain: Domain, where: Expression | None = None
) -> Verdict:
    comparison = compare(answer, key, domain, where)
    if comparison.outcome == "equal":
        return Verdict.right()
    facts = {"formula": answer.latex, "point": _point_in_latex(comparison.point or {})}
    if comparison.outcome == "unsure":
        return Verdict.review("formula-gap" if comparison.undefined else "formula-unsure", **facts)
    if comparison.undefined:
        return Verdict.wrong("formula-undefined", **facts)
    value = "" if comparison.value is None else num(comparison.value)
    return Verdict.wrong("formula-differs", own_value=value, **facts)


def _point_in_latex(point: Mapping[str, Fraction]) -> str:
    named = (f"{as_latex(Node('name', name=name))} = {num(value)}" for name, value in point.items())
    return r",\; ".join(named)
