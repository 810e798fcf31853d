"""Writes one student's folders in `autograded/` and `feedback/`."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import product
from pathlib import Path

from shatterproof.answers.identity import canonical_id
from shatterproof.course.decisions import Slot
from shatterproof.course.evidence import Evidence
from shatterproof.course.folder import CourseFolder
from shatterproof.course.milestones import reach_milestone
from shatterproof.course.records import Record
from shatterproof.course.roster import Student
from shatterproof.errors import warn_author
from shatterproof.feedback.handed_in import handed_in_files, make_room
from shatterproof.feedback.notebook import autograded_notebook
from shatterproof.feedback.page import feedback_page
from shatterproof.feedback.written import ShownFiles
from shatterproof.files.storage import remove_half_written, write_atomically, write_changed
from shatterproof.marking.marks import SheetMark
from shatterproof.register.reading import Register, read_register
from shatterproof.register.terms import with_current_terms
from shatterproof.submissions.parties import SECRET_FILE, TIMESTAMP_FILE, Party


def output_files(
    register: Register,
    party: Party,
    evidence: Evidence,
    record: Record,
    mark: SheetMark,
) -> dict[Path, bytes]:
    course, sheet, student = register.course, register.issued.name, mark.student.id
    if record.attempt(mark.attempt) is not record:
        record = record.attempt(mark.attempt)
        evidence = record.evidence or Evidence()
    handed_in, copies = handed_in_files(register, party, student, record)
    notebook = json.dumps(autograded_notebook(register.issued, evidence, record, handed_in))
    shown = replace(ShownFiles.of(register, student), unwritten=copies, known=handed_in)
    page = feedback_page(register, record, mark, shown)
    places = {
        shown.folder / f"{sheet}.ipynb": notebook,
        page_path(course.root, sheet, mark.student): page,
    }
    return copies | _addressed(register, party, mark.student, places)


def paper_files(register: Register, party: Party, mark: SheetMark) -> dict[Path, bytes]:
    """Work on paper has a page, once it has marks, and no notebook."""
    if not (record := register.on_paper(party, mark)):
        return {}
    path = page_path(register.course.root, register.issued.name, mark.student)
    return _addressed(register, party, mark.student, {path: feedback_page(register, record, mark)})


def _addressed(
    register: Register, party: Party, student: Student, places: Mapping[Path, str]
) -> dict[Path, bytes]:
    """release_feedback stops at a page without two files beside it, and addresses it by one."""
    own = [f for f in party.folders if canonical_id(f.student) in student.identifiers]
    own.sort(key=lambda folder: folder not in party.latest)
    timed = [folder for folder in (own or party.latest)[:1] if folder.timing[0]]
    unused = f"{register.course.settings.seed} {register.issued.name} {student.id}".encode()
    beside = {
        TIMESTAMP_FILE: (timed and timed[0].small_file(TIMESTAMP_FILE)) or "",
        SECRET_FILE: (own and own[0].small_file(SECRET_FILE)) or hashlib.sha256(unused).hexdigest(),
    }
    return {
        path.with_name(name): text.encode(errors="replace")
        for path, content in places.items()
        for name, text in {**beside, path.name: content}.items()
    }


def page_path(root: Path, sheet: str, student: Student) -> Path:
    """Under the id, but for work from ngshare, which has no secret and posts to a folder's name."""
    by_login = root / "submitted" / student.login / sheet
    is_ngshare = student.login and by_login.is_dir() and not (by_login / SECRET_FILE).exists()
    name = student.login if is_ngshare else student.id
    return root / "feedback" / name / sheet / f"{sheet}.html"


def write_outputs(register: Register, student: Student, files: Mapping[Path, bytes]) -> None:
    """The course must be locked."""
    note_solutions(register)
    write_changed(make_room(files))
    for page in (path for path in files if path.suffix == ".html"):
        # nbgrader's exchange copies the mode, and the student is neither owner nor group.
        if (mode := page.stat().st_mode) & 0o644 != 0o644:
            page.chmod(mode | 0o644)
        if page.parts[-3] != student.id:  # ngshare stops at a folder that is no login.
            shutil.rmtree(page.parents[2] / student.id / page.parent.name, ignore_errors=True)


def note_solutions(register: Register) -> None:
    """To be called before a page is written. The course must be locked."""
    if register.shows_solutions and not register.solutions_written:
        root, sheet = register.course.root, register.issued.name
        reach_milestone(root, sheet, "solutions_written", datetime.now(UTC))


def refresh_feedback(course: CourseFolder, sheet: str) -> None:
    """Pages go stale with a mark typed in formgrader, and with anyone's extension."""
    with course.lock():
        register = read_register(course, sheet, adopting="always")
        sheet = register.issued.name
        marks = register.marks()
        _warn_of_older_pages(register, marks)
        for party, mark in ((p, marks[one.id]) for p in register.parties for one in p.members):
            path = page_path(course.root, sheet, mark.student)
            if not path.is_file():
                continue
            if record := register.counting(mark) or register.on_paper(party, mark):
                page = feedback_page(register, record, mark)
                write_outputs(register, mark.student, {path: page.encode(errors="replace")})
            elif not party.folders:
                withdraw_paper_page(register, mark.student)


def _warn_of_older_pages(register: Register, marks: Mapping[str, SheetMark]) -> None:
    """What only a `grade` can bring up to date."""
    sheet = register.issued.name
    again = f"Run 'shatterproof grade {sheet}', and hand the feedback out again."
    ungraded = [s for s, mark in marks.items() if not mark.is_graded]
    if ungraded:
        warn_author(f"The latest work of {', '.join(ungraded[:10])} is not graded. {again}")
    if with_current_terms(register.course, register.issued) is not register.issued:
        warn_author(f"The feedback does not have the latest edits of the sheet. {again}")


def keep_outputs(register: Register, student: str, attempt: Record) -> None:
    """Copy what formgrader shows of an attempt, before another takes its place."""
    shown = register.course.autograded(register.issued.name, student)
    kept = register.results.kept_path(student, attempt)
    for path in shown.rglob("*"):
        if path.is_file() and not (copy := kept / path.relative_to(shown)).exists():
            write_atomically(copy, path.read_bytes())


def withdraw_paper_page(register: Register, student: Student) -> None:
    """For someone with no file and no marks. A page that never came from marks is not ours."""
    slots = (Slot("score", student.id, question) for question in register.issued.points)
    if any(map(register.decisions.history, slots)):
        page_path(register.course.root, register.issued.name, student).unlink(missing_ok=True)


def remove_outputs(register: Register, student: Student) -> None:
    for step, name in product(
        ("autograded", "feedback"), filter(None, {student.id, student.login})
    ):
        shutil.rmtree(register.course.root / step / name / register.issued.name, ignore_errors=True)


@contextmanager
def sweeping_after_kills(root: Path, sheet: str) -> Iterator[None]:
    """Remove the half-written files of a run that was killed. The course must be locked."""
    marker = root / f".{sheet}.grading"
    if marker.exists():
        for folder in (
            ".cache",
            "results",
            "results/{}",
            "results/{}/runs",
            "autograded/*/{}",
            "feedback/*/{}",
        ):
            remove_half_written(root, folder.format(sheet))
    with suppress(OSError):  # The first real write reports a full disk.
        marker.touch()
    yield
    marker.unlink(missing_ok=True)
