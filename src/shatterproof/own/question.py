"""A definition with all its mathematics read: its draws, its named values and its parts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_lowercase
from typing import Any

from shatterproof.core.models import RESERVED_NAMES
from shatterproof.core.randomness import RandomSource
from shatterproof.own.draws import Draw, drawn_once, is_derived, read_draw
from shatterproof.own.forms.choice import ChoiceForm
from shatterproof.own.forms.form import Form
from shatterproof.own.forms.formula import FormulaForm
from shatterproof.own.forms.number import NumberForm
from shatterproof.own.placeholders import Text
from shatterproof.own.places import Place
from shatterproof.own.programs import Called, Program
from shatterproof.own.schema import Asked, Definition
from shatterproof.own.values import (
    Names,
    Rule,
    Scope,
    from_plain,
    needed_by,
    read_condition,
    read_rule,
    require_no_circle,
)

LAYOUTS = "_options"
"""The key of an instance that holds the order of its options."""
MOST_TRIES = 5000
_FORMS: dict[str, type[Form]] = {"number": NumberForm, "formula": FormulaForm, "choice": ChoiceForm}


@dataclass(frozen=True)
class Part:
    field: str
    form: Form
    weight: Fraction
    name: str | None
    """By which other keys and texts use its value."""
    follows_through: bool


class Question:
    def __init__(self, typed: Definition, place: Place, program: Program | None) -> None:
        self.typed, self.place = typed, place
        self.has_parts = typed.parts is not None
        self.draws: dict[str, Draw] = {}
        for name, values in (typed.draw or {}).items():
            self.draws[name] = read_draw(
                values, dict.fromkeys(self.draws, 0), place / "draw" / name
            )
        names = self._declared_names()
        self.computed = _computed(program, names) if program else {}
        names |= dict.fromkeys(self.computed, 0)
        self.parts = [self._part(*one, names) for one in self._typed_parts()]
        lets = (typed.let or {}).items()
        self.rules: dict[str, Rule] = {
            **{name: read_rule(rule, names, place / "let" / name) for name, rule in lets},
            **self.computed,
            **{part.name: part.form.key for part in self.parts if part.name and part.form.key},
        }
        if not self.has_parts and (key := self.parts[0].form.key):
            self.rules["answer"] = key
        require_no_circle(self.rules)
        conditions = enumerate(typed.where)
        self.conditions = [read_condition(c, names, place / "where" / at) for at, c in conditions]
        self.hints = [Text(hint, names, place / "hint" / at) for at, hint in enumerate(typed.hint)]
        self.introduction, self.conclusion = (
            Text(text, names, place / key) if text and self.has_parts else None
            for key, text in (("ask", typed.ask), ("solution", typed.solution))
        )

    def _typed_parts(self) -> Iterator[tuple[str, Asked, Place]]:
        if self.typed.parts is None:
            yield "value", self.typed, self.place
        for at, part in enumerate(self.typed.parts or ()):
            if part.form == "number" and part.tolerance is None:
                part = part.model_copy(update={"tolerance": self.typed.tolerance})
            yield ascii_lowercase[at], part, self.place / "parts" / at

    def _part(self, field: str, typed: Asked, place: Place, names: Names) -> Part:
        weight = Fraction(str(getattr(typed, "points", 1)))
        form = _FORMS[typed.form](typed, names, place)
        return Part(field, form, weight, typed.name, getattr(typed, "follow_through", True))

    def _declared_names(self) -> dict[str, int]:
        declared = [
            *((name, self.place / "draw" / name) for name in self.draws),
            *((name, self.place / "let" / name) for name in self.typed.let or ()),
            *((one.name, at / "name") for _, one, at in self._typed_parts() if one.name),
        ]
        names: list[str] = []
        for name, place in declared:
            if not re.fullmatch(r"[^\W\d_]\w*", name):
                raise place.fault(f"'{name}' is no name. Use letters, digits and _, as in d_vc.")
            if name in names or name in RESERVED_NAMES:
                raise place.fault(f"the name '{name}' is taken. Choose another.")
            names.append(name)
        counts = dict.fromkeys(names, 0)
        for _, one, _ in self._typed_parts():
            if one.form != "choice":
                aliases = filter(None, [one.name, None if self.has_parts else "answer"])
                counts |= dict.fromkeys(aliases, len(one.variables or ()))
        return counts

    @property
    def texts(self) -> list[Text]:
        framing = filter(None, [self.introduction, self.conclusion])
        return [*framing, *self.hints, *(text for part in self.parts for text in part.form.texts)]

    def earlier_parts_in(self, part: Part) -> list[Part]:
        """Those whose values its key uses, and from which it follows through."""
        key = part.form.key if part.follows_through else None
        needed = needed_by(key.names, self.rules) if key else set()
        return [one for one in self.parts[: self.parts.index(part)] if one.name in needed]

    def scope(self, instance: Mapping[str, Any]) -> Scope:
        if (stored := instance.keys() - {LAYOUTS}) != self.draws.keys():
            raise (self.place / "draw").fault(
                f"the variants hold {', '.join(sorted(stored)) or 'no values'}, so 'draw' must "
                "name just those. Further values go under 'let'."
            )
        return Scope(self.rules, {name: from_plain(instance[name]) for name in self.draws})

    def allows(self, values: Mapping[str, Any]) -> bool:
        scope = self.scope(values)
        return all(condition.value(scope) for condition in self.conditions)

    def draw(self, source: RandomSource) -> dict[str, Any]:
        for _ in range(MOST_TRIES if self.draws else 1):
            if self.allows(values := drawn_once(self.draws, source)):
                return self.laid_out(values, source)
        raise (self.place / "where").fault(
            f"none of {MOST_TRIES:,} draws met these conditions. Loosen them, or change 'draw'."
        )

    def laid_out(self, values: dict[str, Any], source: RandomSource) -> dict[str, Any]:
        scope = self.scope(values)
        layouts = {part.field: part.form.lay_out(source, scope) for part in self.parts}
        layouts = {field: layout for field, layout in layouts.items() if layout is not None}
        return {**values, LAYOUTS: layouts} if layouts else values

    def unshown(self) -> list[str]:
        """Values that are worked out under `draw`, and that no statement shows."""
        texts = [text for part in self.parts for text in part.form.shown_texts]
        texts += filter(None, [self.introduction])
        shown = {name for text in texts for rule in text.rules for name in rule.names}
        drawn = (self.typed.draw or {}).items()
        return [
            name
            for name, values in drawn
            if is_derived(values)
            and name not in shown
            and any(n in str(values) for n in self.draws)
        ]


def _computed(program: Program, names: Names) -> dict[str, Called]:
    """Its other functions are helpers."""
    found: dict[str, Called] = {}
    for function, parameters in program.functions.items():
        known = {*names, *found}
        if program.needs(function) <= known and function not in known:
            used = tuple(name for name in parameters if name in known)
            found[function] = Called(program, function, used, program.place_of(function))
    if not found:
        raise program.fault(
            next(reversed(program.functions), ""),
            "no function here gives a value. One needs a name of its own, and parameters from: "
            f"{', '.join(names) or 'none'}.",
        )
    return found
