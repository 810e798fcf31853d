"""One sheet's class at one moment: who handed in, what was judged, and the marks that follow."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Literal

from shatterproof.course.decisions import Decisions, Slot
from shatterproof.course.folder import CourseFolder
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.milestones import read_milestones
from shatterproof.course.records import Record, Results, version_of
from shatterproof.course.roster import Roster, Student, load_roster
from shatterproof.errors import ShatterproofError
from shatterproof.gradebook.database import known_students, open_gradebook
from shatterproof.gradebook.reading import View, read_view
from shatterproof.gradebook.rows import Rows
from shatterproof.marking.attempts import best_mark
from shatterproof.marking.marks import SheetMark
from shatterproof.marking.work import Policy, Work
from shatterproof.questions.given import QuestionRecord
from shatterproof.register.syncing import sync_gradebook, whole_log
from shatterproof.submissions.digests import Digests
from shatterproof.submissions.parties import Party, find_parties, find_student
from shatterproof.times import end_of, parse_moment

Adopting = Literal["always", "if-easy", "never"]


@dataclass(frozen=True)
class Register:
    course: CourseFolder
    issued: IssuedSheet
    listed: Roster
    roster: Roster
    """The listed students, and after them those that only the gradebook has."""
    parties: list[Party]
    decisions: Decisions
    view: View

    @cached_property
    def policy(self) -> Policy:
        zone = self.course.timezone
        due = self.decisions.deadline(self.issued.sheet.deadline(zone))
        sheet = self.issued.sheet
        bonus = frozenset(question.id for question in sheet.marked if question.bonus)
        late = self.course.settings.late
        return Policy(sheet.points, due, late, zone, bonus, sheet.rubrics, sheet.exam)

    @cached_property
    def results(self) -> Results:
        return Results(self.course.root, self.issued.name)

    @cached_property
    def solutions_from(self) -> datetime | None:
        """`None` until the instructor has said when."""
        stated, due = self.issued.sheet.solutions, self.policy.due
        if stated:
            return None if stated == "never" else parse_moment(stated, self.policy.zone)
        if self.issued.sheet.exam:  # Its date says nothing of who has yet to sit it.
            return None
        lengths = (one for slot, one in self.decisions.values().items() if slot.fact == "extension")
        longest = timedelta(seconds=max(lengths, default=0))
        return due and end_of(due + longest) + self.policy.late.grace

    @cached_property
    def shows_solutions(self) -> bool:
        return self.solutions_from is not None and datetime.now(UTC) > self.solutions_from

    @cached_property
    def solutions_written(self) -> datetime | None:
        return read_milestones(self.course.root, self.issued.name).solutions_written

    def record(self, student: str) -> Record | None:
        record = self.results.record(student)
        if record and record.penalty is None:  # Format 1 has these in the gradebook alone.
            submitted, penalty = self.view.lateness.get(student, (None, 0))
            return record.but(submitted=submitted, penalty=penalty)
        return record

    def counting(self, mark: SheetMark) -> Record | None:
        """The attempt that this mark is for."""
        record = self.record(mark.student.id)
        return record and record.attempt(mark.attempt)

    def on_paper(self, party: Party, mark: SheetMark) -> Record | None:
        """Stands in for the record of someone who was marked without handing in a file."""
        if party.folders or not any(one.manual for one in mark.questions.values()):
            return None
        pools = {name: self.issued.pool(name) for name in self.issued.points}
        variants = {
            q: pool.variant_of(party.default_id) for q, pool in pools.items() if pool.instances
        }
        questions = {q: QuestionRecord(status="missing", variant=variants.get(q)) for q in pools}
        return Record(submitter=party.default_id, digest="", questions=questions)

    def rulings(self, party: Party) -> int:
        return len(self.decisions.history(Slot("ruling", party.members[0].id)))

    @cached_property
    def _digests(self) -> Digests:
        return Digests(self.course.root, self.issued.name)

    def version(self, party: Party) -> str:
        """Of what is handed in now, or "" if nothing is."""
        try:
            digest = self._digests.of(party)
        except OSError:
            return "unreadable"
        return version_of(digest, self.rulings(party)) if digest else ""

    def mark(
        self,
        party: Party,
        student: Student,
        record: Record | None,
        *,
        is_graded: bool = True,
        as_announced: bool = False,
    ) -> SheetMark:
        submitted = record.submitted if record else party.submitted
        doubt = record.time_doubt if record and record.timestamps else party.time_doubt
        work = Work(student, party.names, record, submitted, doubt, is_graded)
        return best_mark(work, self.decisions, self.policy, as_announced=as_announced)

    def marks(self) -> dict[str, SheetMark]:
        """What is stored. Work that `grade` has not finished with is `needs-review`."""
        marks = {}
        for party in self.parties:
            version = self.version(party)
            for student in party.members:
                record = self.record(student.id)
                seen = record and (record.version, record.timestamp)
                is_graded = not version or seen == (version, party.submitted)
                marks[student.id] = self.mark(party, student, record, is_graded=is_graded)
        return dict(sorted(marks.items()))

    def knows(self, name: str) -> bool:
        """Whether the gradebook or the log has anything under this name."""
        return name in self.view.lateness or any(name in one.students for one in self.decisions.log)

    def student_called(self, name: str) -> str:
        """The id that is meant by an id, e-mail address, number or team."""
        return find_student(self.course.root, self.issued.name, self.roster, name)


def read_register(
    course: CourseFolder,
    sheet: str,
    students: Sequence[str] | None = None,
    *,
    adopting: Adopting = "if-easy",
) -> Register:
    """With `students`, only they and their teams are looked at.

    Formgrader's edits count in any case. A command that only reads puts them into the log too,
    unless it would have to wait, cannot write, or would be the first to change a format-1 course.
    """
    issued = course.issued(sheet)
    with open_gradebook(course.root) as gradebook:
        view, others = read_view(Rows(gradebook, issued.name)), known_students(gradebook)
    log, is_new = whole_log(course, issued, view)
    if is_new and adopting == "always":
        sync_gradebook(course, issued)
        return read_register(course, sheet, students, adopting="never")
    if is_new and adopting == "if-easy" and view.stamp:
        with suppress(ShatterproofError), course.lock(wait=False):
            sync_gradebook(course, course.issued(sheet))
    listed = load_roster(course.root, issued.name)
    roster = listed.with_others(others)
    if students is not None:
        students = [find_student(course.root, issued.name, roster, one) for one in students]
    parties = find_parties(course.root, issued.name, roster, course.timezone, students)
    return Register(course, issued, listed, roster, parties, Decisions(log), view)


def solutions_are_due(course: CourseFolder, sheet: str) -> bool:
    """False for a sheet that is not assigned."""
    is_assigned = sheet in course.assigned_sheets()
    return is_assigned and read_register(course, sheet, [], adopting="never").shows_solutions
