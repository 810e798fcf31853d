"""A menu as plain data. With it, a site loads only the exercises that are opened."""

from collections.abc import Mapping
from typing import TypedDict

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.texts import LANGUAGES
from shatterproof.practice.links import spelt_settings
from shatterproof.practice.menu import Menu


class Entry(TypedDict):
    name: str
    titles: dict[str, str]
    settings: dict[str, str]
    """As a link spells them."""


class Listing(TypedDict):
    name: str
    titles: dict[str, str]
    entries: list[Entry]


class Outline(TypedDict):
    groups: dict[str, Listing]
    """The keys are what a link's `in` may say. A sheet may have a topic's name."""
    graded: dict[str, list[str]]
    """For every exercise that is offered, the fingerprints of the variants that are not."""
    caps: dict[str, dict[str, int]]
    """By exercise, the settings that stop below their upper bound."""


def outline_of(menu: Menu, caps: Mapping[str, dict[str, int]] | None = None) -> Outline:
    groups = {
        "all": menu.everything,
        **{f"topic-{topic.name}": topic for topic in menu.topics},
        **{f"sheet-{sheet.name}": sheet for sheet in menu.sheets},
    }
    listings = {
        key: Listing(
            name=group.name,
            titles=dict(group.titles),
            entries=[
                Entry(
                    name=item.exercise.name,
                    titles={language: _title(item.exercise, language) for language in LANGUAGES},
                    settings=dict(spelt_settings(item)),
                )
                for item in group.items
            ],
        )
        for key, group in groups.items()
    }
    graded = {item.exercise.name: sorted(item.graded) for item in menu.everything.items}
    return Outline(groups=listings, graded=graded, caps=dict(caps or {}))


def _title(exercise: AnyExercise, language: str) -> str:
    """A sheet's own questions are named SHEET.ID, and may all have the same title."""
    question = exercise.name.partition(".")[2]
    return exercise.title(language) + (f" ({question})" if question else "")
