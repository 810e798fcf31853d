"""Writes a packet for each group: one page with its students' work, and the means to mark it."""

import base64
import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from shatterproof.answers.identity import canonical_id
from shatterproof.course.folder import CourseFolder, require_private
from shatterproof.course.roster import group_slug
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import FORMAT, write_atomically
from shatterproof.grading import Progress
from shatterproof.packets.contents import Data, Work, question_data
from shatterproof.packets.marks_files import course_token
from shatterproof.packets.wording import WORDS
from shatterproof.register.reading import Register, read_register
from shatterproof.register.terms import require_applied_terms
from shatterproof.rendering.page import templates_beside
from shatterproof.submissions.parties import Party

MAX_PACKET_BYTES = 200 * 10**6
_SCRIPTS = ("maths", "marks", "answer", "panel", "main")
_STATIC = Path(__file__).with_name("static")

Packed = tuple[Data, dict[str, str]]


@dataclass(frozen=True)
class Packet:
    path: Path
    group: str
    students: int
    """A team counts once."""
    waiting: int
    """The answers that are under review."""
    size: int


def write_packets(
    course: CourseFolder,
    sheet: str,
    *,
    group: str | None = None,
    output: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> list[Packet]:
    """Into the folder `output`, or `packets/`. A team goes with its first member's group."""
    require_applied_terms(course, course.issued(sheet))
    folder = Path(course.root / "packets" if output is None else output)
    require_private(course.root, folder / "packet.html")
    with course.lock():
        register = read_register(course, sheet, adopting="always")
        groups, marks, name = _groups(register, group), register.marks(), register.issued.name
        parties = [party for members in groups.values() for party in members]
        if not all(marks[one.members[0].id].is_graded for one in parties):
            raise ShatterproofError(f"Some work is not graded. Run 'shatterproof grade {name}'.")
        questions = [one for one in register.issued.sheet.marked if one.points]
        if not questions:
            raise ShatterproofError(f"No question of {name} has points.")
        packets: list[Packet] = []

        def packed(party: Party) -> Packed:
            work = Work(register, party, marks[party.members[0].id])
            if progress:
                progress(parties.index(party), len(parties))
            return work.data(questions), work.blobs

        shared = [question_data(register, one) for one in questions]
        for label, members in groups.items():
            for part in _in_parts(map(packed, members)):
                stem = f"{name}-{group_slug(label)}" if label or len(groups) > 1 else name
                path = _free_path(folder, stem, packets)
                packets.append(_write(register, path, label, shared, part))
    return packets


def _groups(register: Register, only: str | None) -> dict[str, list[Party]]:
    groups, spellings = defaultdict(list), {"": ""}
    for party in register.parties:
        label = next((one.group for one in party.members if one.group), "")
        groups[spellings.setdefault(canonical_id(label), label)].append(party)
    if only is not None:
        label = spellings.get(canonical_id(register.roster.group(only)[0].group), only)
        groups = defaultdict(list, {label: groups[label]})
    if not any(groups.values()):
        raise ShatterproofError("There is nobody to mark. Import a roster, or collect and grade.")
    return dict(sorted(groups.items()))


def _in_parts(works: Iterable[Packed]) -> Iterator[list[Packed]]:
    """A browser is slow on a larger page."""
    part: list[Packed] = []
    size = 0
    for data, blobs in works:
        own = sum(map(len, blobs.values())) + sum(len(a["html"]) for a in data["answers"].values())
        if part and size + own > MAX_PACKET_BYTES:
            yield part
            part, size = [], 0
        part.append((data, blobs))
        size += own
    yield part


def _free_path(folder: Path, stem: str, written: list[Packet]) -> Path:
    taken = {one.path.name.casefold() for one in written}
    names = (f"{stem}{f'.{number}' * (number > 1)}.html" for number in range(1, len(taken) + 2))
    return folder / next(name for name in names if name.casefold() not in taken)


def _write(
    register: Register, path: Path, group: str, questions: list[Data], part: list[Packed]
) -> Packet:
    issued, students = register.issued, sorted((one for one, _ in part), key=lambda s: s["sortKey"])
    script = "\n".join((_STATIC / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    words = WORDS.phrases(issued.language)
    data = {
        "format": FORMAT,
        "course": course_token(issued),
        "sheet": issued.name,
        "name": path.stem,
        "language": issued.language,
        "known": len(register.decisions.log),
        "onPaper": issued.sheet.exam or not any(one["handedIn"] for one in students),
        "questions": questions,
        "students": students,
        "words": words,
        "symbols": _symbols(),
    }
    page = (
        templates_beside(__file__)
        .get_template("packet.html")
        .render(
            title=issued.sheet.title_in(issued.language),
            group=group,
            data=data,
            words=words,
            style=Markup((_STATIC / "packet.css").read_text("utf-8")),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            blobs={name: Markup(blob) for _, blobs in part for name, blob in blobs.items()},
        )
    )
    write_atomically(path, content := page.encode(errors="replace"), durable=False)
    waiting = sum(answer["waiting"] for one in students for answer in one["answers"].values())
    return Packet(path, group, len(students), waiting, len(content))


def _symbols() -> dict[str, str]:
    """LaTeX's names for characters, for the preview of a comment."""
    from latex2mathml.symbols_parser import SYMBOLS

    return {k[1:]: chr(int(v, 16)) for k, v in SYMBOLS.items() if re.fullmatch(r"\\[a-zA-Z]+", k)}
