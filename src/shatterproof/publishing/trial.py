"""Tries a course's own exercises with nothing but what a browser has. A process of its own.

It reads the site's contents as JSON, and writes why some of them failed into the given file.
"""

import json
import sys
import warnings
from pathlib import Path

from shatterproof.practice.links import SETTING_PREFIX
from shatterproof.publishing.engine import Contents, Engine
from shatterproof.publishing.library import INSTALLED, OURS, PINNED, UNUSED_STDLIB

_SEEDS = ("a", "b", "c")
_AVAILABLE = {*sys.stdlib_module_names, *INSTALLED, *PINNED, "shatterproof"} - {*UNUSED_STDLIB}


class _OnlyWhatABrowserHas:
    def __init__(self) -> None:
        self.refused: list[str] = []

    def find_spec(self, name: str, *_: object) -> None:
        top, _dot, below = name.partition(".")
        is_own = top.startswith("_")
        is_left_behind = top == "shatterproof" and below.partition(".")[0] not in OURS
        if not is_own and (top not in _AVAILABLE or is_left_behind):
            self.refused.append(name)
            raise ModuleNotFoundError(f"No module named '{name}'", name=name)


def failures(contents: Contents, scratch: Path) -> dict[str, str]:
    guard = _OnlyWhatABrowserHas()
    sys.meta_path.insert(0, guard)
    engine, found = Engine(contents, scratch), {}
    for group in contents["outline"]["groups"].values():
        for entry in group["entries"]:
            if entry["name"] in contents["own"]:
                guard.refused.clear()
                settings = {SETTING_PREFIX + key: text for key, text in entry["settings"].items()}
                try:
                    _try(engine, entry["name"], settings)
                except Exception as error:
                    found[entry["name"]] = _reason(error, guard.refused)
    return found


def _try(engine: Engine, name: str, settings: dict[str, str]) -> None:
    for seed in _SEEDS:
        query = {"seed": seed, **settings}
        solution = engine.desk.task(engine.desk.variant(name, query)).solution()
        for action in ("page", "hints", "solution"):
            engine.perform(action, name, query, "en", {})
        if engine.perform("check", name, query, "en", solution)["status"] != "correct":
            raise ValueError("its own solution is not accepted")


def _reason(error: Exception, refused: list[str]) -> str:
    causes = [error, error.__cause__, error.__context__]
    if any(isinstance(cause, FileNotFoundError) for cause in causes):
        return "it reads another file; make it a folder that holds the file"
    if refused:
        return f"it needs {refused[-1]}, which a published site lacks"
    return f"it fails without the course folder: {error}"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    report = Path(sys.argv[1])
    report.write_text(json.dumps(failures(json.load(sys.stdin), report.parent)), encoding="utf-8")
