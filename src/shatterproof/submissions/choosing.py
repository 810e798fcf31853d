"""Finds, by content, the one file in a submission that holds the student's work."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from shatterproof.answers.problems import printable
from shatterproof.course.evidence import Evidence
from shatterproof.course.issued import IssuedSheet, issued_path
from shatterproof.errors import ShatterproofError
from shatterproof.notebooks.bundle import helper_name
from shatterproof.notebooks.repair import Repaired, read_cells, repair, work_in
from shatterproof.questions.given import doubtful, note
from shatterproof.submissions.answer_files import read_answer_file
from shatterproof.submissions.parties import MAX_FILE_BYTES

_ANSWER_SUFFIXES = (".yaml", ".yml", ".json")
_DOCUMENT_SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg", ".heic", ".docx", ".odt", ".tex", ".md")


@dataclass(frozen=True)
class Candidate:
    name: str
    work: object
    """Equal for two files with the same work, and empty for an untouched one."""
    evidence: Evidence = field(default_factory=Evidence)
    notebook: Repaired | None = None
    """A notebook's evidence is still to come."""


def choose_file(
    files: dict[str, bytes | None], issued: IssuedSheet, chosen_by_hand: str | None
) -> tuple[Evidence, Repaired | None]:
    """What the file to grade holds, or why there is none; and if it is a notebook, that too."""
    if chosen_by_hand in files:
        files = {chosen_by_hand: files[chosen_by_hand]}
    candidates, faults = [], []
    for name, content in files.items():
        try:
            if candidate := _candidate(printable(name), content, issued):
                candidates.append(candidate)
        except ShatterproofError as error:
            faults.append(note("unreadable-file", error))
    worked = [candidate for candidate in candidates if candidate.work]
    if not worked and (faults or not candidates):
        causes = tuple(faults[:5]) or (note("no-file", ", ".join(files)),)
        return Evidence(fault="invalid", notes=causes), None
    rivals = _rivals(worked, issued.name) or candidates[:1]
    if any(rival.work != rivals[0].work for rival in rivals):
        names = ", ".join(rival.name for rival in rivals)
        return Evidence(fault="needs-review", notes=(note("several-files", names),)), None
    chosen = rivals[0]
    passed_over = [note("passed-over", other.name) for other in worked if other.work != chosen.work]
    notes = (*faults[:5], *passed_over[:5], *chosen.evidence.notes)
    return chosen.evidence.model_copy(update={"file": chosen.name, "notes": notes}), chosen.notebook


def with_documents(evidence: Evidence, files: Iterable[str], issued: IssuedSheet) -> Evidence:
    """A written question that is left blank may be answered in a scan beside the notebook."""
    documents = [name for name in files if name.casefold().endswith(_DOCUMENT_SUFFIXES)]
    ours = issued.companion_files() if documents else {}
    documents = [name for name in documents if PurePosixPath(name).name not in ours]
    if not documents or evidence.fault:
        return evidence
    doubt = doubtful("other-documents", ", ".join(documents))
    written = (question.id for question in issued.sheet.marked if question.is_prose)
    blank = [name for name in written if evidence.given[name].answer is None]
    return evidence.model_copy(update={"given": {**evidence.given, **dict.fromkeys(blank, doubt)}})


def _rivals(worked: list[Candidate], sheet: str) -> list[Candidate]:
    """The sheet's own name beats a backup's, but not a second download's or an answer file's."""
    if not any(candidate.name == f"{sheet}.ipynb" for candidate in worked):
        return worked
    later = rf"{re.escape(sheet)}( ?\(\d+\)|-\d+)?\.ipynb"
    return [c for c in worked if not c.notebook or re.fullmatch(later, c.name)]


def _candidate(name: str, content: bytes | None, issued: IssuedSheet) -> Candidate | None:
    path = PurePosixPath(name.casefold())
    is_notebook = path.suffix == ".ipynb"
    is_answers = path.name.startswith(("answer", "antwort")) and (
        path.suffix in (*_ANSWER_SUFFIXES, ".txt", "")
    )
    if content is None:
        if is_notebook or is_answers:
            raise ShatterproofError(f"{name} is larger than {MAX_FILE_BYTES >> 20} MB.")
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
