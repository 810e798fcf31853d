"""A TA's changes for one student or team, each checked and made into an entry for the log."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from shatterproof.answers.identity import canonical_id
from shatterproof.course.decisions import Action, Adjustment, Fact, Seen, log_path, login, store_log
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.files.storage import undone_on_error
from shatterproof.marking.changes import rounded
from shatterproof.marking.marks import auto_points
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
        if points is not None and not full:
            raise ShatterproofError(f"{question} is dropped. Give it points in the sheet first.")
        if points is not None and not 0 <= points <= full:
            raise ShatterproofError(
                f"{question} takes 0 to {rounded(full)} points, not {points:g}."
            )
        sets: dict[Fact, Any] = {"score": None if points is None else points / full}
        if comment is not None:
            sets["comment"] = comment or None
        decisions, names = self.register.decisions, self.party.names
        for extra in decisions.standing("extra", names, question):
            if extra.action == "conflict":  # The score that is set now settles the whole question.
                sets["extra"] = None
        record = self.register.record(self.party.members[0].id)
        shares = [one.sets["score"] for one in decisions.standing("score", names, question)]
        manual = (round(share * full, 6) for share in shares if share is not None)
        before = next(manual, auto_points(record, question, full))
        seen = record.seen(question) if record else Seen(work=self.register.version(self.party))
        return self._entry(
            "override", sets, question=question, before=before, after=points, seen=seen
        )

    def settle_id(self, variant: str) -> Adjustment:
        if variant not in ("typed", "own"):
            raise ShatterproofError(f"Choose the variant 'typed' or 'own', not '{variant}'.")
        record = self.register.record(self.party.members[0].id)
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
        action: Action = "typed-id" if variant == "typed" else "own-id"
        return self._entry(action, {"ruling": f"{action} {typed[0]}"}, after=typed[0])

    def choose_file(self, name: str) -> Adjustment:
        files = self.party.read_files()
        if name not in files:
            raise ShatterproofError(f"The submission has no '{name}'. {suggestion(name, files)}")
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
