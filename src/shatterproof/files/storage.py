"""Atomic writes, and JSON files that carry their format version."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from shatterproof.errors import ShatterproofError
from shatterproof.files.sharing import make_folder, share_like_its_folder
from shatterproof.files.text import read_bytes

FORMAT = 2


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Replace `path` in one step. Files that can be made again may skip the wait for the disk."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        make_folder(path.parent)
        try:
            with temporary.open("wb") as stream:
                stream.write(content.encode() if isinstance(content, str) else content)
                if durable:
                    stream.flush()
                    os.fsync(stream.fileno())
            share_like_its_folder(temporary)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise ShatterproofError(
            f"Cannot write {path}: {error.strerror}. What was stored before is unchanged; "
            "mend the cause and run the command again."
        ) from error


def remove_half_written(folder: Path, below: str) -> None:
    """What `write_atomically` left in these subfolders at a kill. The folder must be locked."""
    for leftover in folder.glob(f"{below}/.*.[0-9]*.tmp"):
        leftover.unlink()


def write_changed(files: Mapping[Path, bytes]) -> None:
    """For files that can be made again. Those that are as they should be stay untouched."""
    for path, content in files.items():
        if not path.is_file() or path.read_bytes() != content:
            write_atomically(path, content, durable=False)


@contextmanager
def undone_on_error(path: Path) -> Iterator[None]:
    """Put `path` back if the block fails. The copy is made first, as the disk may be full then."""
    copy, existed = path.with_name(f".{path.name}.before"), path.exists()
    if existed:
        write_atomically(copy, path.read_bytes())
    try:
        yield
    except Exception:
        if existed:
            copy.replace(path)
        else:
            path.unlink(missing_ok=True)
        raise
    finally:
        copy.unlink(missing_ok=True)


def store_json(path: Path, content: Mapping[str, Any], *, durable: bool = True) -> None:
    write_atomically(path, versioned_json(content), durable=durable)


def versioned_json(content: Mapping[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **content}, default=datetime.isoformat) + "\n"


def load_json(path: Path) -> dict[str, Any]:
    """Read a file written by `store_json`, without its format version."""
    return load_versioned_json(path)[0]


def load_versioned_json(path: Path) -> tuple[dict[str, Any], int]:
    try:
        content: dict[str, Any] = json.loads(read_bytes(path))
        version = int(content.pop("format"))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ShatterproofError(f"{path} is damaged. Restore it from a backup.") from error
    require_known_format(path, version)
    return content, version


def load_cache(path: Path) -> dict[str, Any]:
    """Empty if it is missing or damaged."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def store_cache(path: Path, content: Mapping[str, Any]) -> None:
    """A cache that cannot be written costs only time."""
    with suppress(ShatterproofError):
        write_changed({path: json.dumps(content, sort_keys=True).encode()})


def require_known_format(path: Path, version: int) -> None:
    if version > FORMAT:
        raise ShatterproofError(
            f"{path} has format {version}, and this shatterproof reads up to {FORMAT}. Upgrade it."
        )
