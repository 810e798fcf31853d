"""The practice site's HTML."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES
from shatterproof.practice.boards import board_view
from shatterproof.practice.dials import Dial, choice_label
from shatterproof.practice.links import SETTING_PREFIX, Spelt, Variant, link, spelt
from shatterproof.practice.menu import fingerprint
from shatterproof.practice.outline import Outline
from shatterproof.practice.widgets import field_view
from shatterproof.practice.wording import words
from shatterproof.rendering.markdown import to_html
from shatterproof.rendering.page import stylesheet, templates_beside

# Not from `mimetypes`: on Windows it may call scripts plain text, which browsers refuse to run.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Roots:
    """What addresses begin with. Both are relative, so a site works under any path."""

    pages: str = "./"
    static: str = "./static/"


def static_files() -> dict[str, str]:
    return {"base.css": stylesheet()} | {
        path.name: path.read_text(encoding="utf-8")
        for path in sorted(Path(__file__).with_name("static").iterdir())
        if path.suffix in MEDIA_TYPES
    }


class Pages:
    def __init__(self, outline: Outline, roots: Roots) -> None:
        self._templates = templates_beside(__file__, spelt=spelt, choice_label=choice_label)
        self._outline = outline
        self._roots = roots

    def index(self, language: str) -> str:
        groups = {key: self._group(key, language) for key in self._outline["groups"]}
        others = {other: f"?lang={other}" for other in LANGUAGES}
        return self._render("index.html", language, groups=groups, others=others)

    def task(
        self, task: Task, language: str, variant: Variant, group: str, dials: Mapping[str, Dial]
    ) -> str:
        exercise, settings = task.exercise, variant.settings
        group = self._group_key(exercise, group)
        return self._render(
            "task.html",
            language,
            exercise=exercise,
            seed=variant.seed,
            fingerprint=fingerprint(task),
            group=self._group(group, language),
            others={
                other: link(exercise.name, settings, other, group, variant.seed)
                for other in LANGUAGES
            },
            another=link(exercise.name, settings, language, group),
            statement=to_html(task.statement(language)),
            figure=task.figure(),
            board=board_view(task),
            fields=[field_view(task, field, language) for field in task.fields],
            hint_count=sum(name.startswith("hint ") for name in exercise.texts.sections(language)),
            dials=dials,
            settings=dict(settings),
            faults={},
        )

    def unfit(
        self,
        exercise: AnyExercise,
        language: str,
        settings: Spelt,
        group: str,
        dials: Mapping[str, Dial],
        faults: Mapping[str, str],
    ) -> str:
        """The settings form alone, with what is wrong beside its fields."""
        group = self._group_key(exercise, group)
        return self._render(
            "unfit.html",
            language,
            exercise=exercise,
            group=self._group(group, language),
            others={other: link(exercise.name, settings, other, group) for other in LANGUAGES},
            dials=dials,
            settings=dict(settings),
            faults=faults,
        )

    def error(self, language: str, message: str, detail: str, depth: int) -> str:
        up = "../" * depth
        roots = replace(self._roots, pages=up, static=f"{up}static/") if up else self._roots
        return self._render("error.html", language, message=message, detail=detail, roots=roots)

    def _group_key(self, exercise: AnyExercise, wish: str) -> str:
        known = self._outline["groups"]
        homes = (
            key
            for key, group in known.items()
            if key != "all" and any(entry["name"] == exercise.name for entry in group["entries"])
        )
        return wish if wish in known else next(homes, "all")

    def _group(self, key: str, language: str) -> dict[str, Any]:
        group = self._outline["groups"][key]
        return {
            "key": key,
            "name": group["name"],
            "kind": key.partition("-")[0],
            "title": group["titles"][language],
            "entries": [
                {
                    "name": entry["name"],
                    "title": entry["titles"][language],
                    "href": self._roots.pages
                    + link(entry["name"], tuple(entry["settings"].items()), language, key),
                }
                for entry in group["entries"]
            ],
        }

    def _render(self, template: str, language: str, **facts: object) -> str:
        shared = {
            "language": language,
            "words": words(language),
            "roots": self._roots,
            "others": {},
            "prefix": SETTING_PREFIX,
        }
        return self._templates.get_template(template).render(shared | facts)
