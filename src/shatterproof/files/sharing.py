"""Keeps a folder that a group shares writable for all of that group, whatever a member's umask."""

import stat
from contextlib import suppress
from pathlib import Path

_SHARED = stat.S_ISGID | stat.S_IWGRP


def is_shared(folder: Path) -> bool:
    return folder.stat().st_mode & _SHARED == _SHARED


def share(path: Path) -> None:
    """Only its owner can do this, so what another member has made is left as it is."""
    mode = path.stat().st_mode
    wanted = stat.S_IRWXG | stat.S_ISGID if stat.S_ISDIR(mode) else stat.S_IRGRP | stat.S_IWGRP
    if mode & wanted != wanted:
        with suppress(PermissionError):
            path.chmod(mode | wanted)


def share_like_its_folder(path: Path) -> None:
    if is_shared(path.parent):
        share(path)


def make_folder(folder: Path) -> None:
    """With its parents."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        share_like_its_folder(folder)
