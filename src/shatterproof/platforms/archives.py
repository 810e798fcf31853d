"""Files out of a zip or a folder, within limits, and only into the folder they are meant for."""

import errno
import io
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import partial
from pathlib import Path
from typing import IO

from shatterproof.errors import ShatterproofError
from shatterproof.files.sharing import make_folder, share_like_its_folder
from shatterproof.files.zips import member_name, printable_name
from shatterproof.platforms.names import file_name

MEGABYTE = 1_000_000
_DEEPEST = 20
_LITTER = re.compile(
    r"__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.ipynb_checkpoints|__pycache__"
)


@dataclass(frozen=True)
class Limits:
    files: int
    unpacked: int
    one_file: int


ARCHIVE_LIMITS = Limits(files=50_000, unpacked=4_000 * MEGABYTE, one_file=200 * MEGABYTE)
STUDENT_ZIP_LIMITS = Limits(files=1_000, unpacked=200 * MEGABYTE, one_file=200 * MEGABYTE)


@dataclass(frozen=True)
class Member:
    parts: tuple[str, ...]
    size: int
    modified: datetime | None
    open: Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Archive:
    members: tuple[Member, ...]
    skipped: tuple[str, ...]

    @property
    def size(self) -> int:
        return sum(member.size for member in self.members)


@contextmanager
def open_archive(path: Path, timezone: tzinfo, limits: Limits) -> Iterator[Archive]:
    """List a zip or a folder. Faults of a zip that show only while it is read are named too."""
    if path.is_dir():
        yield _checked(path, _folder_members(path), limits)
        return
    if not path.exists():
        raise ShatterproofError(f"{path} does not exist.")
    try:
        with zipfile.ZipFile(path) as source:
            yield _checked(path, _zip_members(path, source, timezone), limits)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        raise ShatterproofError(
            f"{path.name} is no zip file, or a damaged one ({error}). Download it again."
        ) from error


def _checked(path: Path, found: Iterator[Member | str], limits: Limits) -> Archive:
    members, skipped, size = [], [], 0
    for count, member in enumerate(found, 1):
        excess = f"more than {limits.files:,} files" if count > limits.files else ""
        if isinstance(member, str):
            skipped.append(member)
        elif not any(map(_LITTER.fullmatch, member.parts)):
            members.append(member)
            size += member.size
            if size > limits.unpacked:
                excess = f"more than {limits.unpacked // MEGABYTE:,} MB"
            if member.size > limits.one_file:
                excess = f"{'/'.join(member.parts)}, of more than {limits.one_file // MEGABYTE} MB"
        if excess:
            raise ShatterproofError(
                f"{path.name} holds {excess}, which is past the limit. "
                "Take out what is not needed, or collect it in parts."
            )
    return Archive(tuple(sorted(members, key=lambda member: member.parts)), tuple(skipped))


def _folder_members(folder: Path) -> Iterator[Member | str]:
    pending = [folder]
    while pending:
        for path in sorted(pending.pop().iterdir()):
            status = path.lstat()
            parts = tuple(map(printable_name, path.relative_to(folder).parts))
            if stat.S_ISDIR(status.st_mode):
                pending.append(path)
            elif stat.S_ISREG(status.st_mode):
                modified = datetime.fromtimestamp(status.st_mtime, UTC)
                yield Member(parts, status.st_size, modified, partial(io.FileIO, path))
            else:
                yield f"{'/'.join(parts)} is a link or a device"


def _zip_members(path: Path, source: zipfile.ZipFile, timezone: tzinfo) -> Iterator[Member | str]:
    for info in source.infolist():
        name = printable_name(member_name(info))
        steps = name.split("/" if "/" in name else "\\")
        parts = tuple(step for step in steps if step not in ("", "."))
        if not steps[-1] or not parts:
            continue
        if re.match(r"[/\\]|[A-Za-z]:[/\\]", name) or ".." in re.split(r"[/\\]", name):
            yield f"{name} points outside the archive"
        elif stat.S_ISLNK(info.external_attr >> 16):
            yield f"{name} is a link"
        elif info.flag_bits & 1 or info.compress_type not in (0, zipfile.ZIP_DEFLATED):
            # Only with deflate does zipfile stop at the size that a file claims to have.
            raise ShatterproofError(
                f"{path.name}: {name} has a password or an unusual compression. "
                "Unpack the zip, and collect the folder."
            )
        else:
            modified = None
            with suppress(ValueError):
                modified = datetime(*info.date_time, tzinfo=timezone).astimezone(UTC)
            yield Member(parts, info.file_size, modified, partial(source.open, info))


class Unpacker:
    """Writes members into folders, and opens the zips among them while the limits allow."""

    def __init__(self, archive: Archive, scratch: Path, reserved: Sequence[str]) -> None:
        self._room = ARCHIVE_LIMITS.unpacked - archive.size
        self._files_left = ARCHIVE_LIMITS.files - len(archive.members)
        self._scratch, self._reserved = scratch, reserved

    def unpack(self, members: Sequence[Member], folder: Path) -> list[str]:
        """Return what the TA should know of it."""
        make_folder(folder)
        notes = []
        for member, parts in _without_common_folders(members):
            written = self._write(member, parts, folder)
            if written.suffix.lower() == ".zip":
                notes += self._open_zip(written)
        return notes

    def _open_zip(self, path: Path) -> list[str]:
        trial = self._scratch / "zip"
        try:
            with open_archive(path, UTC, STUDENT_ZIP_LIMITS) as inner:
                if inner.size > self._room or len(inner.members) > self._files_left:
                    return [f"{path.name} stays packed: with it, the archive is past the limit."]
                self._room -= inner.size
                self._files_left -= len(inner.members)
                for member, parts in _without_common_folders(inner.members):
                    self._write(member, parts, trial)
        except (ShatterproofError, ValueError, OSError) as error:
            if isinstance(error, OSError) and error.errno != errno.EINVAL:
                raise  # a full disk is no fault of the student's zip
            shutil.rmtree(trial, ignore_errors=True)
            return [f"{path.name} stays packed: {error}"]
        if inner.members:
            self.move(trial, path.parent)
            if not inner.skipped:
                path.unlink()
        return [f"{path.name}: not unpacked, because {reason}." for reason in inner.skipped]

    def move(self, source: Path, folder: Path) -> None:
        """Move what one unpacked folder holds into another, overwriting nothing."""
        for path in sorted(source.iterdir()):
            path.rename(self._free(folder, path.name, Path.exists))
        source.rmdir()

    def _write(self, member: Member, parts: Sequence[str], folder: Path) -> Path:
        for part in parts[:-1][:_DEEPEST]:
            folder = self._free(folder, file_name(part), Path.is_file)
        make_folder(folder)
        target = self._free(folder, file_name(parts[-1]), Path.exists)
        with member.open() as source, target.open("xb") as stream:
            shutil.copyfileobj(source, stream)
        share_like_its_folder(target)
        return target

    def _free(self, folder: Path, name: str, taken: Callable[[Path], bool]) -> Path:
        path = wanted = folder / (f"student-{name}" if name.casefold() in self._reserved else name)
        copies = 1
        while taken(path):
            copies += 1
            path = wanted.with_name(f"{wanted.stem} ({copies}){wanted.suffix}")
        return path


def _without_common_folders(members: Sequence[Member]) -> list[tuple[Member, tuple[str, ...]]]:
    depth = 0
    while (
        members
        and all(len(member.parts) > depth + 1 for member in members)
        and len({member.parts[depth] for member in members}) == 1
    ):
        depth += 1
    return [(member, member.parts[depth:]) for member in members]
