"""When something happened to a sheet that no other file can tell."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from shatterproof.core.models import Model
from shatterproof.files.storage import load_json, store_json

_FORMAT_1_SOLUTIONS = (b"<summary>Worked solution<", "<summary>Musterlösung<".encode())


class Milestones(Model):
    solutions_written: datetime | None = None
    """Into anyone's feedback, for the first time."""
    gradebook_read: datetime | None = None
    """The last time. What was typed in formgrader until then is in the log."""


def _path(root: Path, sheet: str) -> Path:
    return root / "results" / f"{sheet}.json"


def read_milestones(root: Path, sheet: str) -> Milestones:
    if _path(root, sheet).exists():
        return Milestones.model_validate(load_json(_path(root, sheet)))
    # Format 1 has no such file, but its pages tell.
    times = [
        datetime.fromtimestamp(page.stat().st_mtime, UTC)
        for page in root.glob(f"feedback/*/{sheet}/{sheet}.html")
        if any(map(page.read_bytes().__contains__, _FORMAT_1_SOLUTIONS))
    ]
    return Milestones(solutions_written=min(times, default=None))


def reach_milestone(
    root: Path, sheet: str, name: Literal["solutions_written", "gradebook_read"], when: datetime
) -> None:
    """The course must be locked."""
    reached = read_milestones(root, sheet)
    is_final = name == "solutions_written" and reached.solutions_written
    if not is_final and getattr(reached, name) != when:
        store_json(_path(root, sheet), {**reached.model_dump(), name: when})
