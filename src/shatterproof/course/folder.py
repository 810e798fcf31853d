"""The course folder on disk: its settings, its sheets and its lock."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from shatterproof.core.documents import read_document
from shatterproof.course.issued import IssuedSheet, issued_path, load_issued
from shatterproof.course.nbgrader_config import stated_settings, unheeded
from shatterproof.course.settings import SETTINGS_FILE, CourseSettings
from shatterproof.course.sheets import sheet_files
from shatterproof.errors import ShatterproofError, suggestion, warn_author
from shatterproof.files.locks import FolderLock
from shatterproof.files.sharing import is_shared, share

WRITTEN_BY_US = (
    *("course.yaml", "nbgrader_config.py", "sheets", "roster.json", "teams", "gradebook.db"),
    *("issued", "source", "release", "submitted", "attempts", "unmatched", "collected"),
    *("adjustments", "results", "autograded", "feedback", "reports", "printed", "packets"),
)


class CourseFolder:
    def __init__(self, path: str | os.PathLike[str] = ".") -> None:
        self.root = Path(path).resolve()
        if not (self.root / SETTINGS_FILE).is_file():
            raise ShatterproofError(
                f"{self.root} has no {SETTINGS_FILE}. Change to the course folder, pass "
                "--course DIR, or make a course with 'shatterproof init DIR'."
            )
        self.settings = read_document(self.root / SETTINGS_FILE, CourseSettings)[0]
        self.timezone = ZoneInfo(self.settings.timezone)
        self._issued: dict[str, tuple[tuple[int, int], IssuedSheet]] = {}

    def __repr__(self) -> str:
        return f"<Course {self.root}>"

    def assigned_sheets(self) -> list[str]:
        return sorted(path.stem for path in self.root.glob("issued/*.json"))

    def sheet_file(self, sheet: str) -> Path:
        """Takes `week01` as well as the `sheets/week01.yaml` that a shell completes."""
        files = sheet_files(self.root / "sheets")
        name = Path(sheet).stem
        if name not in files:
            raise ShatterproofError(f"There is no sheets/{name}.yaml. {suggestion(name, files)}")
        return files[name]

    def issued(self, sheet: str) -> IssuedSheet:
        name = Path(sheet).stem
        path = issued_path(self.root, name)
        if not path.is_file():
            self.sheet_file(name)
            raise ShatterproofError(f"{name} is not assigned. Run 'shatterproof assign {name}'.")
        stamp = path.stat().st_ino, path.stat().st_mtime_ns
        if name not in self._issued or self._issued[name][0] != stamp:
            self._issued[name] = stamp, load_issued(self.root, name)
        return self._issued[name][1]

    def autograded(self, sheet: str, student: str) -> Path:
        """The folder that formgrader shows."""
        return self.root / "autograded" / student / sheet

    @contextmanager
    def lock(self, *, wait: bool = True) -> Iterator[None]:
        """Wait until no other command is writing to this course."""
        with self._lock.held(wait=wait):
            self._share_with_group()
            yield

    @cached_property
    def nbgrader_settings(self) -> dict[str, Any]:
        return stated_settings(self.root)

    def warn_of_nbgrader_settings(self) -> None:
        for sentence in unheeded(self.nbgrader_settings, self.settings.id):
            warn_author(sentence)

    def _share_with_group(self) -> None:
        """Once the course folder is shared, whatever is written into it follows."""
        if self.nbgrader_settings.get("CourseDirectory.groupshared") and not is_shared(self.root):
            for ours in (self.root / name for name in WRITTEN_BY_US):
                for path in (ours, *ours.rglob("*")):
                    if path.exists() and not path.is_symlink():
                        share(path)
            share(self._lock.path)
            share(self.root)

    @cached_property
    def _lock(self) -> FolderLock:
        return FolderLock(self.root)


def require_private(root: Path, path: Path) -> None:
    """For a file that holds solutions."""
    for folder in ("source", "release", "feedback"):
        # Some file systems take Release/ for release/.
        inside = Path(str(path.parent.resolve()).casefold())
        if inside.is_relative_to(str((root / folder).resolve()).casefold()):
            raise ShatterproofError(
                f"{path}: students receive what is in {folder}/, and this writes solutions. "
                "Choose another place."
            )
