"""Grades a sheet: from `submitted/` to `results/`, `autograded/`, `feedback/` and the gradebook.

Every file is replaced in one step and the gradebook in one transaction, and all of it follows from
the submissions. So a run may die at any moment, and the next one ends with the same results.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from datetime import datetime

from shatterproof.answers.identity import canonical_id
from shatterproof.course.decisions import read_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.records import Evidence, Note, Record, note, our_failure
from shatterproof.course.roster import Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.feedback.folders import (
    output_files,
    remove_outputs,
    sweeping_after_kills,
    write_changed,
)
from shatterproof.gradebook.database import AutoScores, Entry, Gradebook, open_gradebook
from shatterproof.marking.changes import Change, change_between
from shatterproof.marking.judging import Identity, judge
from shatterproof.marking.marks import SheetMark, auto_points
from shatterproof.register.reading import Register
from shatterproof.register.terms import apply_due, apply_points, with_current_terms
from shatterproof.submissions.intake import Intake, Running, Taken
from shatterproof.submissions.parties import Party
from shatterproof.submissions.runners import RunsJobs

Progress = Callable[[int, int], None]


@dataclass
class GradeReport:
    marks: dict[str, SheetMark] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    notebooks_run: int = 0
    solutions_shown: bool = False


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
    course.issued(sheet)
    with course.lock(), open_gradebook(course.root, scratch_copy=dry_run) as gradebook:
        stored = course.issued(sheet)
        issued = with_current_terms(course, stored)
        before = register = Register(course, stored, gradebook, students)
        if issued is not stored or gradebook.full_marks(issued.name) != issued.points:
            apply_points(issued, gradebook, dry_run=dry_run)
            if issued.sheet.due != stored.sheet.due:
                apply_due(course, issued.sheet, gradebook)
            if not dry_run:
                issued.store()
            register = Register(course, issued, gradebook, students)
        grading = _Grading(course, before, register, gradebook, dry_run, progress)
        intake = Intake(register, course.settings.limits, grading.log, running)
        with nullcontext() if dry_run else sweeping_after_kills(course.root, issued.name):
            intake.take_all(runner, grading.finish)
        gradebook.store_auto_scores(issued.name, grading.scores)
    report = grading.report
    report.marks = dict(sorted(report.marks.items()))
    report.changes.sort(key=lambda change: change.student)
    return report


class _Grading:
    def __init__(
        self,
        course: CourseFolder,
        before: Register,
        register: Register,
        gradebook: Gradebook,
        dry_run: bool,
        progress: Progress | None,
    ) -> None:
        self.course, self.before, self.register = course, before, register
        self.gradebook, self.dry_run, self.progress = gradebook, dry_run, progress
        self.log = read_log(course.root, register.issued.name)
        self.listed = load_roster(course.root, register.issued.name)
        self.report = GradeReport(solutions_shown=register.shows_solutions)
        self.scores: list[AutoScores] = []
        self.finished = 0

    def finish(self, taken: Taken) -> None:
        if taken.was_run and taken.evidence and not self.dry_run:
            self.register.results.store(taken.party.members[0].id, taken.evidence)
        try:
            self._settle(taken)
        except (ShatterproofError, OSError, sqlite3.Error):
            raise
        except Exception as error:  # An answer that we cannot show must not stop the class.
            self._settle(replace(taken, evidence=our_failure(f"{type(error).__name__}: {error}")))
        self.report.notebooks_run += taken.was_run
        self.finished += 1
        if self.progress:
            self.progress(self.finished, len(self.register.parties))

    def _settle(self, taken: Taken) -> None:
        party, results = taken.party, self.register.results
        earlier = {student: results.record(student.id) for student in party.members}
        record = None
        if taken.evidence:
            record = self._record(taken, taken.evidence, earlier[party.members[0]])
        was = {student: self._stored_mark(party, student, old) for student, old in earlier.items()}
        for student, old in earlier.items():
            self._flag_changed_answers(party, student, old, record)
        for student, old in earlier.items():
            mark = self._write(taken, student, record, old)
            self.report.marks[student.id] = mark
            new_work = (old and old.digest) != (record and record.digest)
            if change := change_between(was[student], mark, new_work=new_work):
                self.report.changes.append(change)

    def _record(self, taken: Taken, evidence: Evidence, old: Record | None) -> Record:
        submitter = taken.party.latest[0].student
        evidence = _doubting_a_blank(taken.party, evidence)
        return Record(
            submitter=submitter,
            digest=taken.digest,
            file=evidence.file,
            fault=evidence.fault,
            notes=(
                *evidence.notes,
                *self._roster_notes(submitter),
                *self._timing_notes(taken, old),
            ),
            questions=judge(self.register.issued, evidence, self._identity(taken.party)),
        )

    def _identity(self, party: Party) -> Identity:
        own = (self.register.roster.aliases(folder.student) for folder in party.latest)
        allowed = frozenset({canonical_id(party.default_id)}).union(*own)
        decided = {
            canonical_id(entry.after): entry.action
            for entry in self.log
            if entry.action in ("typed-id", "own-id") and party.members[0].id in entry.students
        }
        accepted = frozenset(typed for typed, action in decided.items() if action == "typed-id")
        return Identity(party.default_id, allowed | accepted, frozenset(decided) - accepted)

    def _roster_notes(self, submitter: str) -> list[Note]:
        if not self.listed.students or self.listed.owner(submitter) or self.listed.team(submitter):
            return []
        similar = (s.id for s in self.listed.students if s.id.lstrip("0") == submitter.lstrip("0"))
        return [note("not-in-roster", submitter), *(note("similar-id", one) for one in similar)]

    def _timing_notes(self, taken: Taken, old: Record | None) -> list[Note]:
        """Work that replaces graded work this late may be taken from its worked solution."""
        submitted, solutions_from = taken.party.submitted, self.register.solutions_from
        if not (old and submitted and solutions_from and submitted > solutions_from):
            return []
        noted = note("after-solutions")
        return [noted] if noted in old.notes or old.digest not in ("", taken.digest) else []

    def _stored_mark(self, party: Party, student: Student, old: Record | None) -> SheetMark:
        """The mark as the gradebook had it, whose penalty may predate an extension."""
        mark = self.before.mark(party, student, old)
        penalty = self.before.entries.get(student.id, Entry()).penalty
        score = None if mark.score is None else round(mark.score + mark.penalty - penalty, 6)
        return replace(mark, penalty=penalty, score=score)

    def _flag_changed_answers(
        self, party: Party, student: Student, old: Record | None, new: Record | None
    ) -> None:
        """Stored at once: after the record is replaced, the change could not be seen again."""
        if not new or (old and old.digest == new.digest):
            return
        grades = self.register.entries.get(student.id, Entry()).grades
        for name, grade in grades.items():
            now = new.questions[name]
            if old:
                is_scan = "other-documents" in now.codes
                changed = is_scan or old.questions[name].answer_digest != now.answer_digest
            else:
                changed = now.status != "missing" and self._was_marked_earlier(party, name)
            if changed and grade.manual is not None:
                self.gradebook.flag_manual_score(self.register.issued.name, student, name)
                grades[name] = replace(grade, flagged=True)

    def _was_marked_earlier(self, party: Party, question: str) -> bool:
        """Whether the last manual score was given before anything was handed in."""
        own = (one for one in self.log if party.members[0].id in one.students)
        times = [one.when for one in own if one.action == "override" and one.question == question]
        return bool(
            times and party.submitted and party.submitted > datetime.fromisoformat(times[-1])
        )

    def _write(
        self, taken: Taken, student: Student, record: Record | None, old: Record | None
    ) -> SheetMark:
        register, party, issued = self.register, taken.party, self.register.issued
        mark = register.mark(party, student, record)
        if record or not register.is_in_gradebook(student, None):
            points = auto_points(record, issued.points)
            self.scores.append(AutoScores(student, party.submitted, mark.penalty, points))
        if self.dry_run:
            return mark
        if record and taken.evidence:
            files = output_files(self.course, register, party, taken.evidence, record, mark)
            if record != old:
                register.results.store(student.id, record)
            write_changed(files)
        elif old:
            remove_outputs(self.course.root, issued.name, student.id)
            register.results.record_path(student.id).unlink()
        return mark


def _doubting_a_blank(party: Party, evidence: Evidence) -> Evidence:
    """A blank upload from one member must not wipe out another's work in silence."""
    earlier = [f.student for f in party.folders if f not in party.latest and not f.is_empty()]
    if not earlier or any(given.answer or given.calls for given in evidence.given.values()):
        return evidence
    notes = (*evidence.notes, note("blank-after-teammate", ", ".join(earlier)))
    return evidence.model_copy(update={"fault": "needs-review", "notes": notes})
