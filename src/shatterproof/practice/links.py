"""The address of a variant, and the settings that a visitor may ask for in one."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urlencode

from shatterproof.core.exercise import AnyExercise
from shatterproof.errors import ShatterproofError
from shatterproof.practice.menu import Group, Item, Menu

SETTING_PREFIX = "set."
MAX_SETTING_LENGTH = 200


@dataclass(frozen=True)
class Dial:
    """A setting that has bounds, so that a visitor can be trusted to turn it."""

    name: str
    description: str
    default: object
    choices: tuple[object, ...]
    low: float | None
    high: float | None
    whole: bool


@dataclass(frozen=True)
class Variant:
    exercise: AnyExercise
    seed: str
    settings: tuple[tuple[str, str], ...]
    """As the link spells them, without those that have their default."""

    @property
    def item(self) -> Item:
        return Item(self.exercise, {name: _parsed(text) for name, text in self.settings})


def spelt(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def spelt_settings(item: Item) -> tuple[tuple[str, str], ...]:
    chosen = item.exercise.read_settings(item.settings)
    changed = chosen.model_dump(mode="json", exclude_defaults=True)
    return tuple((name, spelt(value)) for name, value in changed.items())


def link(
    name: str, settings: tuple[tuple[str, str], ...], language: str, group: str, seed: str = ""
) -> str:
    """Relative, so that the site also works below a proxy's prefix. No seed means a new one."""
    query = [("seed", seed), *((SETTING_PREFIX + key, text) for key, text in settings)]
    query += [("in", group), ("lang", language)]
    return f"./{name}?{urlencode([(key, text) for key, text in query if text])}"


def groups_by_key(menu: Menu) -> dict[str, Group]:
    """The keys are what a link's `in` may say. A sheet may have a topic's name."""
    return {
        "all": menu.everything,
        **{f"topic-{topic.name}": topic for topic in menu.topics},
        **{f"sheet-{sheet.name}": sheet for sheet in menu.sheets},
    }


def read_variant(exercise: AnyExercise, query: Mapping[str, str]) -> Variant:
    seed = query.get("seed", "")
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,40}", seed):
        raise ShatterproofError("A seed is 1 to 40 letters, digits, hyphens or underscores.")
    settings = {
        key.removeprefix(SETTING_PREFIX): text
        for key, text in query.items()
        if key.startswith(SETTING_PREFIX) and text
    }
    if any(len(key + text) > MAX_SETTING_LENGTH for key, text in settings.items()):
        raise ShatterproofError(f"A setting has at most {MAX_SETTING_LENGTH} characters.")
    asked = Variant(exercise, seed, tuple(settings.items()))
    return Variant(exercise, seed, spelt_settings(asked.item))


@cache
def dials(exercise: AnyExercise) -> dict[str, Dial]:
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
            found[name] = Dial(name, description, rules.get("default"), choices, low, high, whole)
    return found


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text
