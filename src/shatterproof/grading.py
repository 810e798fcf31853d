"""Grades a sheet: collect → run → judge → mark → publish.

Every file is replaced in one step and the gradebook in one transaction, and all of it follows from
the submissions and the log. So a run may die at any moment, and the next one ends the same.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from shatterproof.course.evidence import Evidence, our_failure
from shatterproof.course.folder import CourseFolder
from shatterproof.course.records import Record
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.execution.host.capacity import fitting_processes
from shatterproof.feedback.folders import (
    keep_outputs,
    output_files,
    paper_files,
    remove_outputs,
    sweeping_after_kills,
    withdraw_paper_page,
    write_outputs,
)
from shatterproof.feedback.unchanged import Unchanged, is_final
from shatterproof.gradebook.writing import Outcome
from shatterproof.marking.changes import Change, change_between
from shatterproof.marking.marks import SheetMark, auto_points
from shatterproof.parallel import in_processes
from shatterproof.register.attempts import unseen_on_time
from shatterproof.register.reading import Register, read_register
from shatterproof.register.recording import record_of
from shatterproof.register.syncing import sync_gradebook
from shatterproof.register.terms import (
    put_in_force,
    under_edited_terms,
    warn_of_marks_without_items,
)
from shatterproof.submissions.intake import Intake, Running, Submission
from shatterproof.submissions.parties import Party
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
    outcome: Outcome
    change: Change | None = None
    files: dict[Path, bytes] = field(default_factory=dict)
    """Their record first, then their notebook and their page."""
    replaced: Record | None = None
    """The attempt that has counted so far, if it no longer does."""
    has_work: bool = True


@dataclass(frozen=True)
class GradedParty:
    members: list[Graded]
    run: Evidence | None = None
    """What their notebook gave, if it was run now."""
    is_final: bool = False
    digest: object = None
    """Their entry in `Digests`, which another process may have found."""


def grade_sheet(
    course: CourseFolder,
    sheet: str,
    runner: RunsJobs,
    *,
    students: Sequence[str] | None = None,
    running: Running = "changed",
    dry_run: bool = False,
    workers: int | None = None,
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
        grading = _Grading(before, register, running, dry_run)
        parties = writing.enter_context(closing(grading.parties(runner, workers)))
        for done, (party, result) in enumerate(parties, 1):
            if not dry_run:
                grading.publish(party, result)
            for graded in result.members:
                marks[graded.mark.student.id] = graded.mark
                changes += [graded.change] if graded.change else []
                if graded.has_work or register.knows(graded.mark.student.id):
                    outcomes.append(graded.outcome)
            notebooks_run += result.run is not None
            if progress:
                progress(done, len(register.parties))
        if not dry_run:
            sync_gradebook(course, register.issued, outcomes)
            grading.intake.digests.store()
            grading.unchanged.store()
    changes.sort(key=lambda change: change.student)
    marks = dict(sorted(marks.items()))
    is_planned = register.solutions_from is not None
    return GradeReport(marks, changes, notebooks_run, register.shows_solutions, is_planned)


def _with_edited_sheet(register: Register, dry_run: bool) -> Register:
    edited = under_edited_terms(register)
    warn_of_marks_without_items(register, edited.issued.sheet)
    if edited is not register and not dry_run:
        put_in_force(register.course, register.issued, edited.issued)
    return edited


class _Grading:
    """`before` is the class as it was last announced, and `register` as it is to be."""

    def __init__(self, before: Register, register: Register, running: Running, dry_run: bool):
        self.before, self.register, self.running, self.dry_run = before, register, running, dry_run
        limits = register.course.settings.limits
        self.intake = Intake(register.issued, register.roster, register.decisions, limits, running)
        self.unchanged = Unchanged(register, self.intake.digests)
        self.unseen: dict[tuple[Student, ...], Submission] = {}

    def parties(
        self, runner: RunsJobs, workers: int | None
    ) -> Generator[tuple[Party, GradedParty], None, None]:
        """Those for whom nothing has changed, then those who need no run, then the others."""
        everyone, changed = self.register.parties, []
        to_run: list[Party] = []
        pushed_aside = filter(None, (unseen_on_time(self.register, one) for one in everyone))
        self.unseen = {
            one.party.members: one for one in self.intake.submissions(pushed_aside, runner)
        }
        for party in everyone:
            may_skip = self.running != "all" and party.members not in self.unseen
            if may_skip and self.unchanged.holds_for(party):
                yield party, self._as_stored(party)
            else:
                changed.append(party)
        processes = workers or fitting_processes()
        results = in_processes(self._without_a_run, changed, processes)
        for party, result in zip(changed, results, strict=True):
            if result:
                yield party, result
            else:
                to_run.append(party)
        for submission in self.intake.submissions(to_run, runner):
            yield submission.party, self._graded_or_held(submission)

    def publish(self, party: Party, result: GradedParty) -> None:
        register = self.register
        if result.run:
            register.results.store(party.members[0].id, result.run)
        for graded in result.members:
            student = graded.mark.student
            if graded.replaced:
                keep_outputs(register, student.id, graded.replaced)
                if not graded.has_work:
                    remove_outputs(register, student)
                    register.results.record_path(student.id).unlink()
            if graded.files:
                write_outputs(register, student, graded.files)
            elif not party.folders:
                withdraw_paper_page(register, student)
        if any(graded.files and graded.has_work for graded in result.members):
            self.intake.digests.adopt(party, result.digest)
            self.unchanged.note(party, result.is_final)

    def _as_stored(self, party: Party) -> GradedParty:
        record = self.register.record(party.members[0].id)
        marks = (self.register.mark(party, student, record) for student in party.members)
        return GradedParty([Graded(mark, _outcome(mark, record)) for mark in marks])

    def _without_a_run(self, party: Party) -> GradedParty | None:
        submission = self.intake.without_a_run(party)
        return self._graded_or_held(submission) if submission else None

    def _graded_or_held(self, submission: Submission) -> GradedParty:
        try:
            result = self._graded(submission, self.unseen.get(submission.party.members))
        except (ShatterproofError, OSError):
            raise
        except Exception as error:  # An answer that we cannot show must not stop the class.
            failure = our_failure(f"{type(error).__name__}: {error}")
            result = self._graded(replace(submission, evidence=failure), None)
        run = submission.evidence if submission.was_run else None
        return replace(result, run=run, digest=self.intake.digests.entry(submission.party))

    def _graded(self, submission: Submission, unseen: Submission | None) -> GradedParty:
        register, party, evidence = self.register, submission.party, submission.evidence
        earlier = {student: self.before.record(student.id) for student in party.members}
        record = record_of(register, submission, earlier[party.members[0]], unseen)
        members = []
        for student, old in earlier.items():
            was = self.before.mark(party, student, old, as_announced=True)
            mark = register.mark(party, student, record)
            is_new = (old and old.version) != (record and record.version)
            files = {}
            if record and evidence and not self.dry_run:
                announced = record.but(counted=mark.attempt, penalty=mark.penalty)
                files = register.results.as_file(student.id, announced)
                files |= output_files(register, party, evidence, record, mark)
            elif not self.dry_run:
                files = paper_files(register, party, mark)
            replaced = old and old.attempt(old.counted)
            if replaced and record and replaced.digest == record.attempt(mark.attempt).digest:
                replaced = None
            change = change_between(was, mark, new_work=is_new)
            members.append(
                Graded(mark, _outcome(mark, record), change, files, replaced, bool(record))
            )
        return GradedParty(members, is_final=is_final(record))


def _outcome(mark: SheetMark, record: Record | None) -> Outcome:
    """What the gradebook is to show."""
    shown = record and record.attempt(mark.attempt)
    points = {q: auto_points(shown, q, one.max_score) for q, one in mark.questions.items()}
    under_review = [q for q, one in mark.questions.items() if one.status == "needs-review"]
    return Outcome(mark.student, mark.submitted, mark.penalty, points, under_review)
