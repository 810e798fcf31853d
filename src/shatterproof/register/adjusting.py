"""A TA's changes for one student or team. Each is logged before it takes effect."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from shatterproof.answers.identity import canonical_id
from shatterproof.course.decisions import Adjustment, append_to_log
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.feedback.wording import points_text
from shatterproof.gradebook.database import Entry, Grade, Gradebook
from shatterproof.register.reading import Register
from shatterproof.submissions.parties import Party, digest_of, find_parties, full_roster
from shatterproof.times import YEARS, days_after, parse_moment, shown


def known_student(course: CourseFolder, gradebook: Gradebook, sheet: str, student: str) -> str:
    """The id of the student meant by an id, e-mail address, number or team. Never a guess."""
    roster = full_roster(course.root, sheet, gradebook.students())
    parties = find_parties(course.root, sheet, roster, course.timezone)
    ids = [member.id for party in parties for member in party.members]
    typed = canonical_id(student)
    found = [one for one in ids if canonical_id(one) == typed]
    found = found or [one for one in ids if typed in roster.aliases(one)]
    if not found:
        raise ShatterproofError(
            f"'{student}' has not handed in and is not in the roster, which 'shatterproof roster "
            f"FILE' adds to. {suggestion(student, ids)}"
        )
    return found[0]


@dataclass(frozen=True)
class Adjuster:
    register: Register
    """Of this student's party alone."""
    gradebook: Gradebook
    reason: str
    by: str | None

    def extend(self, until: str | datetime | None, days: float | None) -> Adjustment:
        due, zone = self.register.terms.due, self.register.terms.zone
        if due is None:
            raise ShatterproofError(f"{self._sheet} has no 'due', so there is nothing to extend.")
        if (until is None) == (days is None):
            raise ShatterproofError("Give an extension either as a new deadline or in days.")
        try:
            new = parse_moment(str(until), zone) if days is None else days_after(due, days, zone)
        except (ValueError, OverflowError) as error:
            raise ShatterproofError(f"Cannot read the extension: {error}.") from None
        if new.year >= YEARS.stop:
            raise ShatterproofError(f"An extension must end before the year {YEARS.stop}.")
        if new < due:
            raise ShatterproofError(f"An extension cannot end before {shown(due, zone)}.")
        old = due + max(entry.extension or timedelta() for entry in self._entries)
        logged = self._log("extension", before=shown(old, zone), after=shown(new, zone))
        self.gradebook.set_extension(self._sheet, self._holders, new - due)
        return logged

    def override(self, question: str, points: float | None, comment: str | None) -> Adjustment:
        full = self.register.issued.question(question).points
        if points is not None and not full:
            raise ShatterproofError(f"{question} is dropped. Give it points in the sheet first.")
        if points is not None and not 0 <= points <= full:
            raise ShatterproofError(
                f"{question} takes 0 to {points_text(full)} points, not {points:g}."
            )
        grade = self._entries[0].grades.get(question, Grade())
        before = grade.auto if grade.manual is None else grade.manual
        logged = self._log("override", question=question, before=before, after=points)
        self.gradebook.set_manual_score(self._sheet, self._holders, question, points)
        if comment is not None:
            self.gradebook.set_comment(self._sheet, self._holders, question, comment)
        return logged

    def settle_id(self, variant: str) -> Adjustment:
        if variant not in ("typed", "own"):
            raise ShatterproofError(f"Choose the variant 'typed' or 'own', not '{variant}'.")
        record = self.register.results.record(self._party.members[0].id)
        verdicts = list(record.questions.values()) if record else []
        typed = [one.typed_id for one in verdicts if "foreign-id" in one.codes]
        own = self.register.roster.aliases(record.submitter) if record else frozenset()
        typed += [
            v.typed_id for v in verdicts if v.typed_id and canonical_id(v.typed_id) not in own
        ]
        if not typed:
            raise ShatterproofError(
                "No other id was typed in this submission, as far as it is graded."
            )
        return self._decide(f"{variant}-id", after=typed[0])

    def choose_file(self, name: str) -> Adjustment:
        files = self._party.read_files()
        if name not in files:
            raise ShatterproofError(f"The submission has no '{name}'. {suggestion(name, files)}")
        # Tied to this submission's content, so that it does not decide for a later one.
        return self._decide("file", before=digest_of(files), after=name)

    def _decide(self, action: str, **change: Any) -> Adjustment:
        """Log a decision that outdates the verdicts, which may need a run to be renewed."""
        logged, results = self._log(action, **change), self.register.results
        for member in self._party.members:
            if record := results.record(member.id):
                results.store(member.id, record.model_copy(update={"digest": ""}))
        return logged

    @property
    def _sheet(self) -> str:
        return self.register.issued.name

    @property
    def _party(self) -> Party:
        return self.register.parties[0]

    @property
    def _entries(self) -> list[Entry]:
        return [self.register.entries.get(holder.id, Entry()) for holder in self._holders]

    @property
    def _holders(self) -> list[Student]:
        """The members, and the logins or team under which nbgrader has entries for them."""
        members = {member.id: member for member in self._party.members}
        names = (
            name for name in self._party.names if name in members or name in self.register.entries
        )
        return [members.get(name, Student(name)) for name in names]

    def _log(self, action: str, **change: Any) -> Adjustment:
        if not self.reason.strip():
            raise ShatterproofError("Give a reason: it is kept in the log.")
        students = [member.id for member in self._party.members]
        root, reason = self.register.issued.root, self.reason
        return append_to_log(
            root, self._sheet, self.by, action=action, reason=reason, students=students, **change
        )
