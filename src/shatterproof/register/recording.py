"""A submission's record: the verdicts under the right id, and what a TA should know about it."""

from collections.abc import Sequence

from shatterproof.answers.identity import canonical_id
from shatterproof.course.evidence import Evidence
from shatterproof.course.records import Record
from shatterproof.marking.judging import judge
from shatterproof.questions.given import Identity, Note, QuestionRecord, note
from shatterproof.register.attempts import arrival, joined
from shatterproof.register.reading import Register
from shatterproof.submissions.intake import Submission
from shatterproof.submissions.parties import Folder, Party
from shatterproof.version import __version__


def record_of(
    register: Register, submission: Submission, old: Record | None, unseen: Submission | None = None
) -> Record | None:
    """With all earlier attempts, judged anew. `unseen` is one that `old` does not have yet."""
    if submission.evidence is None:
        return None
    party, new = submission.party, _attempt(register, submission)
    # When a team is dissolved, each takes along only what they handed in.
    attempts = [
        one
        for one in (old.attempts if old else ())
        if register.roster.called(one.submitter) in (None, *party.members)
    ]
    if old and old.version == new.version:
        new = _not_lowered(old, new)
    attempts = [
        one if one.digest == new.digest else _judged_again(register, party, one) for one in attempts
    ]
    if unseen and unseen.evidence and (time := unseen.party.submitted):
        position = sum(not one.submitted or one.submitted <= time for one in attempts)
        attempts.insert(position, _attempt(register, unseen))
    return joined([*attempts, new], register.solutions_written)


def _attempt(register: Register, submission: Submission) -> Record:
    party = submission.party
    assert submission.evidence
    submitter, evidence = party.latest[0].student, _doubting_a_blank(party, submission.evidence)
    return Record(
        submitter=submitter,
        digest=submission.digest,
        rulings=register.rulings(party),
        file=evidence.file,
        fault=evidence.fault,
        notes=(*evidence.notes, *_roster_notes(register, submitter)),
        questions=judge(register.issued, evidence, _identity(register, party, party.latest)),
        evidence=evidence.model_copy(update={"key": "", "cells": ()}),
        submitted=party.submitted,
        timestamps=(party.submitted,),
        time_doubt=party.time_doubt,
        arrived=arrival(party),
        release=__version__,
    )


def _judged_again(register: Register, party: Party, old: Record) -> Record:
    if old.evidence is None:  # Format 1 has only the verdicts.
        return old
    verdicts = judge(register.issued, old.evidence, _identity(register, party, party.folders))
    return _not_lowered(old, old.but(questions=verdicts, release=__version__))


def _not_lowered(old: Record, new: Record) -> Record:
    """An upgrade never lowers a settled mark by itself, nor does an edit that loses an answer."""
    settled = {
        name: one.score
        for name, one in old.questions.items()
        if one.score
        and (old.release != new.release or _became_unreadable(one, new.questions[name]))
    } | old.settled
    lowered = {q: share for q, share in settled.items() if (new.questions[q].score or 0) < share}
    return new.but(settled=lowered)


def _became_unreadable(old: QuestionRecord, new: QuestionRecord) -> bool:
    return new.status == "invalid" != old.status


def _identity(register: Register, party: Party, folders: Sequence[Folder]) -> Identity:
    own = (register.roster.aliases(folder.student) for folder in folders)
    allowed = frozenset({canonical_id(party.default_id)}).union(*own)
    decided = {
        canonical_id(entry.after): entry.action
        for entry in register.decisions.log
        if entry.action in ("typed-id", "own-id") and party.members[0].id in entry.students
    }
    accepted = frozenset(typed for typed, action in decided.items() if action == "typed-id")
    return Identity(party.default_id, allowed | accepted, frozenset(decided) - accepted)


def _roster_notes(register: Register, submitter: str) -> list[Note]:
    listed = register.listed
    if not listed.students or listed.called(submitter):
        return []
    similar = (one.id for one in listed.students if one.id.lstrip("0") == submitter.lstrip("0"))
    return [note("not-in-roster", submitter), *(note("similar-id", one) for one in similar)]


def _doubting_a_blank(party: Party, evidence: Evidence) -> Evidence:
    """A blank upload from one member must not wipe out another's work in silence."""
    earlier = [f.student for f in party.folders if f not in party.latest and not f.is_empty()]
    if not earlier or any(given.answer or given.calls for given in evidence.given.values()):
        return evidence
    notes = (*evidence.notes, note("blank-after-teammate", ", ".join(earlier)))
    return evidence.model_copy(update={"fault": "needs-review", "notes": notes})
