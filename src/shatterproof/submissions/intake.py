"""Gets the evidence from each submission, running a notebook only if it must be."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from shatterproof.course.decisions import Decisions
from shatterproof.course.evidence import Evidence, our_failure
from shatterproof.course.issued import IssuedSheet
from shatterproof.course.records import Results
from shatterproof.course.roster import Roster
from shatterproof.course.settings import RunLimits
from shatterproof.errors import ShatterproofError
from shatterproof.execution.jobs import Job, NoIsolationError, Run
from shatterproof.files.archives import open_archives
from shatterproof.notebooks.repair import Repaired
from shatterproof.questions.given import Note, note
from shatterproof.submissions.choosing import Choice, choose_file
from shatterproof.submissions.digests import Digests
from shatterproof.submissions.documents import with_documents
from shatterproof.submissions.notebook_evidence import (
    evidence_of,
    evidence_without_run,
    is_mended,
    lost_by,
)
from shatterproof.submissions.notebook_jobs import NotebookJobs, Step
from shatterproof.submissions.parties import SECRET_FILE, Party
from shatterproof.submissions.runners import RunnerOnDemand, RunsJobs
from shatterproof.submissions.saved_answers import SavedAnswers, saved_answers

Running = Literal["changed", "all", "none"]


@dataclass(frozen=True)
class Submission:
    party: Party
    digest: str = ""
    evidence: Evidence | None = None
    """`None` if nothing was handed in."""
    was_run: bool = False


@dataclass(frozen=True)
class _Pending:
    """A notebook that has yet to be run. It is kept without outputs: a class's would not fit."""

    party: Party
    digest: str
    key: str
    choice: Choice
    notebook: Repaired
    saved: SavedAnswers
    steps: list[Step]


class Intake:
    def __init__(
        self,
        issued: IssuedSheet,
        roster: Roster,
        decisions: Decisions,
        limits: RunLimits,
        running: Running,
    ) -> None:
        self._issued, self._roster, self._running = issued, roster, running
        self._jobs = NotebookJobs(issued, limits)
        self._results = Results(issued.root, issued.name)
        self.digests = Digests(issued.root, issued.name)
        choices = [entry for entry in decisions.log if entry.action == "file"]
        self._by_hand = {(s, one.before): one.after for one in choices for s in one.students}

    def submissions(self, parties: Iterable[Party], runner: RunsJobs) -> Iterator[Submission]:
        """First those that need no run, then the others as their runs end."""
        waiting: dict[str, _Pending] = {}
        for party in parties:
            found = self._collected(party)
            if isinstance(found, Submission):
                yield found
            elif self._running != "none":
                if not waiting and isinstance(runner, RunnerOnDemand):
                    runner.warm_up(self._jobs.limits)
                waiting[party.members[0].id] = found
            elif reason := self._held_for(found):
                yield self._held(found, reason)
        try:
            for run in runner.run(map(self._job, list(waiting.values()))):
                yield self._after_run(waiting.pop(run.key), run)
        except NoIsolationError as error:
            for pending in waiting.values():
                yield self._held(pending, note("no-isolation", error))

    def without_a_run(self, party: Party) -> Submission | None:
        found = self._collected(party)
        return found if isinstance(found, Submission) else None

    def _collected(self, party: Party) -> Submission | _Pending:
        try:
            return self._collect(party)
        except ShatterproofError:
            raise
        except Exception as error:  # One student's files must not stop the class.
            return Submission(party, evidence=our_failure(error))

    def _collect(self, party: Party) -> Submission | _Pending:
        digest = self.digests.known(party) or ""
        stored = self._reusable(party, digest) if digest else None
        if stored and stored.documents is not None:
            return Submission(party, digest, stored)
        digest, files = self.digests.read(party)
        if not files:
            return Submission(party)
        try:
            by_hand = self._by_hand.get((party.members[0].id, digest))
            choice = choose_file(open_archives(files), self._issued, by_hand)
        except Exception as error:  # One student's file must not stop the class.
            return Submission(party, digest, our_failure(error))
        notebook = choice.notebook
        stored = self._reusable(party, digest) if notebook else None
        if notebook is None or stored:
            known = stored or choice.evidence
            return Submission(party, digest, with_documents(known, choice.documents, self._issued))
        saved = SavedAnswers()
        if self._jobs.saves_answers:
            saved = saved_answers(self._issued, notebook)
        if len(saved.current) == len(self._issued.with_variants):
            found = evidence_without_run(self._issued, notebook, saved)
            return Submission(party, digest, self._completed(found, choice))
        bare = replace(notebook, cells=tuple(replace(c, outputs=()) for c in notebook.cells))
        steps, key = self._jobs.steps(bare, party.default_id), self._key(party, digest)
        return _Pending(party, digest, key, replace(choice, notebook=None), bare, saved, steps)

    def _key(self, party: Party, digest: str) -> str:
        by_hand = self._by_hand.get((party.members[0].id, digest))
        return json.dumps(
            [self._jobs.key, digest, by_hand, party.default_id, self._hub_user(party)]
        )

    def _stored(self, party: Party, digest: str) -> Evidence | None:
        """An earlier run of the same files under the same conditions."""
        stored = self._results.evidence(party.members[0].id)
        return stored if stored and stored.key == self._key(party, digest) else None

    def _reusable(self, party: Party, digest: str) -> Evidence | None:
        stored = None if self._running == "all" else self._stored(party, digest)
        return stored if stored and (self._running == "none" or not is_mended(stored)) else None

    def _job(self, pending: _Pending) -> Job:
        """The files are read again here, so that a class's files are never all in memory."""
        party, name = pending.party, pending.choice.evidence.file
        files = open_archives(party.read_files()).files
        return self._jobs.job(
            party.members[0].id, pending.steps, self._hub_user(party), name, files
        )

    def _after_run(self, pending: _Pending, run: Run) -> Submission:
        found = evidence_of(self._issued, pending.notebook, pending.saved, pending.steps, run)
        if kept := self._earlier_run(pending, found):
            return kept
        # Without a key, a run that we failed at is tried again next time.
        evidence = self._completed(found, pending.choice).but(
            key="" if found.fault else pending.key
        )
        return Submission(pending.party, pending.digest, evidence, was_run=True)

    def _held(self, pending: _Pending, reason: Note) -> Submission:
        """All that needs no run is marked, and the rest waits."""
        party, choice = pending.party, pending.choice
        found = evidence_without_run(self._issued, pending.notebook, pending.saved)
        evidence = self._completed(found.but(notes=(*found.notes, reason)), choice)
        return self._earlier_run(pending, found) or Submission(party, pending.digest, evidence)

    def _held_for(self, pending: _Pending) -> Note | None:
        """Why the last `grade` could not run it."""
        record = self._results.record(pending.party.members[0].id)
        notes = record.notes if record and record.digest == pending.digest else ()
        return next((one for one in notes if one.code == "no-isolation"), None)

    def _earlier_run(self, pending: _Pending, found: Evidence) -> Submission | None:
        """A second run that fails never replaces a good one."""
        stored = self._stored(pending.party, pending.digest)
        if not (stored and (cause := lost_by(found, stored))):
            return None
        notes = (*stored.notes, note("earlier-run-kept", cause.detail or cause.code))
        evidence = with_documents(stored.but(notes=notes), pending.choice.documents, self._issued)
        return Submission(pending.party, pending.digest, evidence)

    def _completed(self, found: Evidence, choice: Choice) -> Evidence:
        chosen = choice.evidence
        found = found.but(file=chosen.file, work=chosen.work, notes=(*chosen.notes, *found.notes))
        return with_documents(found, choice.documents, self._issued)

    def _hub_user(self, party: Party) -> str:
        """Whom an empty id stood for. Only the exchange, which adds a secret, files by login."""
        folder = party.latest[0]
        listed = self._roster.get(folder.student)
        if listed and listed.login and folder.small_file(SECRET_FILE) is None:
            return listed.login
        return folder.student
