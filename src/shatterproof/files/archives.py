"""Opens the archives among a student's files, in memory and within limits."""

import bz2
import gzip
import io
import lzma
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import IO

from shatterproof.files.zips import member_name, printable_name

MAX_DEPTH = 4
MAX_MEMBERS = 2000
MAX_UNPACKED_BYTES = 300 * 2**20
"""The last two hold for all archives of one call together."""

COPY_NUMBER = r"(?:[-_](\d+)| ?\((\d+)\))"
"""What browsers and platforms add to the name of a file that they have seen before."""

_LONGEST_NAME = 400
LITTER = re.compile(r"(^|/)(\.[^/]*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(/|$)")
_ARCHIVE = re.compile(r"\.(zip|tar|(tar|t)?(gz|bz2|xz)|7z|rar|zst)$", re.IGNORECASE)
_DECOMPRESSORS = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, ValueError, OverflowError, NotImplementedError),
)
# ILIAS drops the dots from a name whose type it does not know, and appends ".sec".
_SECURED = re.compile(
    r"([^/.]+?)(ipynb|ya?ml|json|variants|py|hei[cf]|tar(?:gz|bz2|xz)?|tgz|gz|zip|7z|rar|md|tex)\.sec$",
    re.IGNORECASE,
)


@dataclass
class Unpacked:
    files: dict[str, bytes | None] = field(default_factory=dict)
    """All that was given, and each member under its archive's name, as in `work.zip/a.ipynb`."""
    opened: set[str] = field(default_factory=set)
    closed: dict[str, str] = field(default_factory=dict)
    """The archives that could not be opened, each with a sentence that says why."""


class _RefusedError(Exception):
    pass


def is_archive(name: str) -> bool:
    """By name alone: a `.docx` or `.npz` is a zip too, and must stay whole."""
    return bool(_ARCHIVE.search(name))


def is_packed(path: PurePosixPath, within: PurePosixPath, files: Container[str]) -> bool:
    """Whether it is a member of an archive that lies in the folder `within`."""
    return any(str(within / above) in files for above in path.relative_to(within).parents[:-1])


def original_name(name: str) -> str:
    """`answers.yaml` for ILIAS's `answersyaml.sec`."""
    return _SECURED.sub(r"\1.\2", name) if name.lower().endswith(".sec") else name


def open_archives(files: Mapping[str, bytes | None]) -> Unpacked:
    """Open zip and tar files, compressed files, and those inside them. No content makes it raise.

    An archive is opened wholly or not at all. Links and hidden files are left out, no name leads
    out of its archive, and ILIAS's names are restored. `None` is a file too large to be read.
    """
    unpacked, budget = Unpacked(), _Budget()
    queue = [(name, content, 0) for name, content in files.items()]
    for stored_name, content, depth in queue:
        name = _free(original_name(stored_name), unpacked.files)
        unpacked.files[name] = content
        if not is_archive(name):
            continue
        try:
            if content is None:
                raise _RefusedError("is too large")
            if depth >= MAX_DEPTH:
                raise _RefusedError(f"is packed more than {MAX_DEPTH} times over")
            members = list(_members(name, content, budget))
        except _RefusedError as refusal:
            unpacked.closed[name] = f"{name} {refusal}."
        except _DAMAGE:
            unpacked.closed[name] = f"{name} is damaged or cut off."
        else:
            unpacked.opened.add(name)
            inside = ((_inside(path), data) for path, data in members)
            queue += [(f"{name}/{path}", data, depth + 1) for path, data in inside if path]
    return unpacked


class _Budget:
    """Refused archives use it up too, so that many small bombs cost no more than one."""

    def __init__(self) -> None:
        self._members, self._bytes = MAX_MEMBERS, MAX_UNPACKED_BYTES

    def count(self) -> None:
        self._members -= 1
        if self._members < 0:
            raise _RefusedError(f"holds more than {MAX_MEMBERS:,} files")

    def read(self, stream: IO[bytes] | io.BufferedIOBase) -> bytes:
        pieces = []
        while self._bytes >= 0 and (piece := stream.read(2**20)):
            pieces.append(piece)
            self._bytes -= len(piece)
        if self._bytes < 0:
            raise _RefusedError(f"unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB")
        return b"".join(pieces)


def _members(name: str, content: bytes, budget: _Budget) -> Iterator[tuple[str, bytes]]:
    """The format goes by content: browsers unpack a `.tar.gz` and keep its name."""
    opener = next((one for start, one in _DECOMPRESSORS.items() if content.startswith(start)), None)
    if opener:
        content = budget.read(opener(io.BytesIO(content)))  # type: ignore[operator]
    if content[257:262] == b"ustar":
        yield from _tar_members(content, budget)
    elif opener:
        yield PurePosixPath(name).stem, content
    elif content.startswith(b"PK"):
        yield from _zip_members(content, budget)
    else:
        raise _RefusedError("is neither a zip nor a tar file")


def _tar_members(content: bytes, budget: _Budget) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:", errors="replace") as archive:
        for member in archive:
            budget.count()
            if member.isreg() and _inside(member.name) and (stream := archive.extractfile(member)):
                yield member.name, budget.read(stream)


def _zip_members(content: bytes, budget: _Budget) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for info in archive.infolist():
            name = member_name(info)
            is_folder = name.endswith(("/", "\\"))
            if is_folder or stat.S_ISLNK(info.external_attr >> 16) or not _inside(name):
                continue
            budget.count()
            if info.flag_bits & 1:
                raise _RefusedError("has a password")
            # Only with deflate does zipfile unpack no more than it is asked for.
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _RefusedError("has an unusual compression")
            with archive.open(info) as stream:
                yield name, budget.read(stream)


def _inside(name: str) -> str:
    """A relative, printable path; or "" for what editors and systems leave behind."""
    name = printable_name(name[-_LONGEST_NAME:])
    path = "/".join(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))
    return "" if LITTER.search(path) else path


def _free(name: str, taken: Mapping[str, object]) -> str:
    path, copies = PurePosixPath(name), 1
    while name in taken:
        copies += 1
        name = str(path.with_name(f"{path.stem} ({copies}){path.suffix}"))
    return name
