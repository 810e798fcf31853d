"""What there is to practise: the exercises by topic and by sheet, and variants of them."""

import hashlib
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES, Texts
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.practice.wording import words


class AllGradedError(ShatterproofError):
    """Every draw was a variant of a sheet whose solutions are not due."""


@dataclass(frozen=True)
class Item:
    exercise: AnyExercise
    settings: Mapping[str, object] = field(default_factory=dict)
    graded: frozenset[str] = frozenset()
    """The fingerprints of the variants that must not be shown."""

    def task(self, seed: str, draws: int = 300) -> Task:
        """Practice seeds have a prefix of their own, so none of them is a seed of a course."""
        for redraw in range(draws):
            suffix = f"\n{redraw}" if redraw else ""
            task = self.exercise.generate(f"practice\n{seed}{suffix}", **self.settings)
            if not self.graded or fingerprint(task) not in self.graded:
                return task
        raise AllGradedError(f"{self.exercise.name} has no variant left that is not graded.")


@dataclass(frozen=True)
class Group:
    """A topic or a sheet."""

    name: str
    titles: Mapping[str, str]
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Menu:
    everything: Group
    topics: tuple[Group, ...]
    sheets: tuple[Group, ...] = ()

    @classmethod
    def of(cls, exercises: Sequence[AnyExercise | Item], sheets: Sequence[Group] = ()) -> "Menu":
        """A question that only a sheet has belongs to no topic."""
        items = [one if isinstance(one, Item) else Item(one) for one in exercises]
        by_topic = tuple(
            Group(topic, _titles(topic), tuple(one for one in items if one.exercise.topic == topic))
            for topic in dict.fromkeys(one.exercise.topic for one in items)
        )
        by_name: dict[str, Item] = {}
        for item in (*items, *(item for sheet in sheets for item in sheet.items)):
            by_name.setdefault(item.exercise.name, item)
        titles = {language: words(language)["all"] for language in LANGUAGES}
        return cls(Group("all", titles, tuple(by_name.values())), by_topic, tuple(sheets))

    def narrowed_to(self, name: str | None) -> "Menu":
        """To a single exercise, a topic or a sheet."""
        if name in (None, self.everything.name):
            return self
        named = {
            **{sheet.name: Menu(sheet, (), (sheet,)) for sheet in self.sheets},
            **{topic.name: Menu(topic, (topic,)) for topic in self.topics},
            **{item.exercise.name: Menu.of([item]) for item in self.everything.items},
        }
        if name not in named:
            raise ShatterproofError(
                f"There is no topic, sheet or exercise '{name}' to practise. "
                + suggestion(str(name), named)
            )
        return named[name]


def fingerprint(task: Task) -> str:
    return hashlib.sha256(json.dumps(task.instance, sort_keys=True).encode()).hexdigest()[:10]


def fresh_seed() -> str:
    """Short, and without characters that are easily confused."""
    return "".join(secrets.choice("23456789abcdefghjkmnpqrstuvwxyz") for _ in range(6))


def _titles(topic: str) -> dict[str, str]:
    from shatterproof.exercises.registry import topics

    if topic == "own":
        return {language: words(language)["own-topic"] for language in LANGUAGES}
    if topic not in topics():
        return dict.fromkeys(LANGUAGES, topic.replace("-", " ").capitalize())
    return {one: Texts.in_folder(topics()[topic]).render("title", one) for one in LANGUAGES}
