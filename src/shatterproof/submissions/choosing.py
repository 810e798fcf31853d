"""Finds, by content, the one file in a submission that holds the student's work."""

import re
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from shatterproof.answers.problems import printable
from shatterproof.course.evidence import Evidence
from shatterproof.course.issued import IssuedSheet, issued_path
from shatterproof.errors import ShatterproofError
from shatterproof.files.archives import COPY_NUMBER, Unpacked, is_archive
from shatterproof.files.scans import is_scan
from shatterproof.notebooks.bundle import helper_name
from shatterproof.notebooks.repair import Repaired, read_cells, repair, work_in
from shatterproof.questions.given import Note, note
from shatterproof.submissions.answer_files import read_answer_file
from shatterproof.submissions.documents import (
    Found,
    digest_of_content,
    find_documents,
    may_hold_answers,
    own_files,
)
from shatterproof.submissions.parties import MAX_FILE_BYTES, MAX_LARGE_BYTES

_ANSWER_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Candidate:
    name: str
    work: object
    """Equal for two files with the same work, and empty for an untouched one."""
    evidence: Evidence = field(default_factory=Evidence)
    notebook: Repaired | None = None
    """A notebook's evidence is still to come."""


@dataclass(frozen=True)
class Choice:
    evidence: Evidence
    """What the file to grade holds, or why there is none."""
    documents: list[Found]
    notebook: Repaired | None = None


def choose_file(unpacked: Unpacked, issued: IssuedSheet, chosen_by_hand: str | None) -> Choice:
    files, faults = unpacked.files, [note("unreadable-file", e) for e in unpacked.closed.values()]
    if chosen_by_hand in files:
        chosen_ones = (n for n in files if f"{n}/".startswith(f"{chosen_by_hand}/"))
        files, faults = {name: files[name] for name in chosen_ones}, []
    candidates = []
    for name, content in files.items():
        try:
            if candidate := _candidate(printable(name), content, issued):
                candidates.append(candidate)
        except ShatterproofError as error:
            faults.append(note("unreadable-file", error))
    worked = [candidate for candidate in candidates if candidate.work]
    rivals = _rivals(worked, issued.name) or candidates[:1]
    if not worked and faults:
        return _for_a_person(faults[:5], unpacked, issued)
    if not candidates:
        has_scans = any(is_scan(name, content) for name, content in files.items())
        return _for_a_person(
            [] if has_scans else [note("no-file", ", ".join(files))], unpacked, issued
        )
    if any(rival.work != rivals[0].work for rival in rivals):
        names = ", ".join(rival.name for rival in rivals)
        return _for_a_person([note("several-files", names)], unpacked, issued)
    chosen = rivals[0]
    passed_over = [note("passed-over", other.name) for other in worked if other.work != chosen.work]
    notes = (*faults[:5], *passed_over[:5], *chosen.evidence.notes)
    rejected = (n for n in unpacked.files.keys() - files.keys() if n.lower().endswith(".ipynb"))
    understood = {*rejected, *(candidate.name for candidate in candidates)}
    documents = _documents_beside(chosen, understood, unpacked, issued)
    written = ascii(chosen.work).encode() if chosen.notebook else files.get(chosen.name)
    evidence = chosen.evidence.but(file=chosen.name, work=digest_of_content(written), notes=notes)
    return Choice(evidence, documents, chosen.notebook)


def _for_a_person(faults: list[Note], unpacked: Unpacked, issued: IssuedSheet) -> Choice:
    """No file can be graded, so any of them may hold the answers."""
    documents = find_documents(unpacked, own_files(unpacked, issued), (), issued)
    if not (faults or documents):
        faults = [note("no-file", ", ".join(unpacked.files))]
    evidence = Evidence(fault="needs-review", notes=tuple(faults)) if faults else Evidence()
    return Choice(evidence, documents)


def _documents_beside(
    chosen: Candidate, understood: set[str], unpacked: Unpacked, issued: IssuedSheet
) -> list[Found]:
    cells = chosen.notebook.cells if chosen.notebook else ()
    others = {
        name: one for name, one in unpacked.files.items() if printable(name) not in understood
    }
    names = own_files(replace(unpacked, files=others), issued)
    if chosen.work:
        code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
        names = [name for name in names if may_hold_answers(name, others[name], code)]
    return find_documents(unpacked, names, cells, issued)


def _rivals(worked: list[Candidate], sheet: str) -> list[Candidate]:
    """The sheet's own name beats a backup's, but not a second download, archive or answer file."""
    folders = {candidate.name[: candidate.name.rfind("/") + 1] for candidate in worked}
    folder = folders.pop() if len(folders) == 1 else ""
    if not any(candidate.name == f"{folder}{sheet}.ipynb" for candidate in worked):
        return worked

    def is_later(name: str) -> bool:
        is_download = re.fullmatch(rf"{re.escape(sheet)}{COPY_NUMBER}?\.ipynb", name)
        return bool(is_download) or any(map(is_archive, name.split("/")[:-1]))

    return [one for one in worked if not one.notebook or is_later(one.name.removeprefix(folder))]


def _candidate(name: str, content: bytes | None, issued: IssuedSheet) -> Candidate | None:
    path = PurePosixPath(name.casefold())
    is_notebook = path.suffix == ".ipynb"
    is_answers = path.name.startswith(("answer", "antwort")) and (
        path.suffix in (*_ANSWER_SUFFIXES, ".txt", "")
    )
    if content is None:
        if is_notebook or is_answers:
            limit = MAX_LARGE_BYTES if is_notebook else MAX_FILE_BYTES
            raise ShatterproofError(f"{name} is larger than {limit >> 20} MB.")
        return None
    renamed = path.suffix in (".json", ".txt", "") and b'"nbformat"' in content
    if is_notebook or renamed:
        return _notebook(name, content, issued)
    if not is_answers and path.suffix not in (*_ANSWER_SUFFIXES, ".txt"):
        return None
    try:
        evidence = read_answer_file(content, name, issued.sheet)
    except ShatterproofError:
        if is_answers or path.suffix in (".yaml", ".yml"):
            raise
        return None
    work = {q: given for q, given in evidence.given.items() if given.answer or given.in_doubt}
    return Candidate(name, work, evidence) if work or is_answers else None


def _notebook(name: str, content: bytes, issued: IssuedSheet) -> Candidate | None:
    cells = read_cells(content, name)
    text = "\n".join(cell.source for cell in cells)
    helpers = re.findall(r"from (\w+) import open_sheet", text)
    if helpers and helper_name(issued.name) not in helpers:
        # Any other name is our helper, renamed by the student or by their browser.
        for other in issued_path(issued.root, issued.name).parent.glob("*.json"):
            if helper_name(other.stem) in helpers:
                raise ShatterproofError(f"{name} belongs to another sheet ({other.stem}).")
    answers = rf"\b({'|'.join(issued.points)})\.answer\b"
    has_our_cells = any(cell.claims in issued.points for cell in cells)
    if not (helpers or has_our_cells or re.search(answers, text)):
        return None
    repaired = repair(cells, issued.cells)
    return Candidate(name, work_in(repaired.cells, issued.cells), notebook=repaired)
