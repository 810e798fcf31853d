"""The address of a variant."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from shatterproof.core.exercise import AnyExercise
from shatterproof.errors import ShatterproofError
from shatterproof.practice.menu import Item

SETTING_PREFIX = "set."
MAX_SETTING_LENGTH = 200

Spelt = tuple[tuple[str, str], ...]
"""Settings as a link spells them."""


@dataclass(frozen=True)
class Variant:
    exercise: AnyExercise
    seed: str
    settings: Spelt
    """Without those that have their default."""


def spelt(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def spelt_settings(item: Item) -> Spelt:
    chosen = item.exercise.read_settings(item.settings)
    changed = chosen.model_dump(mode="json", exclude_defaults=True)
    return tuple((name, spelt(value)) for name, value in changed.items())


def parsed_settings(settings: Spelt) -> dict[str, object]:
    return {name: _parsed(text) for name, text in settings}


def link(name: str, settings: Spelt, language: str, group: str, seed: str = "") -> str:
    """From the site's root, wherever that is. No seed means a new one."""
    query = [("seed", seed), *((SETTING_PREFIX + key, text) for key, text in settings)]
    query += [("in", group), ("lang", language)]
    return f"{name}?{urlencode([(key, text) for key, text in query if text])}"


def seed_in(query: Mapping[str, str]) -> str:
    seed = query.get("seed", "")
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,40}", seed):
        raise ShatterproofError("A seed is 1 to 40 letters, digits, hyphens or underscores.")
    return seed


def settings_in(query: Mapping[str, str]) -> Spelt:
    settings = tuple(
        (key.removeprefix(SETTING_PREFIX), text)
        for key, text in query.items()
        if key.startswith(SETTING_PREFIX) and text
    )
    if any(len(key + text) > MAX_SETTING_LENGTH for key, text in settings):
        raise ShatterproofError(f"A setting has at most {MAX_SETTING_LENGTH} characters.")
    return settings


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text
