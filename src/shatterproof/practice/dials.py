"""The settings that a visitor may change, and what to tell them about values that do not fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from shatterproof.core.exercise import AnyExercise
from shatterproof.errors import ShatterproofError
from shatterproof.practice.wording import words
from shatterproof.sections import read_sections

_MOST_TRIED = 1000
_TRANSLATIONS = str(Path(__file__).with_name("dials."))


@dataclass(frozen=True)
class Dial:
    """A setting that has bounds, so that a visitor can be trusted to turn it."""

    name: str
    description: str
    default: object
    choices: tuple[object, ...]
    low: float
    high: float
    whole: bool

    def label(self, exercise: AnyExercise, language: str) -> str:
        own = exercise.texts.sections(language).get(f"setting {self.name}")
        return (own or _translated(self.description, language)).strip().rstrip(".") or self.name

    def admits(self, value: object) -> bool:
        if self.choices:
            return value in self.choices
        if not isinstance(value, int | float) or not self.low <= value <= self.high:
            return False
        return not self.whole or value == int(value)

    @property
    def values(self) -> Sequence[object]:
        """Those worth trying. A scale that is long or has no steps has none."""
        if self.whole and not self.choices and self.high - self.low <= _MOST_TRIED:
            return range(int(self.low), int(self.high) + 1)
        return self.choices


def dials(exercise: AnyExercise, caps: Mapping[str, int] | None = None) -> dict[str, Dial]:
    return {
        name: replace(dial, high=min(dial.high, (caps or {}).get(name, dial.high)))
        for name, dial in _declared(exercise).items()
    }


def choice_label(choice: object, language: str) -> str:
    if isinstance(choice, bool):
        return words(language)["yes" if choice else "no"]
    return _translated(str(choice), language)


def faults(
    exercise: AnyExercise, offered: Mapping[str, Dial], chosen: Mapping[str, object], language: str
) -> dict[str, str]:
    """For settings that were refused: a sentence by dial, or else one for the form, under ""."""
    said = words(language)
    outside = {
        name: said["dial-choice"]
        if dial.choices
        else said["dial-whole" if dial.whole else "dial-range"].format(
            low=_number(dial.low, language), high=_number(dial.high, language)
        )
        for name, dial in offered.items()
        if name in chosen and not dial.admits(chosen[name])
    }
    if outside or _accepts(exercise, chosen):
        return outside or {"": said["dials-clash"]}
    mending = {}
    for name, dial in offered.items():
        if fitting := [one for one in dial.values if _accepts(exercise, {**chosen, name: one})]:
            first = dial.values.index(fitting[0])
            in_a_row = fitting == list(dial.values[first : first + len(fitting)])
            if not dial.choices and len(fitting) > 2 and in_a_row:
                values = said["from-to"].format(low=fitting[0], high=fitting[-1])
            else:
                values = f" {said['or']} ".join(choice_label(one, language) for one in fitting[:6])
            mending[name] = said["dial-fits"].format(values=values)
    return mending or {"": said["dials-clash"]}


def _accepts(exercise: AnyExercise, settings: Mapping[str, object]) -> bool:
    try:
        exercise.read_settings(settings)
    except ShatterproofError:
        return False
    return True


def _number(value: float, language: str) -> str:
    return f"{value:.12g}".replace(".", "," if language == "de" else ".")


def _translated(english: str, language: str) -> str:
    if language == "en":
        return english
    return read_sections(_TRANSLATIONS, language).get(english, english).strip()


@cache
def _declared(exercise: AnyExercise) -> dict[str, Dial]:
    schema = exercise.settings.model_json_schema(mode="serialization")
    found = {}
    for name, entry in schema["properties"].items():
        defined = schema.get("$defs", {}).get(entry.get("$ref", "").rpartition("/")[2], {})
        kinds = [one for one in entry.get("anyOf", ()) if one.get("type") != "null"]
        rules: dict[str, Any] = {**defined, **(kinds[0] if len(kinds) == 1 else {}), **entry}
        choices = (False, True) if rules.get("type") == "boolean" else tuple(rules.get("enum", ()))
        low = rules.get("minimum", rules.get("exclusiveMinimum"))
        high = rules.get("maximum", rules.get("exclusiveMaximum"))
        if choices or None not in (low, high):
            description, whole = rules.get("description", ""), rules.get("type") == "integer"
            default = rules.get("default")
            found[name] = Dial(name, description, default, choices, low or 0, high or 0, whole)
    return found
