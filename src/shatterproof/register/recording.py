"""A submission's record: the verdicts under the right id, and what a TA should know about it."""

from shatterproof.answers.identity import canonical_id
from shatterproof.course.evidence import Evidence
from shatterproof.course.records import Record
from shatterproof.marking.judging import judge
from shatterproof.questions.given import Identity, Note, note
from shatterproof.register.reading import Register
from shatterproof.submissions.intake import Submission
from shatterproof.submissions.parties import Party


def record_of(register: Register, submission: Submission, old: Record | None) -> Record | None:
    if submission.evidence is None:
        return None
    party = submission.party
    submitter, evidence = party.latest[0].student, _doubting_a_blank(party, submission.evidence)
    return Record(
        submitter=submitter,
        digest=submission.digest,
        rulings=register.rulings(party),
        file=evidence.file,
        fault=evidence.fault,
        notes=(
            *evidence.notes,
            *_roster_notes(register, submitter),
            *_timing_notes(register, submission, old),
        ),
        questions=judge(register.issued, evidence, _identity(register, party)),
        submitted=party.submitted,
    )


def _identity(register: Register, party: Party) -> Identity:
    own = (register.roster.aliases(folder.student) for folder in party.latest)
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
    if not listed.students or listed.owner(submitter) or listed.team(submitter):
        return []
    similar = (one.id for one in listed.students if one.id.lstrip("0") == submitter.lstrip("0"))
    return [note("not-in-roster", submitter), *(note("similar-id", one) for one in similar)]


def _timing_notes(register: Register, submission: Submission, old: Record | None) -> list[Note]:
    """Work that replaces graded work this late may be taken from its worked solution."""
    submitted, solutions_from = submission.party.submitted, register.solutions_from
    if not (old and submitted and solutions_from and submitted > solutions_from):
        return []
    noted = note("after-solutions")
    return [noted] if noted in old.notes or old.digest != submission.digest else []


def _doubting_a_blank(party: Party, evidence: Evidence) -> Evidence:
    """A blank upload from one member must not wipe out another's work in silence."""
    earlier = [f.student for f in party.folders if f not in party.latest and not f.is_empty()]
    if not earlier or any(given.answer or given.calls for given in evidence.given.values()):
        return evidence
    notes = (*evidence.notes, note("blank-after-teammate", ", ".join(earlier)))
    return evidence.model_copy(update={"fault": "needs-review", "notes": notes})
