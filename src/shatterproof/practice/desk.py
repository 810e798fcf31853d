"""The practice site without a transport. A server stands before it, or a browser's worker."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.errors import ShatterproofError
from shatterproof.practice import replies
from shatterproof.practice.dials import Dial, dials, faults
from shatterproof.practice.links import (
    Spelt,
    Variant,
    parsed_settings,
    seed_in,
    settings_in,
    spelt_settings,
)
from shatterproof.practice.menu import AllGradedError, Item
from shatterproof.practice.outline import Outline
from shatterproof.practice.pages import Pages, Roots
from shatterproof.practice.wording import words

_ACTIONS = {
    action.__name__: action
    for action in (replies.read, replies.check, replies.hints, replies.solution)
}


class RefusedError(Exception):
    """With an HTTP status, whose sentence is among the site's words."""

    def __init__(self, status: int) -> None:
        self.status = status


class UnfitSettingsError(ShatterproofError):
    def __init__(self, exercise: AnyExercise, settings: Spelt) -> None:
        self.exercise = exercise
        self.settings = settings


class Desk:
    def __init__(
        self, outline: Outline, exercise_called: Callable[[str], AnyExercise], roots: Roots
    ) -> None:
        self._outline = outline
        self._exercise_called = exercise_called
        self._pages = Pages(outline, roots)
        self._listed = {
            (entry["name"], tuple(entry["settings"].items()))
            for group in outline["groups"].values()
            for entry in group["entries"]
        }
        self.task = lru_cache(maxsize=1024)(self._generated)

    def variant(self, name: str, query: Mapping[str, str]) -> Variant:
        """Quick, since nothing is drawn yet."""
        if name not in self._outline["graded"]:
            raise RefusedError(404)
        exercise, seed, asked = self._exercise_called(name), seed_in(query), settings_in(query)
        offered = self._dials(exercise) if asked else {}
        try:
            settings = spelt_settings(Item(exercise, parsed_settings(asked)))
        except ShatterproofError:
            if any(key not in exercise.settings.model_fields for key, _ in asked):
                raise
            raise UnfitSettingsError(exercise, asked) from None
        on_sheets = {pair for one, listed in self._listed if one == name for pair in listed}
        for key, value in parsed_settings(tuple(set(settings) - on_sheets)).items():
            if key not in offered:
                raise ShatterproofError(f"'{key}' has no bounds, so a link cannot set it.")
            if not offered[key].choices and isinstance(value, int) and value > offered[key].high:
                raise UnfitSettingsError(exercise, asked)
        return Variant(exercise, seed, settings)

    def is_listed(self, variant: Variant) -> bool:
        """Whether a topic or a sheet has these very settings."""
        return (variant.exercise.name, variant.settings) in self._listed

    def index(self, language: str) -> str:
        return self._pages.index(language)

    def page(self, variant: Variant, language: str, group: str) -> str:
        offered = self._dials(variant.exercise)
        return self._pages.task(self.task(variant), language, variant, group, offered)

    def act(
        self, action: str, variant: Variant, language: str, answers: Mapping[str, str]
    ) -> replies.Reply:
        if action not in _ACTIONS:
            raise RefusedError(404)
        return _ACTIONS[action](self.task(variant), language, answers)

    def refusal(self, error: Exception, language: str) -> tuple[int, replies.Reply]:
        """The status, and the reply to an action that failed so."""
        status, message, detail = _explained(error, language)
        reply = {"error": f"{message} {detail}".strip(), "faults": self._faults(error, language)}
        return status, reply

    def refusal_page(
        self, error: Exception, language: str, group: str = "", depth: int = 0
    ) -> tuple[int, str]:
        """`depth`: how many folders below the site's root the page is asked for."""
        status, message, detail = _explained(error, language)
        if not isinstance(error, UnfitSettingsError):
            return status, self._pages.error(language, message, detail, depth)
        offered, said = self._dials(error.exercise), self._faults(error, language)
        return status, self._pages.unfit(
            error.exercise, language, error.settings, group, offered, said
        )

    def _faults(self, error: Exception, language: str) -> dict[str, str]:
        if not isinstance(error, UnfitSettingsError):
            return {}
        chosen = parsed_settings(error.settings)
        return faults(error.exercise, self._dials(error.exercise), chosen, language)

    def _dials(self, exercise: AnyExercise) -> dict[str, Dial]:
        return dials(exercise, self._outline["caps"].get(exercise.name))

    def _generated(self, variant: Variant) -> Task:
        graded = frozenset(self._outline["graded"][variant.exercise.name])
        item = Item(variant.exercise, parsed_settings(variant.settings), graded)
        try:
            return item.task(variant.seed)
        except AllGradedError:
            raise RefusedError(403) from None
        except (ShatterproofError, ModuleNotFoundError):
            # Settings may give no fair variant, or need a library that a published site lacks.
            if self.is_listed(variant):
                raise
            raise UnfitSettingsError(variant.exercise, variant.settings) from None


def _explained(error: Exception, language: str) -> tuple[int, str, str]:
    """The status, its sentence, and any detail for whoever wrote the link."""
    said = words(language)
    if isinstance(error, UnfitSettingsError):
        return 400, said["unfit-settings"], ""
    if isinstance(error, ShatterproofError):
        return 400, said["error-400"], str(error)
    status = error.status if isinstance(error, RefusedError) else 500
    return status, said.get(f"error-{status}", said["error-400"]), ""
