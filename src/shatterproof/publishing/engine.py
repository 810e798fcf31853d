"""Runs in the browser's worker, and answers there what `serve` answers over HTTP."""

import json
import traceback
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

from shatterproof.core.exercise import AnyExercise
from shatterproof.errors import ShatterproofError
from shatterproof.exercises.registry import exercise
from shatterproof.practice.desk import Desk, RefusedError
from shatterproof.practice.menu import fingerprint
from shatterproof.practice.outline import Outline
from shatterproof.practice.pages import Roots
from shatterproof.practice.replies import Reply
from shatterproof.publishing.parcels import Parcel, unpacked
from shatterproof.rendering.markdown import to_html

# Pages put this where the site's versioned folder goes, whose name depends on them.
SITE_FOLDER = "@site@"
ROOTS = Roots(pages="#/", static=f"{SITE_FOLDER}/")


class Contents(TypedDict):
    """What differs from course to course."""

    outline: Outline
    own: dict[str, Parcel]


class Engine:
    def __init__(self, contents: Contents, scratch: Path) -> None:
        @cache
        def exercise_called(name: str) -> AnyExercise:
            parcel = contents["own"].get(name)
            return exercise(name) if parcel is None else unpacked(name, parcel, scratch / name)

        self.desk = Desk(contents["outline"], exercise_called, ROOTS)

    def answer(self, request: str) -> str:
        """JSON with the arguments of `perform`, and JSON back. It never raises."""
        action, name, query, language, answers = json.loads(request)
        try:
            reply = self.perform(action, name, query, language, answers)
        except Exception as error:
            if not isinstance(error, RefusedError | ShatterproofError):
                traceback.print_exc()
            if action == "page":
                reply = {"page": self.desk.refusal_page(error, language, query.get("in", ""))[1]}
            else:
                reply = self.desk.refusal(error, language)[1]
        return json.dumps(reply)

    def perform(
        self,
        action: str,
        name: str,
        query: Mapping[str, str],
        language: str,
        answers: Mapping[str, Any],
    ) -> Reply:
        variant = self.desk.variant(name, query)
        if action == "page":
            return {"page": self.desk.page(variant, language, query.get("in", ""))}
        if action == "warm":
            # While the student reads, load and cache what the first check will need.
            task = self.desk.task(variant)
            self.desk.act("check", variant, language, task.solution())
            return {"fingerprint": fingerprint(task)}
        return self.desk.act(action, variant, language, answers)


def start(contents: str) -> Engine:
    to_html("$x$")  # Loads the libraries that every page needs.
    return Engine(json.loads(contents), Path("/course"))
