"""The scratch folder: filling it, measuring it, and removing whatever a notebook left there."""

import os
import shutil
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

# Each entry counts as a block at least, so a million empty files are not free.
_BLOCK = 4096


def fill(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        relative = Path(name)
        if relative.anchor or ".." in relative.parts:
            raise ValueError(f"the file name {name!r} leads out of the scratch folder")
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_bytes(content)


def exceeds(folder: Path, limit: int) -> bool:
    """Whether the folder holds more than `limit` bytes, or is nested too deeply to tell."""
    pending = [str(folder)]
    while pending:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        limit -= max(_BLOCK, entry.stat(follow_symlinks=False).st_size)
                    if limit < 0:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return True
    return limit < 0


def empty(folder: Path) -> None:
    """Remove the contents but keep the folder, to which the isolation rules are tied.

    Inner folders are moved to the top, since rmtree fails on very deep nesting.
    """
    folder.mkdir(exist_ok=True)
    pending = [folder]
    while pending:
        current = pending.pop()
        for entry in list(os.scandir(current)):
            path = Path(entry.path)
            if entry.is_dir(follow_symlinks=False):
                path.chmod(0o700)
                pending.append(path.rename(folder / uuid.uuid4().hex))
            else:
                path.unlink()
        if current != folder:
            current.rmdir()


def remove(folder: Path) -> None:
    with suppress(OSError):
        empty(folder)
    shutil.rmtree(folder, ignore_errors=True)
