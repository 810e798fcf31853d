"""The practice site's HTML."""

from typing import Any

from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES
from shatterproof.practice.links import (
    SETTING_PREFIX,
    Variant,
    dials,
    groups_by_key,
    link,
    spelt,
    spelt_settings,
)
from shatterproof.practice.menu import Menu
from shatterproof.practice.widgets import draggable_plane, field_view, line_board
from shatterproof.practice.words import words
from shatterproof.rendering.markdown import to_html
from shatterproof.rendering.page import templates_beside


class Pages:
    def __init__(self, menu: Menu) -> None:
        self._templates = templates_beside(__file__, spelt=spelt)
        self._groups = {language: _group_views(menu, language) for language in LANGUAGES}

    def index(self, language: str) -> str:
        others = {other: f"./?lang={other}" for other in LANGUAGES}
        return self._render("index.html", language, groups=self._groups[language], others=others)

    def task(self, task: Task, language: str, variant: Variant, group: str) -> str:
        exercise = task.exercise
        if group not in self._groups[language]:
            group = f"topic-{exercise.topic}"
        plane = draggable_plane(task)
        return self._render(
            "task.html",
            language,
            title=exercise.title(language),
            variant=variant,
            group=self._groups[language][group],
            others={
                other: link(exercise.name, variant.settings, other, group, variant.seed)
                for other in LANGUAGES
            },
            another=link(exercise.name, variant.settings, language, group),
            statement=to_html(task.statement(language)),
            figure=task.figure(),
            board=None if plane is None else line_board(plane),
            fields=[field_view(task, field, language) for field in task.fields],
            hint_count=sum(name.startswith("hint ") for name in exercise.texts.sections(language)),
            dials=dials(exercise),
            settings=dict(variant.settings),
            prefix=SETTING_PREFIX,
        )

    def error(self, language: str, message: str, detail: str, depth: int) -> str:
        root = "../" * depth or "./"
        return self._render("error.html", language, message=message, detail=detail, root=root)

    def _render(self, template: str, language: str, **facts: object) -> str:
        shared = {"language": language, "words": words(language), "root": "./", "others": {}}
        return self._templates.get_template(template).render(shared | facts)


def _group_views(menu: Menu, language: str) -> dict[str, dict[str, Any]]:
    return {
        key: {
            "key": key,
            "name": group.name,
            "kind": key.partition("-")[0],
            "title": group.titles[language],
            "entries": [
                {
                    "name": item.exercise.name,
                    "title": item.exercise.title(language),
                    "href": link(item.exercise.name, spelt_settings(item), language, key),
                }
                for item in group.items
            ],
        }
        for key, group in groups_by_key(menu).items()
    }
