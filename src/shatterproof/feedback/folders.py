"""Writes one student's folders in `autograded/` and `feedback/`."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.course.evidence import Evidence
from shatterproof.course.folder import CourseFolder
from shatterproof.course.records import Record
from shatterproof.feedback.notebook import autograded_notebook
from shatterproof.feedback.page import feedback_page
from shatterproof.files.storage import write_changed
from shatterproof.marking.marks import SheetMark
from shatterproof.register.reading import Register, read_register
from shatterproof.submissions.parties import SECRET_FILE, TIMESTAMP_FILE, Party


def output_files(
    register: Register,
    party: Party,
    evidence: Evidence,
    record: Record,
    mark: SheetMark,
) -> dict[Path, bytes]:
    course, sheet, student = register.course, register.issued.name, mark.student.id
    notebook = json.dumps(autograded_notebook(register.issued, evidence, record))
    page = feedback_page(register, record, mark)
    own = [f for f in party.folders if canonical_id(f.student) in mark.student.identifiers]
    own.sort(key=lambda folder: folder not in party.latest)
    folder = (own or party.latest)[0]
    # release_feedback stops at a page without these two files, and addresses it by the secret.
    unused_secret = hashlib.sha256(f"{course.settings.seed} {sheet} {student}".encode()).hexdigest()
    beside = {
        TIMESTAMP_FILE: (folder.small_file(TIMESTAMP_FILE) or "") if folder.timing[0] else "",
        SECRET_FILE: (own and folder.small_file(SECRET_FILE)) or unused_secret,
    }
    files = {}
    for step, suffix, content in (("autograded", "ipynb", notebook), ("feedback", "html", page)):
        for name, text in {**beside, f"{sheet}.{suffix}": content}.items():
            files[course.root.joinpath(step, student, sheet, name)] = text.encode(errors="replace")
    return files


def refresh_feedback(course: CourseFolder, sheet: str) -> None:
    """Pages go stale with a mark typed in formgrader, and with anyone's extension."""
    with course.lock():
        register = read_register(course, sheet, adopting="always")
        sheet = register.issued.name
        for student, mark in register.marks().items():
            path = course.root / "feedback" / student / sheet / f"{sheet}.html"
            if path.is_file() and (record := register.record(student)):
                page = feedback_page(register, record, mark)
                write_changed({path: page.encode(errors="replace")})


def remove_outputs(root: Path, sheet: str, student: str) -> None:
    for step in ("autograded", "feedback"):
        shutil.rmtree(root / step / student / sheet, ignore_errors=True)


@contextmanager
def sweeping_after_kills(root: Path, sheet: str) -> Iterator[None]:
    """Remove the half-written files of a run that was killed. The course must be locked."""
    marker = root / f".{sheet}.grading"
    if marker.exists():
        for folder in ("results/{}", "results/{}/runs", "autograded/*/{}", "feedback/*/{}"):
            for leftover in root.glob(f"{folder.format(sheet)}/.*.tmp"):
                leftover.unlink()
    with suppress(OSError):  # The first real write reports a full disk.
        marker.touch()
    yield
    marker.unlink(missing_ok=True)
