"""A formula, which must equal the key for all values of its variables."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from shatterproof.answers.expressions import CONSTRUCTS, Expression, parse_expression
from shatterproof.answers.fields import Field
from shatterproof.answers.reader import as_read
from shatterproof.core.verdict import Verdict
from shatterproof.errors import suggestion
from shatterproof.formulas.comparing import compare, undefined_point
from shatterproof.formulas.domains import Span
from shatterproof.graders.formulas import judge_formula
from shatterproof.own.draws import Range, known_keys
from shatterproof.own.forms.form import Case, Form, read_slips, verdict_on
from shatterproof.own.placeholders import latex_of
from shatterproof.own.places import Place
from shatterproof.own.schema import VARIABLES_EXAMPLE, Asked
from shatterproof.own.values import Names, Rule, Scope, read_condition, read_expression, read_rule
from shatterproof.own.wording import say

_OPEN_ENDS = {"above": ("from", ">"), "below": ("to", "<")}

Domain = tuple[tuple[str, Span | tuple[Fraction, ...]], ...]


@dataclass(frozen=True)
class Open(Rule):
    """A formula in which the variables stay, and all other names are put in."""

    expression: Expression
    variables: tuple[str, ...]
    place: Place

    @property
    def names(self) -> frozenset[str]:
        return self.expression.names.difference(self.variables)

    def value(self, scope: Scope) -> Expression:
        with self.place.reading(scope.occasion):
            return self.expression.substitute({name: scope.exactly(name) for name in self.names})

    def operand(self, value: Expression) -> Any:
        return self.variables, value


class FormulaForm(Form):
    codes = ("formula-differs", "formula-undefined", "formula-gap", "formula-unsure")
    is_slow = True
    key: Open

    def __init__(self, typed: Asked, names: Names, place: Place) -> None:
        super().__init__(typed, names, place)
        if not typed.variables:
            raise (place / "formula").fault(
                f"say where it must hold, as in '{VARIABLES_EXAMPLE}'. "
                "Without variables, use 'number'."
            )
        self.ranges = _read_variables(typed.variables, names, place / "variables")
        self.variables = tuple(self.ranges)
        self.forbidden = tuple(word.lower() for word in typed.forbid)
        for word in self.forbidden:
            if word not in CONSTRUCTS:
                raise (place / "forbid").fault(
                    f"'{word}' is unknown. {suggestion(word, CONSTRUCTS)}"
                )
        known = {**names, **dict.fromkeys(self.variables, 0)}

        def read(text: str | None, at: Place) -> Open:
            return Open(read_expression(text, known, at), self.variables, at)

        self.key = read(typed.formula, place / "formula")
        wrong = enumerate(mistake.formula for mistake in typed.mistakes)
        self.slips = read_slips(typed, [read(one, place / "mistakes" / at) for at, one in wrong])

        def all_of(conditions: Sequence[str], at: Place) -> Open | None:
            text = " and ".join(f"({one})" if " or " in one else one for one in conditions)
            return (
                Open(read_condition(text, known, at).expression, self.variables, at)
                if text
                else None
            )

        self.open_ends = {
            (name, end): f"{name} {relation} ({values[end]})"
            for name, values in typed.variables.items()
            for end, (_, relation) in _OPEN_ENDS.items()
            if isinstance(values, dict) and values.get(end) is not None
        }
        self.stated = all_of(typed.assume, place / "assume")
        at = place / ("assume" if typed.assume else "variables")
        self.assumed = all_of([*typed.assume, *self.open_ends.values()], at)

    def _domain(self, scope: Scope) -> Domain:
        return tuple(
            (name, Span(*one.ends(scope)) if isinstance(one, Range) else one.value(scope))
            for name, one in self.ranges.items()
        )

    def _where(self, scope: Scope) -> Expression | None:
        return self.assumed.value(scope) if self.assumed else None

    def field(self, name: str, case: Case, *, optional: bool) -> Field:
        return Field(
            name, "formula", optional=optional, variables=self.variables, forbidden=self.forbidden
        )

    def instructions(self, case: Case, language: str) -> str:
        spans = [_described(*one, self.open_ends) for one in self._domain(case.scope)]
        where = self.stated.value(case.scope) if self.stated else None
        sentence = say(
            "formula",
            language,
            variables=self.variables,
            spans=[*spans, where.latex] if where else spans,
            forbidden=[say(f"construct {word}", language) for word in self.forbidden],
        )
        return f"*{sentence}*"

    def answer(self, case: Case) -> str:
        return str(self.key.value(case.scope))

    def shown_answer(self, case: Case, language: str) -> str:
        return f"${self.key.value(case.scope).latex}$"

    def judge(self, case: Case, given: Expression) -> Verdict:
        domain, where = self._domain(case.scope), self._where(case.scope)
        verdict = _judged(given, self.key.value(case.scope), domain, where)
        if verdict.score != 0:
            return verdict
        wrong = ((slip, self.slipped(slip, case.scope)) for slip in self.slips)
        slips = [slip for slip, one in wrong if one and _is_equal(given, one, domain, where)]
        return verdict_on(slips) if slips else verdict

    def check(self, case: Case) -> None:
        scope, zero, one = case.scope, parse_expression(0), parse_expression(1)
        if self.assumed and _judged(zero, one, self._domain(scope), self._where(scope)).score != 0:
            raise self.assumed.place.fault(
                f"{scope.occasion}hardly any values meet this. Loosen it."
            )
        with self.key.place.reading(scope.occasion, "Narrow 'variables'."):
            point = _undefined(self.key.value(scope), self._domain(scope), self._where(scope))
        if point is not None:
            at = ", ".join(f"{name} = {as_read(value)}" for name, value in point.items())
            raise self.key.place.fault(
                f"{scope.occasion}the key is undefined at {at}. "
                "Narrow 'variables', leave an end out as in {above: 0, to: 1}, "
                "or add a condition under 'assume'."
            )

    def flaws(self, case: Case) -> Iterator[tuple[Place, str]]:
        scope, key = case.scope, self.key.value(case.scope)
        for rule in (self.key, *(slip.rule for slip in self.slips)):
            formula = rule.value(scope)
            if used := sorted(formula.constructs.intersection(self.forbidden)):
                yield rule.place, f"this uses '{used[0]}', which you forbid. Write it without."
            elif rule is not self.key and _is_equal(
                formula, key, self._domain(scope), self._where(scope)
            ):
                yield (
                    rule.place,
                    f"{scope.occasion}this mistake equals the key. "
                    "Correct it, widen 'variables', or rule that draw out with 'where'.",
                )


# Many variants share a key, and many students an answer.
@lru_cache(maxsize=4096)
def _judged(given: Expression, key: Expression, domain: Domain, where: Any) -> Verdict:
    return judge_formula(given, key, dict(domain), where)


@lru_cache(maxsize=4096)
def _is_equal(one: Expression, other: Expression, domain: Domain, where: Any) -> bool:
    return compare(one, other, dict(domain), where).outcome == "equal"


@lru_cache(maxsize=4096)
def _undefined(key: Expression, domain: Domain, where: Any) -> Mapping[str, Any] | None:
    return undefined_point(key, dict(domain), where)


def _read_variables(
    typed: Mapping[str, Any], names: Names, place: Place
) -> dict[str, Range | Rule]:
    ranges: dict[str, Range | Rule] = {}
    for name, values in typed.items():
        at = place / name
        if name in names or not name.isidentifier():
            raise at.fault(f"'{name}' is taken, or is no name. Call the variable otherwise.")
        if isinstance(values, dict):
            ranges[name] = Range.read(_closed(values, at), names, at)
        elif isinstance(values, list) and not any(isinstance(v, list | dict) for v in values):
            ranges[name] = read_rule(values, names, at)
        else:
            raise at.fault(f"give a range or a list, as in '{VARIABLES_EXAMPLE}'.")
    return ranges


def _closed(typed: Mapping[str, Any], place: Place) -> dict[str, Any]:
    """The range with both ends. A condition leaves the open ones out."""
    keys = known_keys(typed, ("from", "to", "step", *_OPEN_ENDS), place)
    for end, (closed, _) in _OPEN_ENDS.items():
        if end in keys and keys.keys() & {closed, "step"}:
            raise place.fault(f"'{end}' goes with neither '{closed}' nor 'step'. Remove one.")
        if end in keys:
            keys[closed] = keys.pop(end)
    return keys


def _described(
    name: str, values: Span | tuple[Fraction, ...], open_ends: Collection[tuple[str, str]]
) -> str:
    symbol = parse_expression(name, [name]).latex
    if isinstance(values, tuple):
        return rf"{symbol} \in \{{{', '.join(map(latex_of, values))}\}}"
    low, high, step = values.low, values.high, values.step
    if step is None:
        left, right = ("<" if (name, end) in open_ends else r"\le" for end in _OPEN_ENDS)
        return f"{latex_of(low)} {left} {symbol} {right} {latex_of(high)}"
    count = (high - low) // step
    shown = [latex_of(low + step * at) for at in sorted({0, min(1, count), count})]
    if count > 2:
        shown.insert(2, r"\dots")
    return f"{symbol} = {', '.join(shown)}"
