"""Makes next year's course from this year's: all that the instructor wrote, and no student."""

import re
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from shatterproof.course.folder import WRITTEN_BY_US, CourseFolder
from shatterproof.course.nbgrader_config import CONFIG_FILE
from shatterproof.course.settings import SETTINGS_FILE
from shatterproof.course.sheets import read_sheet, sheet_files
from shatterproof.errors import ShatterproofError, warn_author
from shatterproof.files.storage import write_atomically
from shatterproof.files.text import read_bytes, read_text
from shatterproof.files.yaml_files import with_values
from shatterproof.notebooks.bundle import helper_name
from shatterproof.times import parse_moment

_SHIFT = re.compile(r"([+-]?\d{1,4}) ?(w|weeks?|wochen?|d|days?|tage?)", re.IGNORECASE)


def create_next_course(root: Path, old: CourseFolder, shift: str | timedelta | None) -> None:
    if (root / SETTINGS_FILE).exists():
        raise ShatterproofError(f"{root} is a course already. Choose another folder.")
    later = _read_shift(shift) if isinstance(shift, str) else shift
    files = {path.relative_to(old.root): read_bytes(path) for path in _authored(old)}
    for path in sheet_files(old.root / "sheets").values():
        files[path.relative_to(old.root)] = _shifted_sheet(path, later, old.timezone).encode()
    for name, content in files.items():
        if (root / name).exists() and read_bytes(root / name) != content:
            raise ShatterproofError(f"{root / name} is in the way. Choose another folder.")
    for name, content in files.items():
        write_atomically(root / name, content)
    seed = {"seed": lambda _: f'"{secrets.token_hex(16)}"'}
    write_atomically(root / SETTINGS_FILE, with_values(read_text(old.root / SETTINGS_FILE), seed))


def _read_shift(text: str) -> timedelta:
    if not (found := _SHIFT.fullmatch(text.strip())):
        raise ShatterproofError(f"'{text}' is no shift. Give weeks or days, such as 52w or 364d.")
    return timedelta(days=int(found[1]) * (7 if found[2][0] in "wW" else 1))


def _authored(old: CourseFolder) -> Iterator[Path]:
    """Other files in the course folder may be lists or downloads, unless a sheet names them."""
    root = old.root
    own = [*_files_in(root / "sheets"), *_files_in(root / "exercises")]
    yield from own
    yield from root.glob(CONFIG_FILE)
    sheets = old.assigned_sheets()
    generated = {(name, stem) for name in sheets for stem in (name, helper_name(name))}
    for path in _files_in(root / "source"):
        is_ours = (path.parent.name, path.stem) in generated
        if not (is_ours and path.suffix in (".ipynb", ".py", ".variants")):
            yield path
    texts = (read_text(p) for p in own if p.suffix in (".yaml", ".yml", ".md", ".py"))
    for name in set(re.findall(r"[\w./-]+\.\w+", "\n".join(texts))):
        path = (root / name.removeprefix("../")).resolve() if len(name) < 200 else root
        is_inside = path.is_file() and path.is_relative_to(root)
        if is_inside and path.relative_to(root).parts[0] not in WRITTEN_BY_US:
            yield path


def _files_in(folder: Path) -> list[Path]:
    def is_litter(path: Path) -> bool:
        return any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)

    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not is_litter(path)]


def _shifted_sheet(path: Path, shift: timedelta | None, zone: ZoneInfo) -> str:
    read_sheet(path)

    def shifted(text: str) -> str:
        if text.casefold() == "never":
            return text
        if shift is None:
            raise ShatterproofError(
                f"{path} has dates. Say how far to move them, as '--shift 52w'."
            )
        moment = parse_moment(text, zone).astimezone(zone) + shift  # On the wall clock.
        if moment < datetime.now(UTC):
            warn_author(f"{path.name}: {moment:%Y-%m-%d} is past, so solutions would show at once.")
        clock = " %H:%M:%S" if moment.second else " %H:%M"
        return f"{moment:%Y-%m-%d{'' if moment.time() == time(23, 59, 59) else clock}}"

    return with_values(read_text(path), {"due": shifted, "solutions": shifted})
