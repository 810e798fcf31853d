"""The log of a sheet's adjustments: who changed what, when and why."""

import getpass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from shatterproof.core.models import Model
from shatterproof.files.storage import load_json, store_json

Action = Literal["extension", "override", "typed-id", "own-id", "file", "reweight"]


class Adjustment(Model):
    when: str
    by: str
    action: Action
    reason: str
    students: tuple[str, ...] = ()
    """Empty for a change to the whole class."""
    question: str = ""
    before: Any = None
    after: Any = None


def _log_path(root: Path, sheet: str) -> Path:
    return root / "adjustments" / f"{sheet}.json"


def read_log(root: Path, sheet: str) -> list[Adjustment]:
    path = _log_path(root, sheet)
    entries = load_json(path)["adjustments"] if path.exists() else []
    return [Adjustment.model_validate(entry) for entry in entries]


def append_to_log(root: Path, sheet: str, by: str | None, **change: Any) -> Adjustment:
    when = datetime.now(UTC).isoformat(timespec="seconds")
    entry = Adjustment(when=when, by=by or _user(), **change)
    entries = [one.model_dump(mode="json") for one in (*read_log(root, sheet), entry)]
    store_json(_log_path(root, sheet), {"adjustments": entries})
    return entry


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
