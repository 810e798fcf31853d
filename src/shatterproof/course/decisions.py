"""The log of what people have decided about a sheet. It is the only owner of these facts."""

import getpass
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pydantic

from shatterproof.core.models import Model
from shatterproof.files.storage import FORMAT, load_versioned_json, store_json

Action = Literal[
    "extension", "override", "typed-id", "own-id", "file", "reweight",
    "comment", "extra-credit", "deadline", "conflict", "attempt",
]  # fmt: skip
Fact = Literal[
    "score",  # a `Score`
    "extra",  # points
    "comment",
    "extension",  # seconds
    "deadline",  # ISO text, or "" for none
    "ruling",  # on an id or a file
    "attempt",  # the number of the one that counts, and how many there were
]


class Slot(NamedTuple):
    """One thing that can be decided. A deadline has no student, and an extension no question."""

    fact: Fact
    student: str = ""
    question: str = ""


class Seen(Model):
    """What a manual score was given for."""

    work: str = ""
    """The version of the submission, or "" if nothing was handed in."""
    answer: str | None = None
    """The answer's digest, or `None` if the submission was not graded yet."""


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"


class Adjustment(Model):
    when: str = pydantic.Field(default_factory=_now)
    by: str
    action: Action
    reason: str
    students: tuple[str, ...] = ()
    """Empty for a change to the whole class."""
    question: str = ""
    before: Any = None
    after: Any = None
    """With `before`, the change as people read it."""
    sets: dict[Fact, Any] = pydantic.Field(default_factory=dict)
    """The change as it counts. `None` takes a decision back."""
    aliases: tuple[str, ...] = ()
    """Logins or a team's name, under which nbgrader knows the same students."""
    seen: Seen = Seen()
    source: str = ""
    given_at: datetime | None = None
    """Of an imported mark: what tells it from others, and when its marker gave it."""

    def slots(self) -> Iterator[Slot]:
        for student in (*self.students, *self.aliases) or ("",):
            yield from (Slot(fact, student, self.question) for fact in self.sets)


class Decisions:
    """The log replayed: in each slot, the last entry counts."""

    def __init__(self, log: Sequence[Adjustment] = ()) -> None:
        self.log = tuple(log)
        self._history: dict[Slot, list[int]] = {}
        for position, entry in enumerate(self.log):
            for slot in entry.slots():
                self._history.setdefault(slot, []).append(position)

    def history(self, slot: Slot, since: int = 0) -> list[Adjustment]:
        return [self.log[at] for at in self._history.get(slot, ()) if at >= since]

    def value(self, slot: Slot) -> Any:
        return self.log[self._history[slot][-1]].sets[slot.fact] if slot in self._history else None

    def values(self) -> dict[Slot, Any]:
        return {slot: value for slot in self._history if (value := self.value(slot)) is not None}

    def standing(self, fact: Fact, names: Sequence[str], question: str = "") -> list[Adjustment]:
        """The last entry under each of the names of a student or a team."""
        return [last for name in names for last in self.history(Slot(fact, name, question))[-1:]]

    def deadline(self, stated: datetime | None) -> datetime | None:
        """The sheet's own, unless it was changed in formgrader."""
        changed = self.value(Slot("deadline"))
        return stated if changed is None else datetime.fromisoformat(changed) if changed else None


def log_path(root: Path, sheet: str) -> Path:
    return root / "adjustments" / f"{sheet}.json"


def read_log(root: Path, sheet: str) -> tuple[list[Adjustment], int]:
    """The entries, and the format that they are stored in."""
    if not log_path(root, sheet).exists():
        return [], FORMAT
    content, version = load_versioned_json(log_path(root, sheet))
    return [Adjustment.model_validate(entry) for entry in content["adjustments"]], version


def store_log(root: Path, sheet: str, log: Sequence[Adjustment]) -> None:
    entries = [entry.model_dump(mode="json") for entry in log]
    store_json(log_path(root, sheet), {"adjustments": entries})
