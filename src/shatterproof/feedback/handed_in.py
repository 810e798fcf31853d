"""Lays a student's other files beside the notebook that formgrader shows, scans as pages too."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path, PurePosixPath

from shatterproof.course.evidence import Evidence
from shatterproof.course.records import Record
from shatterproof.files.archives import is_archive, is_packed, open_archives
from shatterproof.files.scans import is_scan, read_scan
from shatterproof.notebooks.bundle import helper_name
from shatterproof.register.reading import Register
from shatterproof.submissions.documents import contents_in, digest_of_content, own_files
from shatterproof.submissions.parties import BOOKKEEPING, Folder, Party, digest_of

INDEX = ".handed-in.json"
_PORTABLE = re.compile(r'([^<>:"|?*\\/\x00-\x1f\ud800-\udfff]{1,60}(/|$)){1,8}')
# nbgrader would take these for a graded notebook or a page of feedback.
_MISLEADING = (".ipynb", ".html", ".htm", ".xhtml")


@dataclass(frozen=True)
class HandedIn:
    """What lies in the folder. It spares a regrade from reading and converting it all again."""

    version: str = ""
    files: list[str] = field(default_factory=list)
    places: dict[str, str] = field(default_factory=dict)
    """The file of each document. This and the next two go by its digest."""
    pages: dict[str, list[str]] = field(default_factory=dict)
    troubles: dict[str, str] = field(default_factory=dict)


def handed_in_files(
    register: Register, party: Party, student: str, attempt: Record
) -> tuple[HandedIn, dict[Path, bytes]]:
    """Those of the attempt that counts, and what has to be written for them to be there."""
    folder = register.course.autograded(register.issued.name, student)
    evidence, there = attempt.evidence or Evidence(), read_index(folder)
    version = " ".join(
        [attempt.digest, attempt.file, *(d.digest for d in evidence.documents or ())]
    )
    if there.version == version and _is_whole(there, folder):
        return there, {}
    if not evidence.documents and _has_one_file(register, party, attempt):
        return HandedIn(), {folder / INDEX: b""} if there.version else {}
    kept = register.results.kept_path(student, attempt)
    index = read_index(kept)
    if index.version == version and _is_whole(index, kept):
        files = {name: (kept / name).read_bytes() for name in index.files}
    else:
        index, files = _laid_out(register, _files_of(register, party, attempt), evidence)
        index = replace(index, version=version)
    files[INDEX] = json.dumps(asdict(index)).encode()
    return index, {folder / name: content for name, content in files.items()}


def make_room(files: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """Take away the files of the attempt that these replace, and return those to be written."""
    for index in (path for path in files if path.name == INDEX):
        for name in (*read_index(index.parent).files, INDEX):
            (index.parent / name).unlink(missing_ok=True)
            with suppress(OSError):
                os.removedirs((index.parent / name).parent)
    return {path: content for path, content in files.items() if content or path.name != INDEX}


def read_index(folder: Path) -> HandedIn:
    try:
        return HandedIn(**json.loads((folder / INDEX).read_bytes()))
    except (OSError, ValueError, TypeError):
        return HandedIn()


def _is_whole(index: HandedIn, folder: Path) -> bool:
    return all((folder / name).is_file() for name in index.files)


def _has_one_file(register: Register, party: Party, attempt: Record) -> bool:
    """Apart from ours. Most submissions do, and need not be read again."""
    ours = helper_name(register.issued.name)
    with suppress(OSError):
        names = [
            name for one in party.latest for name in one.listing() if not name.startswith(ours)
        ]
        return names == [attempt.file] and not is_archive(attempt.file)
    return True


def _files_of(register: Register, party: Party, attempt: Record) -> dict[str, bytes | None]:
    """An earlier attempt may lie in a team-mate's folder, or where `collect` has shelved it."""
    shelf, sheet = register.course.root / "attempts", register.issued.name
    shelved = (
        Folder(one.student, path, one.zone)
        for one in party.folders
        for path in (shelf / one.student / sheet).glob("*")
    )
    sources: list[Party | Folder] = [party, *party.folders, *shelved]
    for source in sources:
        with suppress(OSError):
            if digest_of(files := source.read_files()) == attempt.digest:
                return files
    return {}


def _laid_out(
    register: Register, handed_in: dict[str, bytes | None], evidence: Evidence
) -> tuple[HandedIn, dict[str, bytes]]:
    unpacked, index, files = open_archives(handed_in), HandedIn(), {}
    for name in own_files(unpacked, register.issued):
        if name != evidence.file and (content := unpacked.files[name]):
            digest = digest_of_content(content)
            place = _place(name, evidence.file, unpacked.files)
            if not place or place in files:
                place = f".files/{digest}{re.sub(r'[^.A-Za-z0-9]', '', Path(name).suffix)[:9]}"
            place += ".txt" if place.lower().endswith(_MISLEADING) else ""
            files[place], index.places[digest] = content, place
    for document, content in contents_in(unpacked.files, evidence).items():
        if is_scan(document.name, content) and document.digest not in index.pages:
            scan = read_scan(content)
            pages = {
                f".pages/{document.digest}-{number}.jpg": page.jpeg
                for number, page in enumerate(scan.pages, 1)
            }
            files |= pages
            index.pages[document.digest] = [*pages]
            index.troubles.update({document.digest: scan.trouble} if scan.trouble else {})
    return replace(index, files=[*files]), files


def _place(name: str, notebook: str, files: Mapping[str, object]) -> str | None:
    """Where the notebook's links look for it, if any system can have a file there."""
    path, folder = PurePosixPath(name), PurePosixPath(notebook).parent
    folder = folder if folder in path.parents else PurePosixPath()
    relative = path.relative_to(folder)
    is_free = relative.parts[0] not in BOOKKEEPING and not is_packed(path, folder, files)
    return str(relative) if is_free and _PORTABLE.fullmatch(str(relative)) else None
