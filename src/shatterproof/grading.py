"""Grades a sheet: collect → run → judge → mark → publish.

Every file is replaced in one step and the gradebook in one transaction, and all of it follows from
the submissions and the log. So a run may die at any moment, and the next one ends the same.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from shatterproof.course.decisions import Decisions
from shatterproof.course.evidence import our_failure
from shatterproof.course.folder import CourseFolder
from shatterproof.course.records import Record
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import (
    keep_outputs,
    output_files,
    remove_outputs,
    sweeping_after_kills,
    write_outputs,
)
from shatterproof.gradebook.writing import Outcome
from shatterproof.marking.changes import Change, change_between
from shatterproof.marking.marks import SheetMark, auto_points
from shatterproof.register.attempts import unseen_on_time
from shatterproof.register.reading import Register, read_register
from shatterproof.register.recording import record_of
from shatterproof.register.syncing import sync_gradebook
from shatterproof.register.terms import put_in_force, term_changes, with_current_terms
from shatterproof.submissions.intake import Intake, Running, Submission
from shatterproof.submissions.runners import RunsJobs

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class GradeReport:
    marks: dict[str, SheetMark]
    changes: list[Change]
    notebooks_run: int
    solutions_shown: bool
    solutions_planned: bool = True
    """False while the sheet names no time for them."""


@dataclass(frozen=True)
class Graded:
    """One student's result, ready to be published."""

    mark: SheetMark
    record: Record | None
    old: Record | None
    change: Change | None
    files: dict[Path, bytes]


def grade_sheet(
    course: CourseFolder,
    sheet: str,
    runner: RunsJobs,
    *,
    students: Sequence[str] | None = None,
    running: Running = "changed",
    dry_run: bool = False,
    progress: Progress | None = None,
) -> GradeReport:
    sheet = course.issued(sheet).name
    marks, changes, outcomes, notebooks_run = {}, [], [], 0
    with ExitStack() as writing:
        if not dry_run:
            writing.enter_context(course.lock())
            writing.enter_context(sweeping_after_kills(course.root, sheet))
        before = read_register(course, sheet, students, adopting="never" if dry_run else "always")
        # `adjust` runs nothing, and lists no changes: an edit of the sheet waits for a `grade`.
        register = before if running == "none" else _with_edited_sheet(before, dry_run)
        limits = course.settings.limits
        intake = Intake(register.issued, register.roster, register.decisions, limits, running)
        pushed_aside = filter(None, (unseen_on_time(register, one) for one in register.parties))
        unseen = {one.party.members: one for one in intake.submissions(pushed_aside, runner)}
        for done, submission in enumerate(intake.submissions(register.parties, runner), 1):
            if submission.was_run and submission.evidence and not dry_run:
                register.results.store(submission.party.members[0].id, submission.evidence)
            on_time = unseen.get(submission.party.members)
            for graded in _grade_or_hold(before, register, submission, on_time, dry_run):
                marks[graded.mark.student.id] = graded.mark
                changes += [graded.change] if graded.change else []
                if not dry_run and (graded.record or register.knows(graded.mark.student.id)):
                    outcomes.append(_publish(register, graded))
            notebooks_run += submission.was_run
            if progress:
                progress(done, len(register.parties))
        if not dry_run:
            sync_gradebook(course, register.issued, outcomes)
            intake.digests.store()
    changes.sort(key=lambda change: change.student)
    marks = dict(sorted(marks.items()))
    is_planned = register.solutions_from is not None
    return GradeReport(marks, changes, notebooks_run, register.shows_solutions, is_planned)


def _with_edited_sheet(register: Register, dry_run: bool) -> Register:
    """The same class under the terms that the sheet's file has now."""
    old, new = register.issued, with_current_terms(register.course, register.issued)
    if new is old:
        return register
    if not dry_run:
        put_in_force(register.course, old, new)
    log = [*register.decisions.log, *term_changes(register.decisions, old.sheet, new.sheet)]
    return replace(register, issued=new, decisions=Decisions(log))


def _grade_or_hold(
    before: Register,
    register: Register,
    submission: Submission,
    unseen: Submission | None,
    dry_run: bool,
) -> list[Graded]:
    try:
        return _grade(before, register, submission, unseen, dry_run)
    except (ShatterproofError, OSError):
        raise
    except Exception as error:  # An answer that we cannot show must not stop the class.
        failure = our_failure(f"{type(error).__name__}: {error}")
        return _grade(before, register, replace(submission, evidence=failure), None, dry_run)


def _grade(
    before: Register,
    register: Register,
    submission: Submission,
    unseen: Submission | None,
    dry_run: bool,
) -> list[Graded]:
    party, evidence = submission.party, submission.evidence
    earlier = {student: before.record(student.id) for student in party.members}
    record = record_of(register, submission, earlier[party.members[0]], unseen)
    graded = []
    for student, old in earlier.items():
        was = before.mark(party, student, old, as_announced=True)
        mark = register.mark(party, student, record)
        is_new = (old and old.version) != (record and record.version)
        change = change_between(was, mark, new_work=is_new)
        files = {}
        if record and evidence and not dry_run:
            files = output_files(register, party, evidence, record, mark)
        graded.append(Graded(mark, record, old, change, files))
    return graded


def _publish(register: Register, graded: Graded) -> Outcome:
    """Write one student's files, and return what the gradebook is to show for them."""
    mark, student = graded.mark, graded.mark.student
    record, old, results = graded.record, graded.old, register.results
    shown = record and record.attempt(mark.attempt)
    if old and old.attempt(old.counted).digest != (shown and shown.digest):
        keep_outputs(register, student.id, old.attempt(old.counted))
    if record:
        results.store(student.id, record.but(counted=mark.attempt, penalty=mark.penalty))
        write_outputs(register, student, graded.files)
    elif old:
        remove_outputs(register, student)
        results.record_path(student.id).unlink()
    points = {q: auto_points(shown, q, one.max_score) for q, one in mark.questions.items()}
    under_review = [q for q, one in mark.questions.items() if one.status == "needs-review"]
    return Outcome(student, mark.submitted, mark.penalty, points, under_review)
