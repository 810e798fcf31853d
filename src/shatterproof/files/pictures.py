"""Puts picture files into the Markdown that names them, so that they travel with the text."""

import base64
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from shatterproof.errors import ShatterproofError

MAX_BYTES = 2_000_000
_TYPES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".gif": "gif",
    ".webp": "webp",
    ".svg": "svg+xml",
}
_CODE = r"(?P<ticks>`+).*?(?P=ticks)"
_MARKDOWN = (
    r"""!\[(?P<alt>[^\]]*)\]\(\s*<?(?P<name>(?:[^()<>\n]|\([^()]*\))*?)>?(?:\s+"[^"]*")?\s*\)"""
)
_HTML = r"""<img\s[^>]*?\bsrc=["'](?P<src>[^"']+)["'][^>]*>"""
_NAMED = re.compile(f"{_CODE}|{_MARKDOWN}|{_HTML}", re.DOTALL)

Place = tuple[str | int, ...]


def picture_folders(document: Path) -> list[Path]:
    """Beside a sheet or an exercise, in the course folder, and among a sheet's released files."""
    folder = document.absolute().parent
    return [folder, folder.parent, folder.parent / "source" / document.stem]


def with_pictures(data: Any, folders: Sequence[Path]) -> Any:
    """Text, or lists and dicts of it. What cannot be embedded stays, for `picture_faults`."""
    if isinstance(data, dict):
        return {key: with_pictures(value, folders) for key, value in data.items()}
    if isinstance(data, list):
        return [with_pictures(value, folders) for value in data]
    if not isinstance(data, str) or not ("![" in data or "<img" in data):
        return data

    def embed(match: re.Match[str]) -> str:
        try:
            name = _file_name(match)
            return f"![{match['alt'] or ''}]({_embedded(name, folders)})" if name else match[0]
        except ShatterproofError:
            return match[0]

    return _NAMED.sub(embed, data)


def picture_faults(
    data: Any, folders: Sequence[Path], place: Place = ()
) -> Iterator[tuple[Place, str]]:
    """Each picture that will not be shown: where it is named, and why."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from picture_faults(value, folders, (*place, key))
    elif isinstance(data, str):
        for name in filter(None, map(_file_name, _NAMED.finditer(data))):
            try:
                _embedded(name, folders)
            except ShatterproofError as error:
                yield place, str(error)


def _file_name(match: re.Match[str]) -> str | None:
    name = match["name"] or match["src"]
    return None if not name or name.startswith("data:") else name


def _embedded(name: str, folders: Sequence[Path]) -> str:
    if re.match(r"https?://", name):
        raise ShatterproofError(
            f"pages load nothing from the web, so {name} is only linked. Save it beside this file."
        )
    path = Path(unquote(name).replace("\\", "/"))
    if path.suffix.lower() not in _TYPES:
        raise ShatterproofError(f"'{name}' cannot be shown. Save it as PNG, JPEG or SVG.")
    try:
        found = next(folder / path for folder in folders if (folder / path).is_file())
        if found.stat().st_size > MAX_BYTES:
            raise ShatterproofError(f"'{name}' is over {MAX_BYTES // 10**6} MB. Scale it down.")
        content = base64.b64encode(found.read_bytes()).decode()
    except StopIteration:
        raise ShatterproofError(f"there is no picture '{name}'. Put it beside this file.") from None
    except OSError as error:
        raise ShatterproofError(f"cannot read '{name}': {error.strerror}.") from None
    return f"data:image/{_TYPES[path.suffix.lower()]};base64,{content}"
