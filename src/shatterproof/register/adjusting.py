"""A TA's changes for one student or team, each checked and made into an entry for the log."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from shatterproof.answers.identity import canonical_id
from shatterproof.core.points import points_text
from shatterproof.course.decisions import Action, Adjustment, Fact, Seen, log_path, login, store_log
from shatterproof.course.records import Record
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.archives import open_archives
from shatterproof.files.storage import undone_on_error
from shatterproof.marking.manual import manual_points
from shatterproof.marking.marks import auto_points
from shatterproof.questions.rubrics import Score, points_of, ticked
from shatterproof.register.reading import Register
from shatterproof.submissions.parties import Party, digest_of
from shatterproof.times import YEARS, days_after, parse_moment, shown


@dataclass(frozen=True)
class Adjuster:
    register: Register
    party: Party
    reason: str
    by: str | None

    def extend(self, until: str | datetime | None, days: float | None) -> Adjustment:
        due, zone = self.register.policy.due, self.register.policy.zone
        if due is None:
            name = self.register.issued.name
            raise ShatterproofError(f"{name} has no 'due', so there is nothing to extend.")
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
        old = self.register.mark(self.party, self.party.members[0], None).due
        sets: dict[Fact, Any] = {"extension": (new - due).total_seconds() or None}
        return self._entry("extension", sets, before=shown(old, zone), after=shown(new, zone))

    def override(self, question: str, points: float | None, comment: str | None) -> Adjustment:
        full = self.register.issued.question(question).points
        if points is not None and full and not 0 <= points <= full:
            raise ShatterproofError(
                f"{question} takes 0 to {points_text(full)} points, not {points:g}."
            )
        return self._scored(question, points and points / (full or 1), comment)

    def by_rubric(
        self, question: str, items: Sequence[str], adjustment: float, comment: str | None
    ) -> Adjustment:
        known = [item.id for item in self.register.issued.question(question).marking_scheme()]
        for item in items:
            if item not in known:
                hint = suggestion(item, known)
                raise ShatterproofError(f"The rubric of {question} has no item '{item}'. {hint}")
        if not math.isfinite(adjustment):
            raise ShatterproofError(f"The adjustment must be a number, not {adjustment}.")
        return self._scored(question, ticked(items, adjustment), comment)

    def _scored(self, question: str, score: Score | None, comment: str | None) -> Adjustment:
        policy, decisions, names = self.register.policy, self.register.decisions, self.party.names
        full = policy.points[question]
        if score is not None and not full:
            raise ShatterproofError(f"{question} is dropped. Give it points in the sheet first.")
        sets: dict[Fact, Any] = {"score": score}
        if comment is not None:
            sets["comment"] = comment or None
        for extra in decisions.standing("extra", names, question):
            if extra.action == "conflict":  # The score that is set now settles the whole question.
                sets["extra"] = None
        record = self._record()
        standing = decisions.standing("score", names, question)
        manual = (manual_points(one, policy) for one in standing if one.sets["score"] is not None)
        shown = record and record.attempt(record.counted)
        before = next((round(one, 6) for one in manual), auto_points(shown, question, full))
        after = (
            None if score is None else round(points_of(score, policy.rubrics[question], full), 9)
        )
        seen = record.seen(question) if record else Seen(work=self.register.version(self.party))
        return self._entry(
            "override", sets, question=question, before=before, after=after, seen=seen
        )

    def choose_attempt(self, number: int) -> Adjustment:
        record = self._record()
        if record is None:
            raise ShatterproofError("Nothing of this student's is graded yet.")
        count = len(record.attempts)
        if not 0 <= number <= count:
            raise ShatterproofError(f"Choose an attempt from 1 to {count}, or 0 for none.")
        return self._entry("attempt", {"attempt": [number, count]}, after=f"{number} of {count}")

    def _record(self) -> Record | None:
        return self.register.record(self.party.members[0].id)

    def settle_id(self, variant: str) -> Adjustment:
        if variant not in ("typed", "own"):
            raise ShatterproofError(f"Choose the variant 'typed' or 'own', not '{variant}'.")
        record = self._record()
        verdicts = list(record.attempt(record.counted).questions.values()) if record else []
        typed = [one.typed_id for one in verdicts if "foreign-id" in one.codes]
        own = self.register.roster.aliases(record.submitter) if record else frozenset()
        typed += [
            v.typed_id for v in verdicts if v.typed_id and canonical_id(v.typed_id) not in own
        ]
        if not typed:
            raise ShatterproofError(
                "No other id was typed in this submission, as far as it is graded."
            )
        action: Action = "typed-id" if variant == "typed" else "own-id"
        return self._entry(action, {"ruling": f"{action} {typed[0]}"}, after=typed[0])

    def choose_file(self, name: str) -> Adjustment:
        files = self.party.read_files()
        if name not in (names := open_archives(files).files):
            raise ShatterproofError(f"The submission has no '{name}'. {suggestion(name, names)}")
        # Tied to this submission's content, so that it does not decide for a later one.
        digest = digest_of(files)
        return self._entry("file", {"ruling": f"{digest} {name}"}, before=digest, after=name)

    def _entry(self, action: Action, sets: dict[Fact, Any], **change: Any) -> Adjustment:
        if not self.reason.strip():
            raise ShatterproofError("Give a reason: it is kept in the log.")
        members = tuple(member.id for member in self.party.members)
        others = (name for name in self.party.names if name not in members)
        return Adjustment(
            by=self.by or login(),
            action=action,
            reason=self.reason,
            students=members,
            aliases=tuple(name for name in others if self.register.knows(name)),
            sets=sets,
            **change,
        )


@contextmanager
def logged(register: Register, entry: Adjustment) -> Iterator[None]:
    """Add `entry` to the log unless it stands already, and take it out if what follows fails."""
    root, sheet, decisions = register.course.root, register.issued.name, register.decisions

    def effect(one: Adjustment) -> object:
        return one.action, one.sets, one.seen

    standing = (decisions.history(slot)[-1:] for slot in entry.slots())
    with undone_on_error(log_path(root, sheet)):
        if not all(last and effect(last[0]) == effect(entry) for last in standing):
            store_log(root, sheet, [*decisions.log, entry])
        yield
