"""Lets one command at a time write to a folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from shatterproof.errors import ShatterproofError
from shatterproof.files.sharing import make_folder, share_like_its_folder

_WAIT_SECONDS = 1800


class FolderLock:
    """Whoever holds it may take it again."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / ".shatterproof.lock"
        self._lock = filelock.FileLock(self.path)

    @contextmanager
    def held(self, *, wait: bool = True) -> Iterator[None]:
        folder = self.path.parent
        try:
            make_folder(folder)
            self._lock.acquire(timeout=_WAIT_SECONDS if wait else 0)
        except filelock.Timeout:
            raise ShatterproofError(
                f"Another shatterproof command is still working in {folder}. Try again later."
            ) from None
        except OSError as error:
            raise ShatterproofError(f"Cannot write to {folder}: {error.strerror}.") from error
        try:
            share_like_its_folder(self.path)
            yield
        finally:
            self._lock.release()
