"""What there is to practise: the exercises by topic and by sheet, and variants of them."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES, Texts
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.exercises.registry import catalogue, topics
from shatterproof.practice.words import words


@dataclass(frozen=True)
class Item:
    exercise: AnyExercise
    settings: Mapping[str, object] = field(default_factory=dict)

    def task(self, seed: str) -> Task:
        """Practice seeds have a prefix of their own, so none of them is a seed of a course."""
        return self.exercise.generate(f"practice\n{seed}", **self.settings)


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
    def of(cls, exercises: Sequence[AnyExercise], sheets: Sequence[Group] = ()) -> "Menu":
        items = tuple(map(Item, exercises))
        by_topic = tuple(
            Group(topic, _titles(topic), tuple(one for one in items if one.exercise.topic == topic))
            for topic in dict.fromkeys(one.topic for one in exercises)
        )
        everything = Group("all", {one: words(one)["all"] for one in LANGUAGES}, items)
        return cls(everything, by_topic, tuple(sheets))

    @classmethod
    def load(cls, course: Path | None) -> "Menu":
        """Of a sheet this takes only exercises and settings: no pool and no fixed instance."""
        from shatterproof.course.sheets import practice_sheets

        if course is not None and not (course / "course.yaml").is_file():
            raise ShatterproofError(
                f"{course} is no course folder: it has no course.yaml. "
                "Leave out --course to practise the built-in exercises."
            )
        sheets = [
            Group(
                sheet.name,
                {language: sheet.title_in(language) for language in LANGUAGES},
                tuple(
                    Item(found, question.practice_settings())
                    for question in sheet.marked
                    if (found := question.exercise_in(course))
                ),
            )
            for sheet in practice_sheets(course)
        ]
        return cls.of(catalogue(course), [sheet for sheet in sheets if sheet.items])

    def items_called(self, name: str | None) -> tuple[Item, ...]:
        """The items of a topic or a sheet, a single exercise, or all of them."""
        named: dict[str, tuple[Item, ...]] = {
            **{group.name: group.items for group in (self.everything, *self.sheets, *self.topics)},
            **{item.exercise.name: (item,) for item in self.everything.items},
        }
        if name is not None and name not in named:
            raise ShatterproofError(
                f"There is no topic, sheet or exercise '{name}'. {suggestion(name, named)}"
            )
        return self.everything.items if name is None else named[name]


def fresh_seed() -> str:
    """Short, and without characters that are easily confused."""
    return "".join(secrets.choice("23456789abcdefghjkmnpqrstuvwxyz") for _ in range(6))


def _titles(topic: str) -> dict[str, str]:
    if topic not in topics():
        return dict.fromkeys(LANGUAGES, topic.replace("-", " ").capitalize())
    return {one: Texts.in_folder(topics()[topic]).render("title", one) for one in LANGUAGES}
