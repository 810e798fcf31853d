"""A formula in the field's `variables`. The grader receives an `Expression`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from shatterproof.answers.expressions import Expression, parse_expression, quoting
from shatterproof.answers.grammar.parser import MAX_EXPRESSION_LENGTH
from shatterproof.answers.kind import Kind
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_label, split_outside_brackets
from shatterproof.answers.typography import plain_signs
from shatterproof.answers.working import result_of_formulas


class Formula(Kind):
    name = "formula"
    arguments: ClassVar[Mapping[str, Any]] = {"variables": (), "forbidden": ()}
    """The names that may be used, and the `CONSTRUCTS` that may not."""
    may_be_numbered = False
    keeps_case = True

    def parse(self, value: Any) -> Expression:
        typed = str(value)
        with quoting(typed):
            if len(typed) > MAX_EXPRESSION_LENGTH:
                raise UnreadableError("too-long", limit=MAX_EXPRESSION_LENGTH)
            formula = replace(self._result(typed), text=typed)
        if used := sorted(formula.constructs.intersection(self.field.forbidden)):
            raise UnreadableError("forbidden-construct", text=typed, names=", ".join(used))
        return formula

    def _result(self, typed: str) -> Expression:
        read = partial(parse_expression, names=self.field.variables)
        _, text = split_label(plain_signs(typed).strip("\"' "))
        try:
            return read(text)
        except UnreadableError:
            if self.field.shape or not (result := result_of_formulas(typed, read)):
                raise
            return result

    def split(self, text: str, length: int | None, enclosed: bool) -> list[str]:
        """Never at spaces, which stand for products."""
        pieces = split_outside_brackets(text, ";\n")
        return pieces if len(pieces) > 1 else split_outside_brackets(text, ",")

    def show(self, entry: Expression) -> str:
        return str(entry)

    @property
    def keys(self) -> Sequence[str]:
        return (*self.field.variables, "(", ")", "^", "/", "*", "+", "-", ",", "sqrt(", "ln(", "C(")

    def latex(self, entry: Expression) -> str:
        return entry.latex

    @property
    def plausible(self) -> Sequence[str]:
        forms = ("{}", "{} + 1", "2*{}", "{0}*{0}", "1/{}")
        return ["0", "1", *(form.format(name) for name in self.field.variables for form in forms)]

    def spoiled(self, entry: Any) -> str:
        return f"1.01*({entry}) + 1"

    def extremes(self) -> dict[str, Any]:
        name = next(iter(self.field.variables), "9")
        tried = {
            "0": "0",
            "a division by zero": f"1/({name} - {name})",
            "a tower of powers": "^".join([f"({name} + 9)"] * 5),
        }
        return {
            description: text
            for description, text in tried.items()
            if parse_expression(text, self.field.variables).constructs.isdisjoint(
                self.field.forbidden
            )
        }
